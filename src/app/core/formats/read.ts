import { MAX_FILE_BYTES } from '../limits';
import type { Pattern } from '../pattern/pattern';
import { OutOfMemory } from '../refusal';
import { CONWAY, type Rule } from '../rules/rule';
import { checkSurface, isGrid, PLANE, type Surface } from '../rules/surface';
import type { Work } from '../world';
import { detect } from './detect';
import { unpacksTooLarge } from './inflate';
import { noPatternIn } from './not-a-pattern';
import { PatternFile } from './pattern-file';
import { placedOnGrid } from './placement';
import { tidied } from './text';
import { type Unpacked, unpacked } from './unpack';

export { SeveralPatterns } from './unpack';

export interface ReadOptions {
  /** Which pattern to take from a zip of several. */
  readonly entry?: string;
  /** Takes the place of the file's rule. */
  readonly rule?: Rule;
  /** Chooses the surface, given the file's own. */
  readonly surface?: (fromFile: Surface) => Surface;
}

export interface Reading {
  readonly work: Work;
  /** What was guessed or left out, a sentence each. */
  readonly notices: string[];
  /** Whether the file gives a rule. If it does not, the work has Conway's. */
  readonly namesRule: boolean;
  /** The path of the zip entry that was read, if the file is a zip. */
  readonly entry?: string;
}

/** Reads a pattern in any format, which it tells by content. Anything else gets a `Refusal` that says why. */
export function readPattern(input: Uint8Array | string, options: ReadOptions = {}): Reading {
  if (input.length > MAX_FILE_BYTES) throw unpacksTooLarge();
  const notices: string[] = [];
  const source: Unpacked = typeof input === 'string' ? { text: input } : unpacked(input, options.entry, notices);
  const text = tidied(source.text);
  const found = detect(text);
  if (!found) throw noPatternIn(text);
  if (found.followsProse) notices.push('The text before the pattern was not read as cells.');

  const file = new PatternFile(found.text, options.rule);
  const cells = withinMemory(() => found.read(file, found.start));
  const rule = options.rule ?? file.rule ?? CONWAY;
  const surface = options.surface?.(file.surface ?? PLANE) ?? file.surface ?? PLANE;
  checkSurface(surface, rule);
  const pattern = isGrid(surface) ? placedOnGrid(file, cells, surface) : cells;
  const info = { name: file.name, author: file.author, comments: file.comments };
  return {
    work: { rule, surface, generation: file.generation, pattern, info },
    notices: [...notices, ...file.notices],
    namesRule: file.rule !== null,
    entry: source.entry,
  };
}

/** Millions of cells that lie far apart are within every limit, and can still need more memory than there is. */
function withinMemory(read: () => Pattern): Pattern {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? new OutOfMemory('The pattern is too large for the memory at hand.') : error;
  }
}
