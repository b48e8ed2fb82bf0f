import type { Pattern } from './pattern/pattern';
import type { Rule } from './rules/rule';
import type { Surface } from './rules/surface';

/** What a file says about its pattern. Every field is plain text. */
export interface PatternInfo {
  readonly name: string;
  readonly author: string;
  readonly comments: readonly string[];
}

export const NO_INFO: PatternInfo = { name: '', author: '', comments: [] };

/** Everything that decides what happens next. Plain immutable data, so it crosses threads as it is. */
export interface World {
  readonly rule: Rule;
  readonly surface: Surface;
  readonly generation: bigint;
  readonly pattern: Pattern;
}

/** A world with its name and comments: what is opened, saved and shared. */
export interface NamedWorld extends World {
  readonly info: PatternInfo;
}
