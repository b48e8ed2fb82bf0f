import { soupCells } from '../formats/hash-soup';
import { SoupClassifier } from './soup-classifier';
import { explodes } from './result';
import { searchableRule } from './settings';

/** What soups mostly do under a rule. */
export interface Character {
  readonly kind: 'dies' | 'settles' | 'chaotic' | 'explodes';
  /** The apgcodes of those that the soups left, the commonest first. */
  readonly spaceships: readonly string[];
}

const SEED = 'k_test';
const SOUPS = 100;
/** Unsettled soups are the costly ones, and so many of them tell enough. */
const MOST_UNSETTLED = 12;
/** A rule is chaotic if more than this share of its soups does not settle, and dies if less leaves anything. */
const FEW = 0.1;

/** Judges a rule by a quick search. The soups are always the same, and so is the answer. */
export function characterOf(rule: string): Character {
  const classifier = new SoupClassifier(searchableRule(rule), { isQuick: true });
  const ships = new Map<string, number>();
  let soups = 0;
  let unsettled = 0;
  let growing = 0;
  let surviving = 0;
  for (; soups < SOUPS && unsettled < MOST_UNSETTLED; soups++) {
    const outcome = classifier.outcomeOf(soupCells(SEED + soups, 'C1'));
    if (outcome.kind === 'settles') {
      if (outcome.apgcodes.length > 0) surviving++;
      for (const ship of outcome.apgcodes.filter((apgcode) => apgcode.startsWith('xq')))
        ships.set(ship, (ships.get(ship) ?? 0) + 1);
    } else {
      unsettled++;
      if (outcome.kind !== 'restless') growing++;
    }
  }
  const spaceships = [...ships].sort((a, b) => b[1] - a[1]).map(([apgcode]) => apgcode);
  if (explodes({ soups, exploded: growing })) return { kind: 'explodes', spaceships };
  if (unsettled > FEW * soups) return { kind: 'chaotic', spaceships };
  return { kind: surviving + unsettled < FEW * soups ? 'dies' : 'settles', spaceships };
}
