import { Refusal } from '../refusal';
import { parseBirthSurvival } from './birth-survival';
import { NAMED_RULES } from './named-rules';
import { CENTER, MASKS, type Neighborhood, type Rule, ruleFrom } from './rule';

const LONGEST_RULE = 200;

/** Other names for the named rules, by key. */
const ALIASES: Record<string, string> = {
  life: 'conwayslife',
  conway: 'conwayslife',
  conwaylife: 'conwayslife',
  gameoflife: 'conwayslife',
  conwaysgameoflife: 'conwayslife',
  daynight: 'dayandnight',
  lwod: 'lifewithoutdeath',
  flakes: 'lifewithoutdeath',
  move: 'morley',
  persianrug: 'serviettes',
  majority: 'vote',
  hexlife: 'hexagonallife',
  inkspot: 'lifewithoutdeath',
  twistedmajority: 'anneal',
  vote45: 'anneal',
  replicator2: 'fredkin',
};

/** Rules that files and forums call by name, but that are too many to offer in a list. By key. */
const OTHER_NAMES = new Map(
  Object.entries({
    bacteria: 'B34/S456',
    blinkers: 'B345/S2',
    bugs: 'B3567/S15678',
    corrosionofconformity: 'B3/S124',
    drighlife: 'B367/S23',
    electrifiedmaze: 'B45/S12345',
    gems: 'B3457/S4568',
    gemsminor: 'B34578/S456',
    geology: 'B3578/S24678',
    holstein: 'B35678/S4678',
    htrees: 'B1/S012345678',
    iceballs: 'B25678/S5678',
    inverselife: 'B0123478/S34678',
    landrush: 'B35/S234578',
    lowlife: 'B3/S13',
    mazectricwithmice: 'B37/S1234',
    mazewithmice: 'B37/S12345',
    plowworld: 'B378/S012345678',
    salad: 'B2i34c/S2-i3',
    slowblob: 'B367/S125678',
    snowlife: 'B3/S1237',
    thighlife: 'B36/S2-i34q',
    tdrylife: 'B37/S2-i34q',
  }),
);

/** Generations notation, and the families of many-state rules that Golly and LifeViewer run. */
const MANY_STATES =
  /^[bs]?[^/]*\/[^/]*\/[cg]?\d+[hv]?$|^g\d+b|(history|super|investigator)$|margolus|turmite|^(wire|jvn|nobili|hutton|langton|brian|starwars|codd|banks|byl|evoloop|sdsr|devore|perrier|tempesti|chou|worm|immigration|quadlife)/i;

/** Reads a rule in any notation, or by name. A suffix for edges belongs to `parseRuleAndSurface`. */
export function parseRule(text: string): Rule {
  const spelling = text.trim().slice(0, LONGEST_RULE).replace(/\s/g, '');
  if (spelling === '') throw new Refusal('The rule is empty. Write one such as B3/S23.');
  const rule = text.trim().length <= LONGEST_RULE && ruleSpelled(notationNamed(spelling) ?? spelling);
  if (!rule) throw new Refusal(whyNot(text.trim().slice(0, LONGEST_RULE)));
  return rule;
}

function ruleSpelled(spelling: string): Rule | null {
  if (/^map/i.test(spelling)) return parseMapRule(spelling.slice(3));
  if (/^w\d+$/i.test(spelling)) return wolframRule(Number(spelling.slice(1)));
  // A Generations rule with two states is an ordinary one.
  return parseBirthSurvival(spelling.replace(/^([^/]*\/[^/]*)\/[cg]?2([hv]?)$/i, '$1$2'));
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
function wolframRule(number: number): Rule {
  if (number > 254 || number % 2 === 1) {
    throw new Refusal(`The rule W${number} is not supported: a Wolfram rule needs an even number from 0 to 254.`);
  }
  return ruleFrom(`W${number}`, 'moore', (cells) => (cells & CENTER) !== 0 || (number >> (cells >> 6)) % 2 > 0);
}

function whyNot(rule: string): string {
  if (/^r\d+,/i.test(rule)) return `The rule ${rule} is Larger than Life, and Vivarium runs only 3×3 neighborhoods.`;
  if (MANY_STATES.test(rule))
    return `The rule ${rule} has more than two states, and Vivarium runs only two-state rules.`;
  return `The rule "${rule}" is unknown. Vivarium runs two-state rules, written like B3/S23 or named like HighLife.`;
}

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BY_LENGTH: Record<number, Neighborhood> = { 86: 'moore', 22: 'hexagonal', 6: 'von-neumann' };

/** Reads the base64 after `MAP`: one bit for each state of the cell and its 8, 6 or 4 neighbors. */
function parseMapRule(base64: string): Rule {
  const unpadded = base64.replace(/==?$/, '');
  const digits = [...unpadded].map((character) => BASE64.indexOf(character));
  const neighborhood = BY_LENGTH[digits.length];
  if (!neighborhood || digits.includes(-1)) {
    throw new Refusal('A MAP rule needs 86 base64 characters after MAP, or 22 if hexagonal, or 6 if von Neumann.');
  }
  const bitAt = (index: number): boolean => (digits[Math.floor(index / 6)] & (32 >> (index % 6))) !== 0;
  return ruleFrom(`MAP${unpadded}`, neighborhood, (cells) => bitAt(packed(cells, MASKS[neighborhood] | CENTER)));
}

/** The bits under the mask, moved together. */
function packed(bits: number, mask: number): number {
  let result = 0;
  for (let bit = 256; bit > 0; bit >>= 1) if (mask & bit) result = 2 * result + (bits & bit ? 1 : 0);
  return result;
}
