import { COMMA, HASH, isDigit, MINUS, NEWLINE, PLUS, SEMICOLON, SPACE, TAB, ZERO } from './ascii';

const TYPESET_MINUS = 0x2212;

/** Reads lines of integers from a text, without making a string of each. */
export class IntegerScanner {
  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  /** Moves to the next character that is neither blank nor in a `#` comment, and says whether there is one. */
  nextLine(): boolean {
    const { text } = this;
    for (let inComment = false; this.at < text.length; this.at++) {
      const code = text.charCodeAt(this.at);
      if (code === NEWLINE || code === HASH) inComment = code !== NEWLINE;
      else if (!inComment && code !== SPACE && code !== TAB) return true;
    }
    return false;
  }

  /** The line's next integer, or NaN if something else comes first. */
  integer(): number {
    const { text } = this;
    let code = this.skipSeparators();
    const sign = code === MINUS || code === TYPESET_MINUS ? -1 : 1;
    if (sign < 0 || code === PLUS) code = text.charCodeAt(++this.at);
    if (!isDigit(code)) return NaN;
    let value = 0;
    for (; isDigit(code); code = text.charCodeAt(++this.at)) value = value * 10 + (code - ZERO);
    return sign * value || 0;
  }

  /** Whether the line has nothing more but a comment. */
  endsLine(): boolean {
    const code = this.skipSeparators();
    return this.at >= this.text.length || code === NEWLINE || code === HASH;
  }

  /** Skips blanks, commas and semicolons, and gives the code after them. */
  private skipSeparators(): number {
    for (; ; this.at++) {
      const code = this.text.charCodeAt(this.at);
      if (code !== SPACE && code !== TAB && code !== COMMA && code !== SEMICOLON) return code;
    }
  }
}
