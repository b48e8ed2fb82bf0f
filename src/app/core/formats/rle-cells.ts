// Reads the cells of two-state RLE.
import { ZERO } from './ascii';
import type { Listing } from './listing';
import type { PatternFile } from './pattern-file';
import { characterAt, lineEnd, startsLine } from './text';

const IN_RLE = 'RLE, whose cells are b, o and $';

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
  if (!startsLine(file.text, at)) throw file.stray(at, IN_RLE);
  return lineEnd(file.text, at);
}

// A meaning says what a character does to the count being read, which becomes count × (bits 4 to 7) + (bits 0 to 3).
// Bit 8 says that it is a cell, and bit 9 that the cell lives.
const DIGIT = 0x0a0;
const BLANK = 0x010;
const DEAD = 0x100;
const ALIVE = 0x300;

function nextCount(meaning: number, count: number): number {
  return (Math.imul(count, (meaning >> 4) & 15) + (meaning & 15)) | 0;
}

/** All ones for a cell, else 0. */
function cellMask(meaning: number): number {
  return (meaning << 23) >> 31;
}

/** All ones for a live cell, else 0. */
function aliveMask(meaning: number): number {
  return (meaning << 22) >> 31;
}

/** What each character means in one file. Beyond `b` and `o`, that depends on the rule and on the other letters. */
class Alphabet {
  /** By character code; 0 for one that is not common, or not yet met. */
  readonly meanings = new Uint16Array(0x10000);
  private learned = '';

  constructor(private readonly file: PatternFile) {
    const usual = { b: DEAD, o: ALIVE, ' ': BLANK, '\t': BLANK, '\n': BLANK };
    for (const [character, meaning] of Object.entries(usual)) this.meanings[character.charCodeAt(0)] = meaning;
    for (let digit = 1; digit <= 9; digit++) this.meanings[ZERO + digit] = DIGIT | digit;
  }

  /** What the character at an index means, other than a digit or a mark. One that means nothing is refused. */
  meaningAt(at: number): number {
    return (this.meanings[this.file.text.charCodeAt(at)] ||= this.learn(at));
  }

  private learn(at: number): number {
    const character = this.file.text[at];
    if (!/[.a-z]/i.test(character)) throw this.file.stray(at, IN_RLE);
    this.learned += character;

    // B is an upper-case b, unless the file counts states as ".", "A", "B".
    const isHighState = /^(?:[C-NP-W]|[p-w][A-X])/.test(this.file.text.slice(at, at + 2));
    if (isHighState || (this.learned.includes('B') && /[.A]/.test(this.learned))) {
      const message = `${characterAt(this.file.text, at)} belongs to a pattern of more than two states, but the rule has two.`;
      throw this.file.refusal(at, message);
    }
    if (character === '.' || character === 'B') return DEAD;
    return character === 'A' || character === 'O' ? ALIVE : this.otherLetter(character, at);
  }

  /** Old collections pick out some live cells with other letters. Two different ones in a row are a word. */
  private otherLetter(letter: string, at: number): number {
    if (/([ac-np-w])(?!\1)[ac-np-w]/.test(this.file.text.slice(at, at + 2))) throw this.file.stray(at, IN_RLE);
    this.file.notices.add(`The letter ${letter} was read as a live cell.`);
    return ALIVE;
  }
}
