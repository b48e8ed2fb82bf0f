import { Refusal } from '../refusal';
import { parseBirthSurvival } from './birth-survival';
import { BUILT_IN_TABLES } from './built-in-tables';
import { fromCatagolue } from './catagolue-spelling';
import { generationsOver, HISTORY_STATES, historyOver, SUPER_STATES } from './many-states';
import { NAMED_FAMILIES } from './named-families';
import { NAMED_RULES, type NamedRule } from './named-rules';
import { ALIASES, MCELL_NAMES, OTHER_NAMES } from './other-names';
import { parseRangeRule } from './range-rule';
import { CENTER, MASKS, type Neighborhood, type Rule, ruleFrom, type TreeRule, type TwoStateRule } from './rule';
import { RULE_NAME, ruleOfFile } from './rule-file';

const LONGEST_RULE = 400;

/** Golly has an algorithm of its own for these, and no rule file. */
const VON_NEUMANNS = /^(jvn29|nobili32|hutton32)$/i;

/**
 * Golly ships rule files of these names. They behave as the built-in rules do, but do not say which states are alive,
 * so the built-in rules are used.
 */
const NEEDS_NO_FILE = /^life(?:history|super)?$/i;

/** The rule of a .rule file with this name, if there is one to be found. */
export type RuleFileFinder = (name: string) => TreeRule | undefined;

/** A name that is not known, and that no rule file was found for. */
export class MissingRule extends Refusal {
  /** `asNotation` says what is wrong with a name that starts like a notation. */
  constructor(
    readonly ruleName: string,
    readonly asNotation?: string,
  ) {
    super(
      asNotation
        ? `${asNotation} As a name, it needs its file, ${ruleName}.rule.`
        : `The rule "${ruleName}" is unknown, and needs its file, ${ruleName}.rule.`,
    );
  }

  /** Where LifeWiki keeps the file, if it has it. */
  get wikiPage(): string {
    return `https://conwaylife.com/wiki/Rule:${encodeURIComponent(this.ruleName)}`;
  }
}

/** Reads a rule by its file's name, or else in any notation or by a known name. A suffix for edges belongs to `parseRuleAndSurface`. */
export function parseRule(text: string, find?: RuleFileFinder): Rule {
  const written = text.trim().slice(0, LONGEST_RULE);
  const spelling = written.replace(/\s/g, '');
  if (spelling === '') throw new Refusal('The rule is empty. Write one such as B3/S23.');
  if (written !== text.trim()) throw whyNot(written);
  const file = find && RULE_NAME.test(written) && !NEEDS_NO_FILE.test(written) ? find(written) : undefined;
  const rule = file ?? builtInRule(written, spelling);
  if (!rule) throw whyNot(written);
  return rule;
}

function builtInRule(written: string, spelling: string): Rule | null {
  try {
    return twoStateSpelled(spelling) ?? manyStateSpelled(spelling) ?? manyStateNamed(spelling);
  } catch (error) {
    throw error instanceof Refusal && RULE_NAME.test(written) ? new MissingRule(written, error.message) : error;
  }
}

/** Null for any other kind of rule. The text has no spaces. */
function twoStateSpelled(text: string): TwoStateRule | null {
  const spelling = notationNamed(text) ?? text;
  if (/^map/i.test(spelling)) return parseMapRule(spelling.slice(3));
  if (/^w\d+$/i.test(spelling)) return wolframRule(Number(spelling.slice(1)));
  return parseBirthSurvival(spelling);
}

function manyStateSpelled(spelling: string): Rule | null {
  const [, marked, suffix] = /^(.+)(history|super)$/i.exec(spelling) ?? [];
  const base = marked && twoStateSpelled(marked);
  if (base) return historyOver(base, suffix.toLowerCase() === 'super' ? SUPER_STATES : HISTORY_STATES);
  return parseRangeRule(fromCatagolue(spelling)) ?? parseGenerations(spelling);
}

