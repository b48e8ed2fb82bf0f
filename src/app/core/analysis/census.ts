import type { Pattern } from '../pattern/pattern';

/** All the objects of one kind. */
export interface CensusRow {
  readonly apgcode: string;
  readonly count: number;
  /** One of them, with its top left at (0, 0). */
  readonly picture: Pattern;
  /** All of them, where they are at the census's generation. */
  readonly cells: Pattern;
}

/** What a pattern leaves at the first generation at which it has settled, most common first. */
export interface Census {
  readonly generation: bigint;
  readonly objects: readonly CensusRow[];
}
