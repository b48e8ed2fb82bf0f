import type { Rect } from '../geometry';
import type { Pattern } from '../pattern/pattern';
import type { NamedWorld } from '../world';
import type { ByteWriter } from './byte-writer';
import type { PatternFile } from './pattern-file';

/**
 * The kinds of evidence for a format, from the most certain to the least. All formats are tried for one kind before
 * the next.
 */
export const SIGNS = ['signature', 'header', 'cells', 'trace'] as const;

/** A pattern is looked for this far past the opening comments, so that detection is quick for any file. */
export const REACH = 2 ** 20;

/** The start of a text, in which a pattern is looked for. */
export interface Opening {
  readonly text: string;
  /** The end of `text`, from its first line that is neither blank nor a comment. */
  readonly content: string;
}

/** Where in the opening's text a pattern starts; -1 if it has none. */
export type Finder = (opening: Opening) => number;

export interface Format {
  /** As it stands within a sentence. */
  readonly name: string;
  readonly signs: Partial<Record<(typeof SIGNS)[number], readonly Finder[]>>;
  /** `start` is where one of the signs was found. */
  read(file: PatternFile, start: number): Pattern;
}

/** What is written. */
export interface Written extends NamedWorld {
  /** The board that the cells were read from. On the plane, a whole grid is at least this. */
  readonly board?: Rect;
}

export interface Writer {
  /** As it stands within a sentence. */
  readonly name: string;
  /** Without the dot. The first is the one that files are given. */
  readonly extensions: readonly string[];
  /** Its name and its use in a list to choose from. */
  readonly label: string;
  readonly use: string;
  /** Whether it can hold states past 1. */
  readonly holdsStates?: boolean;
  /** What starts a comment line, in a format that names its rule and has no other place for the rule's file. */
  readonly commentPrefix?: '#' | '!';
  write(out: ByteWriter, world: Written): void;
}

export interface WrittenFormat extends Format, Writer {}

/** Looks only past the opening comments. */
export function inContent(sign: RegExp | ((content: string) => number)): Finder {
  return ({ text, content }) => {
    const at = sign instanceof RegExp ? content.search(sign) : sign(content);
    return at < 0 ? at : text.length - content.length + at;
  };
}