/** `345/2/4`, `B2/S345/C4`, `g4b2s345` or `MAP…/4`, with H or V before or after the states. */
function parseGenerations(spelling: string): Rule | null {
  const last = spelling.replace(/^[cg](\d+)\/?(b.*)/i, '$2/$1');
  const [, sides, states, suffix] = /^(.+)\/[cg]?(\d+)([hv]?)$/i.exec(last) ?? [];
  const base = sides && twoStateSpelled(sides + suffix);
  return base ? generationsOver(base, Number(states)) : null;
}

function manyStateNamed(name: string): Rule | null {
  const key = keyOf(name);
  const families: readonly (readonly NamedRule[])[] = Object.values(NAMED_FAMILIES);
  const named = families.flat().find((rule) => [key, ALIASES[key]].includes(keyOf(rule.name)));
  const notation = named?.notation ?? MCELL_NAMES.get(key);
  if (notation === undefined) return null;
  const table = BUILT_IN_TABLES.get(notation);
  return table ? { ...ruleOfFile(table), isBuiltIn: true } : manyStateSpelled(notation);
}

function notationNamed(name: string): string | undefined {
  const key = keyOf(name);
  return NAMED_RULES.find((rule) => [key, ALIASES[key]].includes(keyOf(rule.name)))?.notation ?? OTHER_NAMES.get(key);
}

function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replace('&', 'and')
    .replace('×', 'x')
    .replace(/[\s'’_-]/g, '');
}

/** As Golly runs a one-dimensional rule: live cells stay, and each row grows from the three cells above it. */
function wolframRule(number: number): TwoStateRule {
  if (number > 254 || number % 2 === 1) {
    throw new Refusal(`The rule W${number} is not supported: a Wolfram rule needs an even number from 0 to 254.`);
  }
  return ruleFrom(`W${number}`, 'moore', (cells) => (cells & CENTER) !== 0 || (number >> (cells >> 6)) % 2 > 0);
}

function whyNot(rule: string): Refusal {
  if (VON_NEUMANNS.test(rule)) {
    return new Refusal(
      `The rule ${rule} is one of the three von Neumann rules built into Golly, which Vivarium does not run.`,
    );
  }
  // A rule file may well be called Maple.
  if (/^map/i.test(rule) && (rule.startsWith('MAP') || rule.length > 20 || !RULE_NAME.test(rule))) {
    return new Refusal('A MAP rule needs 86 base64 characters after MAP, or 22 if hexagonal, or 6 if von Neumann.');
  }
  if (RULE_NAME.test(rule) && /^[a-z]/i.test(rule)) return new MissingRule(rule);
  return new Refusal(`The rule "${rule}" is unknown. Write one like B3/S23 or 345/2/4, or name one like HighLife.`);
}

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BY_LENGTH: Record<number, Neighborhood> = { 86: 'moore', 22: 'hexagonal', 6: 'von-neumann' };

/** Reads the base64 after `MAP`: one bit for each state of the cell and its 8, 6 or 4 neighbors. */
function parseMapRule(base64: string): TwoStateRule | null {
  const unpadded = base64.replace(/==?$/, '');
  const digits = [...unpadded].map((character) => BASE64.indexOf(character));
  const neighborhood = BY_LENGTH[digits.length];
  if (!neighborhood || digits.includes(-1)) return null;
  const bitAt = (index: number): boolean => (digits[Math.floor(index / 6)] & (32 >> (index % 6))) !== 0;
  return ruleFrom(`MAP${unpadded}`, neighborhood, (cells) => bitAt(packed(cells, MASKS[neighborhood] | CENTER)));
}

/** The bits under the mask, moved together. */
function packed(bits: number, mask: number): number {
  let result = 0;
  for (let bit = 256; bit > 0; bit >>= 1) if (mask & bit) result = 2 * result + (bits & bit ? 1 : 0);
  return result;
}
