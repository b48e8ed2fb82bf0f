import type { Motion } from '../analysis/recurrence';
import type { Cell } from '../geometry';
import type { Heading } from '../lane';

/** An object that is left at the end. */
export interface Remnant extends Motion {
  readonly apgcode: string;
  readonly cells: readonly Cell[];
  /** The `laneKey` of a spaceship on the plane. */
  readonly lane?: string;
}

/** Spaceships that leave one after another for ever. */
export interface Stream extends Heading {
  readonly apgcode: string;
  readonly lane: string;
  /** The mean generations from one to the next. */
  readonly period: number;
}

/** What a run has come to. One that `fires` is periodic but for its streams. Of an `unknown` one, nothing else is known. */
export interface Ending {
  readonly kind: 'settles' | 'fires' | 'unknown';
  /** It is seen to have come to this by this generation. */
  readonly generation: number;
  /** All that stays is back after so many generations. */
  readonly period: number;
  readonly streams: readonly Stream[];
  /** Guns and the spaceships of their streams are not among them. On a grid, this is most of the work. */
  objects(): readonly Remnant[];
  /** The first generation that has settled, or else `generation`. It may use the run. */
  reachedAt(): number;
}

/** Runs one set of cells after another under one rule on one surface. */
export interface EndingFinder {
  /** Leaves the run at the ending's generation. It gives up after so many generations. */
  endingOf(cells: readonly Cell[], generations: number): Ending;
  /** Leaves the run so many generations on from these cells. */
  run(cells: readonly Cell[], generations: number): void;
  step(): void;
  isAlive(cell: Cell): boolean;
  cells(): Cell[];
}

export function unknownAt(generation: number): Ending {
  return { kind: 'unknown', generation, period: 1, streams: [], objects: () => [], reachedAt: () => generation };
}
