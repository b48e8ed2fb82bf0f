import { ZERO } from './ascii';
import type { PatternFile } from './pattern-file';
import { characterAt } from './text';

// A meaning says what a character does to the count being read, which becomes count × (bits 4 to 7) + (bits 0 to 3).
// Bit 8 says that it is a cell, and bit 9 that the cell lives.
const DIGIT = 0x0a0;
const BLANK = 0x010;
const DEAD = 0x100;
const ALIVE = 0x300;

export function nextCount(meaning: number, count: number): number {
  return (Math.imul(count, (meaning >> 4) & 15) + (meaning & 15)) | 0;
}

/** All ones for a cell, else 0. */
export function cellMask(meaning: number): number {
  return (meaning << 23) >> 31;
}

/** All ones for a live cell, else 0. */
export function aliveMask(meaning: number): number {
  return (meaning << 22) >> 31;
}

/** What each character means in one file. Beyond `b` and `o`, that depends on the rule and on the other letters. */
export class Alphabet {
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
    if (!/[.a-z]/i.test(character)) throw strayCharacter(this.file, at);
    this.learned += character;
    return this.file.hasMarkedCells ? this.markedMeaning(character, at) : this.plainMeaning(character, at);
  }

  /** States run from A, and on from pA. The odd ones live, and a prefix adds an even number. */
  private markedMeaning(character: string, at: number): number {
    if (character === 'p') return BLANK;
    if (character >= 'a') return this.otherLetter(character, at);
    return character !== '.' && character.charCodeAt(0) % 2 === 1 ? ALIVE : DEAD;
  }

  private plainMeaning(character: string, at: number): number {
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
    if (/([ac-np-w])(?!\1)[ac-np-w]/.test(this.file.text.slice(at, at + 2))) throw strayCharacter(this.file, at);
    this.file.notices.add(`The letter ${letter} was read as a live cell.`);
    return ALIVE;
  }
}

export function strayCharacter(file: PatternFile, at: number): Error {
  return file.refusal(at, `${characterAt(file.text, at)} does not belong in RLE, whose cells are b, o and $.`);
}
