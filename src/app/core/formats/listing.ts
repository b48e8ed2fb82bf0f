import { max, type Rect } from '../geometry';
import { MAX_BOARD_LINES, MAX_LISTED_CELLS, MAX_LISTED_EXTENT } from '../limits';
import { grouped } from '../numbers';
import { type Bitmap, patternFromBitmap } from '../pattern/bitmap';
import { lowestBit } from '../pattern/bits';
import { PatternBuilder } from '../pattern/builder';
import { boundsOf, type Pattern, populationOf } from '../pattern/pattern';
import { bitCount } from '../rules/rule';
import { TooLarge } from './byte-writer';
import type { PatternFile } from './pattern-file';

interface CellSink {
  addRun(x: number, y: number, length: number): void;
  /** Takes up to 31 cells of a row, as bits from the lowest up. */
  addWord(x: number, y: number, cells: number): void;
}

/** A bitmap is used while it takes no more than this many bits for each character of the file. */
const BITS_PER_CHARACTER = 16;

/** Takes the runs that a file lists, and holds them to the limits. */
export class Listing {
  private cells = 0;

  constructor(
    private readonly file: PatternFile,
    private readonly sink: CellSink | null,
  ) {}

  /** Adds a run that is written at an index, placed from the file's own position. */
  add(x: number, y: number, length: number, at: number): void {
    this.check(x, x + length - 1, y, length, at);
    this.sink?.addRun(x, y, length);
  }

  /** Adds up to 31 cells of a row, as bits from the lowest up. */
  addWord(x: number, y: number, cells: number, at: number): void {
    this.check(x, x + 31 - Math.clz32(cells), y, bitCount(cells), at);
    this.sink?.addWord(x, y, cells);
  }

  private check(left: number, right: number, y: number, count: number, at: number): void {
    this.cells += count;
    if (this.cells > MAX_LISTED_CELLS) {
      throw this.file.refusal(at, `The file lists too many cells: the limit is ${grouped(MAX_LISTED_CELLS)}.`);
    }
    if (left < -MAX_LISTED_EXTENT || right > MAX_LISTED_EXTENT || Math.abs(y) > MAX_LISTED_EXTENT) {
      throw this.file.refusal(at, "A cell is too far away: the limit is 2^30 from the file's own position.");
    }
  }
}

/**
 * The pattern whose runs `list` adds. A first pass checks the whole file in little memory, so that a bad one is refused
 * cheaply. It also draws a dense pattern that keeps to its stated size; any other is built in a second pass.
 */
export function patternListed(file: PatternFile, list: (listing: Listing) => void): Pattern {
  const origin = file.position ?? { x: 0n, y: 0n };
  const bitmap = bitmapFor(file);
  list(new Listing(file, bitmap));
  if (bitmap?.holdsAll) return patternFromBitmap(bitmap, origin);
  const builder = new TreeSink();
  list(new Listing(file, builder));
  return builder.build(origin);
}

function bitmapFor({ size, text }: PatternFile): BitmapSink | null {
  const isDense = size && (size.width + 32n) * size.height <= BITS_PER_CHARACTER * text.length;
  return isDense ? new BitmapSink(Number(size.width), Number(size.height)) : null;
}

/** A bitmap that takes runs, and notes whether any fell outside it. */
class BitmapSink implements Bitmap, CellSink {
  holdsAll = true;
  readonly wordsPerRow: number;
  readonly words: Uint32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.wordsPerRow = Math.ceil(width / 32);
    this.words = new Uint32Array(this.wordsPerRow * height + 1);
  }

  addRun(x: number, y: number, length: number): void {
    for (let done = 0; done < length && this.holdsAll; done += 31) {
      this.addWord(x + done, y, ~(-1 << Math.min(31, length - done)));
    }
  }

  addWord(x: number, y: number, cells: number): void {
    if (x < 0 || y < 0 || x + 32 - Math.clz32(cells) > this.width || y >= this.height) {
      this.holdsAll = false;
      return;
    }
    const at = y * this.wordsPerRow + (x >> 5);
    this.words[at] |= cells << (x & 31);
    this.words[at + 1] |= (cells >>> 1) >>> (31 - (x & 31));
  }
}

class TreeSink extends PatternBuilder implements CellSink {
  addWord(x: number, y: number, cells: number): void {
    while (cells !== 0) {
      // Adding the lowest bit carries through the lowest run, to the cell just past it.
      const carried = cells + (cells & -cells);
      this.addRun(x + lowestBit(cells), y, lowestBit(carried) - lowestBit(cells));
      cells &= carried;
    }
  }
}

/** Holds a format that writes every row to what the reader of boards takes, with room for brackets. */
export function checkRowCount(rows: bigint): void {
  if (rows > MAX_BOARD_LINES - 10) throw new TooLarge(`it passes the limit of ${grouped(MAX_BOARD_LINES)} lines`);
}

/** The pattern's bounds, once it is known to be within the limits for reading. */
export function listableBounds(pattern: Pattern): Rect {
  const bounds = boundsOf(pattern) ?? { x: 0n, y: 0n, width: 0n, height: 0n };
  if (populationOf(pattern) > MAX_LISTED_CELLS) {
    throw new TooLarge(`it passes the limit of ${grouped(MAX_LISTED_CELLS)} listed cells`);
  }
  if (max(bounds.width, bounds.height) - 1n > MAX_LISTED_EXTENT) {
    throw new TooLarge('it passes the limit of 2^30 cells across');
  }
  return bounds;
}
