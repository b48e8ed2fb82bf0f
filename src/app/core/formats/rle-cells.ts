import { isDigit, ZERO } from './ascii';
import type { Listing } from './listing';
import type { PatternFile } from './pattern-file';
import { characterAt, lineEnd, startsLine } from './text';

const DEAD = 1;
const ALIVE = 2;
const ROW_END = 3;
const BLANK = 4;
const COMMENT = 5;
const END = 6;

/** Lists the cells of an RLE body. It gives the index of the final `!`, or `end` if there is none before that. */
export function listRleCells(file: PatternFile, start: number, end: number, listing: Listing): number {
  const { text } = file;
  const alphabet = new Alphabet(file);
  const { meanings } = alphabet;
  let [x, y, count] = [0, 0, 0];
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (isDigit(code)) {
      count = count * 10 + (code - ZERO);
      if (count === 0) alphabet.noteZero();
      continue;
    }
    const meaning = meanings[code] || alphabet.learn(at);
    if (meaning <= ROW_END) {
      const length = count || 1;
      if (meaning === ALIVE) listing.add(x, y, length, at);
      if (meaning === ROW_END) y += length;
      x = meaning === ROW_END ? 0 : x + length;
      count = 0;
    } else if (meaning === END) {
      return at;
    } else if (meaning === COMMENT) {
      if (!startsLine(text, at)) throw strayCharacter(file, at);
      at = lineEnd(text, at);
    }
  }
  return end;
}

/** What each character means in one file. Beyond `b` and `o`, that depends on the rule and on the other letters. */
class Alphabet {
  readonly meanings = new Uint8Array(0x10000);
  private learned = '';
  private hasZero = false;

  constructor(private readonly file: PatternFile) {
    const usual = { b: DEAD, o: ALIVE, $: ROW_END, ' ': BLANK, '\t': BLANK, '\n': BLANK, '#': COMMENT, '!': END };
    for (const [character, meaning] of Object.entries(usual)) this.meanings[character.charCodeAt(0)] = meaning;
  }

  learn(at: number): number {
    const character = this.file.text[at];
    if (!/[.a-z]/i.test(character)) throw strayCharacter(this.file, at);
    this.learned += character;
    const meaning = this.file.hasMarkedCells ? this.markedMeaning(character, at) : this.plainMeaning(character, at);
    return (this.meanings[character.charCodeAt(0)] = meaning);
  }

  noteZero(): void {
    if (!this.hasZero) this.file.notices.add('A count starts with 0. As in Golly, a count of 0 was taken as 1.');
    this.hasZero = true;
  }

  /** States run from A, and on from pA. The odd ones live, and a prefix adds an even number. */
  private markedMeaning(character: string, at: number): number {
    if (character === 'p') return BLANK;
    if (character >= 'a') return this.otherLetter(character, at);
    return character !== '.' && character.charCodeAt(0) % 2 === 1 ? ALIVE : DEAD;
  }

  private plainMeaning(character: string, at: number): number {
    // B is an upper-case b, unless the file counts states as ".", "A", "B".
    if (/[C-NP-W]/.test(character) || (this.learned.includes('B') && /[.A]/.test(this.learned))) {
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

function strayCharacter(file: PatternFile, at: number): Error {
  return file.refusal(at, `${characterAt(file.text, at)} does not belong in RLE, whose cells are b, o and $.`);
}
