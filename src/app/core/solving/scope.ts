// What the solver takes on.
import { intersection, type Rect } from '../geometry';
import { brief, grouped } from '../numbers';
import { Refusal } from '../refusal';
import { bornFromNothing } from '../rules/families';
import { type Rule, type TwoStateRule, twoStateRule } from '../rules/rule';
import { isGrid, rectOfGrid, type Surface } from '../rules/surface';

/** Summed over a problem's unknown generations. */
export const MAX_UNKNOWN_CELLS = 100_000;
/** The cells of a box times the population that is asked for. Counting takes a few clauses for each. */
export const MAX_COUNTING = 500_000;

export const USUAL = { generations: 1, margin: 2, seconds: 60 };

/** What is offered next: so many more cells on each side after "impossible", and so many times as long after "out of time". */
export const WIDER_BY = 2;
export const LONGER_BY = 10;

/** `work` starts a sentence. */
export function solvableRule(rule: Rule, work: string): TwoStateRule {
  const twoState = twoStateRule(rule, work);
  if (bornFromNothing(rule)) throw new Refusal(`${work} is for rules without birth on 0, and ${rule.notation} has it.`);
  return twoState;
}

/** The part of a box that is on the surface. Some of it must be. */
export function boxOn(surface: Surface, box: Rect): Rect {
  return isGrid(surface) ? intersection(box, rectOfGrid(surface))! : box;
}

export function checkSize({ width, height }: Rect, generations: number): void {
  const cells = width * height * BigInt(generations);
  if (cells <= MAX_UNKNOWN_CELLS) return;
  const size = `A box of ${brief(width)}×${brief(height)} has ${brief(cells)} cells over its generations`;
  throw new Refusal(`${size}, which is past the limit of ${grouped(MAX_UNKNOWN_CELLS)}.`);
}
