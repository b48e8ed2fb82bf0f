import { parseSoupKind } from '../formats/hash-soup';
import { Refusal } from '../refusal';
import { bornFromNothing } from '../rules/families';
import { MissingRule } from '../rules/parse-rule';
import { CONWAY, type TwoStateRule, twoStateRule } from '../rules/rule';
import { parseRuleAndSurface } from '../rules/suffix';
import { isGrid } from '../rules/surface';
import type { SearchSettings } from './result';

const MAX_SEED_LENGTH = 200;
const SEED_LETTERS = 'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ';

/** The rule that a text names, if soups can be searched under it. This is the one check of that. */
export function searchableRule(text: string): TwoStateRule {
  const { rule, surface } = parsedWithoutFiles(text);
  if (surface && isGrid(surface))
    throw new Refusal('Soups are searched on the plane, so the rule takes no suffix for edges.');
  const searchable = twoStateRule(rule, 'A soup search');
  if (bornFromNothing(rule)) {
    throw new Refusal(
      `The rule ${rule.notation} has birth on 0 (B0), so it leaves no empty space to count objects in.`,
    );
  }
  return searchable;
}

/** A rule file could not be searched, so none is asked for. */
function parsedWithoutFiles(text: string): ReturnType<typeof parseRuleAndSurface> {
  try {
    return parseRuleAndSurface(text);
  } catch (error) {
    if (!(error instanceof MissingRule)) throw error;
    throw new Refusal(
      error.asNotation ??
        `The rule "${error.ruleName}" is unknown. A soup search takes one such as B36/S23, and no rule file.`,
    );
  }
}

export function parseSeed(text: string): string {
  if (text.length > 0 && text.length <= MAX_SEED_LENGTH && !/\p{C}/u.test(text)) return text;
  throw new Refusal(`A seed is 1 to ${MAX_SEED_LENGTH} characters, with no control characters.`);
}

/** It ends in a letter, so that a soup's number stands out. */
export function randomSoupSeed(): string {
  const letters = Array.from({ length: 10 }, () => SEED_LETTERS[Math.floor(Math.random() * SEED_LETTERS.length)]);
  return `v_${letters.join('')}`;
}

/** Settings as people type them, checked, with a default for each that is left out. */
export function settingsFrom(typed: Partial<Record<keyof SearchSettings, string>>): SearchSettings {
  const { rule = CONWAY.notation, symmetry = 'C1', seed = randomSoupSeed() } = typed;
  if ([rule, symmetry, seed].some((text) => typeof text !== 'string'))
    throw new Refusal('The rule, the symmetry and the seed are text.');
  return { rule: searchableRule(rule).notation, symmetry: parseSoupKind(symmetry), seed: parseSeed(seed) };
}

/** Where Catagolue shows a soup. Vivarium reads the same address, with no network. */
export function soupAddress({ rule, symmetry, seed }: SearchSettings, soup: number | ''): string {
  const spelling = /^B/.test(rule) ? rule.toLowerCase().replace('/', '') : encodeURIComponent(rule);
  return `https://catagolue.hatsya.com/hashsoup/${symmetry}/${encodeURIComponent(seed)}${soup}/${spelling}`;
}
