import type { Bitmap } from '../../pattern/bitmap';
import { renewedAfter, STRETCH } from '../cycle-schedule';

/** A copy of the grid at some age. */
interface Watch {
  readonly age: number;
  readonly words: Uint32Array;
  /** Where the grid last differed from it. It nearly always does there again, so a look costs one word. */
  row: number;
  column: number;
}

/** The most copies of the bitmap that it holds. */
export const WATCHED_BITMAPS = 3;

/** Notices when a grid that nobody edits comes back to an earlier state. */
export class CycleWatch {
  private age = 0;
  private readonly watches: Watch[] = [];

  /** Takes each generation in turn, with anything beyond its last column, and gives the period once it is known. */
  periodAt(bitmap: Bitmap): number | undefined {
    const age = ++this.age;
    for (const watch of this.watches) if (isBackAt(watch, bitmap)) return age - watch.age;
    if (age % STRETCH === 0) {
      const watch = { age, words: bitmap.words.slice(), row: 0, column: 0 };
      for (const slot of renewedAfter(age / STRETCH)) this.watches[slot] = watch;
    }
    return undefined;
  }
}

function isBackAt(watch: Watch, { words, wordsPerRow, width, height }: Bitmap): boolean {
  const lastColumn = (width - 1) >> 5;
  const lastCells = -1 >>> (31 - ((width - 1) & 31));
  let { row, column } = watch;
  for (let left = height * (lastColumn + 1); left > 0; left--) {
    const at = row * wordsPerRow + column;
    if ((words[at] ^ watch.words[at]) & (column === lastColumn ? lastCells : -1)) {
      watch.row = row;
      watch.column = column;
      return false;
    }
    if (column++ < lastColumn) continue;
    column = 0;
    if (++row === height) row = 0;
  }
  return true;
}
