import { MAX_LISTED_CELLS, MAX_LISTED_EXTENT } from '../limits';
import { grouped } from '../numbers';
import { PatternBuilder } from '../pattern/builder';
import type { Pattern } from '../pattern/pattern';
import type { PatternFile } from './pattern-file';

/** Takes the runs that a file lists, and holds them to the limits. */
export class Listing {
  private cells = 0;

  constructor(
    private readonly file: PatternFile,
    private readonly builder: PatternBuilder | null,
  ) {}

  /** Adds a run that is written at an index, placed from the file's own position. */
  add(x: number, y: number, length: number, at: number): void {
    this.cells += length;
    if (this.cells > MAX_LISTED_CELLS) {
      throw this.file.refusal(at, `The file lists too many cells: the limit is ${grouped(MAX_LISTED_CELLS)}.`);
    }
    if (x < -MAX_LISTED_EXTENT || x + length - 1 > MAX_LISTED_EXTENT || Math.abs(y) > MAX_LISTED_EXTENT) {
      throw this.file.refusal(at, "A cell is too far away: the limit is 2^30 from the file's own position.");
    }
    this.builder?.addRun(x, y, length);
  }
}

/** The pattern whose runs `list` adds. It runs twice, first only to check, so that a bad file costs no memory. */
export function patternListed(file: PatternFile, list: (listing: Listing) => void): Pattern {
  list(new Listing(file, null));
  const builder = new PatternBuilder();
  list(new Listing(file, builder));
  return builder.build(file.position ?? undefined);
}
