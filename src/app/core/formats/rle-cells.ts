import { ZERO } from './ascii';
import type { Listing } from './listing';
import type { PatternFile } from './pattern-file';
import { aliveMask, Alphabet, cellMask, nextCount, strayCharacter } from './rle-alphabet';
import { lineEnd, startsLine } from './text';

/** Lists the cells of an RLE body. It gives the index of the final `!`, or `end` if there is none before that. */
export function listRleCells(file: PatternFile, start: number, end: number, listing: Listing): number {
  const body = new RleBody(file, listing);
  for (let at = start; (at = body.readShortRuns(at, end)) < end; at++) {
    const character = file.text[at];
    if (character === '!') return at;
    if (character === '#') at = endOfComment(file, at);
    else body.readCharacter(at);
  }
  return end;
}

class RleBody {
  private x = 0;
  private y = 0;
  /** The digits read since the last cell. Blanks and line ends may stand among them. */
  private count = 0;
  private hasZeroCount = false;
  private readonly alphabet: Alphabet;

  constructor(
    private readonly file: PatternFile,
    private readonly listing: Listing,
  ) {
    this.alphabet = new Alphabet(file);
  }

  readCharacter(at: number): void {
    const character = this.file.text[at];
    if (character === '$') {
      this.y += this.count || 1;
      this.x = this.count = 0;
    } else if (character >= '0' && character <= '9') {
      this.count = this.count * 10 + (this.file.text.charCodeAt(at) - ZERO);
      if (this.count === 0) this.noteZeroCount();
    } else {
      const meaning = this.alphabet.meaningAt(at);
      if (!cellMask(meaning)) return;
      if (aliveMask(meaning)) this.listing.add(this.x, this.y, this.count || 1, at);
      this.x += this.count || 1;
      this.count = 0;
    }
  }

  /**
   * The fast path: reads as many cells as fit in one word, and says where it stopped. In a soup, digits, live cells and
   * dead ones come in no order that a processor can predict, so the loop does not branch on them.
   */
  readShortRuns(start: number, end: number): number {
    if (this.count > 31) return start;
    const { text } = this.file;
    const { meanings } = this.alphabet;
    let { count } = this;
    let cells = 0;
    let filled = 0;
    let at = start;
    for (; at < end; at++) {
      const meaning = meanings[text.charCodeAt(at)];
      if (meaning === 0 || filled + count > 29) break;
      // For a cell, the count, or 1 if there is none.
      const length = (count - ((count - 1) >> 31)) & cellMask(meaning);
      cells |= (~(-1 << length) & aliveMask(meaning)) << filled;
      filled = (filled + length) | 0;
      count = nextCount(meaning, count);
    }
    if (cells !== 0) this.listing.addWord(this.x, this.y, cells, at);
    this.x += filled;
    this.count = count;
    return at;
  }

  private noteZeroCount(): void {
    if (!this.hasZeroCount) this.file.notices.add('A count starts with 0. As in Golly, a count of 0 was taken as 1.');
    this.hasZeroCount = true;
  }
}

function endOfComment(file: PatternFile, at: number): number {
  if (!startsLine(file.text, at)) throw strayCharacter(file, at);
  return lineEnd(file.text, at);
}
