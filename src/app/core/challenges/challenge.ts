// A challenge: a world whose cells are given, a sentence, and terms for the cells that may be added.
import { listCells, patternFrom } from '../analysis/cells';
import type { Exhibit } from '../exhibit';
import type { Rect } from '../geometry';
import { cropped, type Pattern, translated, without } from '../pattern/pattern';

/** The whole pattern is to be this as it stands, or for a gun after any lead-in. */
export interface Repeat {
  readonly kind: 'still-life' | 'oscillator' | 'spaceship' | 'gun';
  readonly period?: number;
  readonly population?: number;
}

export type Goal =
  | Repeat
  | { readonly kind: 'die'; readonly generation: number }
  | { readonly kind: 'become'; readonly generation: number; readonly target: Pattern }
  /** The count of each apgcode, once it has settled. */
  | { readonly kind: 'leave'; readonly objects: Readonly<Record<string, number>> }
  /** Its score is the generation at which it settles, and this is the least that passes. */
  | { readonly kind: 'last'; readonly generation: number };

export interface Terms {
  /** Where cells may be drawn, and how many. */
  readonly area: Rect;
  readonly budget: number;
  readonly goal: Goal;
  readonly hint: string;
}

/** Its world's name is its title, and its caption is its sentence. */
export interface Challenge extends Exhibit {
  readonly terms: Terms;
}

export const MOST = { side: 200, budget: 5000, generation: 10_000, givenCells: 20_000 };

export function isChallenge(exhibit: Exhibit): exhibit is Challenge {
  return 'terms' in exhibit;
}

/** The cells of a pattern that are an attempt at the challenge. */
export function drawnIn({ world, terms }: Challenge, pattern: Pattern): Pattern {
  return without(cropped(pattern, terms.area), world.pattern);
}

/** As links and stored progress keep it: the number of each cell in the area, row by row, in base 36. */
export function encodeAttempt({ terms: { area } }: Challenge, drawn: Pattern): string {
  const cells = listCells(translated(drawn, -area.x, -area.y));
  return cells.map(({ x, y }) => (y * Number(area.width) + x).toString(36)).join('-');
}

/** Whatever is no free cell of the area is left out. */
export function decodeAttempt(challenge: Challenge, text: string): Pattern {
  const { area } = challenge.terms;
  const width = Number(area.width);
  const numbers = text.split('-').flatMap((digits) => (/^[\da-z]{1,4}$/.test(digits) ? parseInt(digits, 36) : []));
  const cells = patternFrom(numbers.map((number) => ({ x: number % width, y: Math.floor(number / width) })));
  return drawnIn(challenge, translated(cells, area.x, area.y));
}
