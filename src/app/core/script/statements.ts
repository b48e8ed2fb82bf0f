// LifeViewer's scripts, which stand between [[ and ]] in a pattern's comments, as words and their arguments.

/** `start` and `end` count in the comments, joined by line ends. */
export interface Token {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface NumberToken extends Token {
  readonly value: number;
}

/** A word and the numbers after it. Not every word is a command: `OFF` and `Yellow` are arguments. */
export interface Statement {
  readonly word: Token;
  readonly numbers: readonly NumberToken[];
  /** The next few tokens after the numbers. */
  readonly rest: readonly Token[];
}

/** Takes the place of some text in the comments. */
export interface Replacement extends Pick<Token, 'start' | 'end'> {
  readonly text: string;
}

/** Scripts are looked for this far into the comments. */
const MOST_READ = 2 ** 21;
const LONGEST_STRING = 2000;
const LOOKAHEAD = 4;

/** `3`, `-0.5` or `1/4`. */
const NUMBER = /^([-+]?(?:\d{1,15}(?:\.\d{0,20})?|\.\d{1,20}))(?:\/([1-9]\d{0,9}))?$/;
const COLOR_WORDS = ['COLOR', 'COLOUR'];

export function statementsIn(comments: readonly string[]): Statement[] {
  if (!comments.some((line) => line.includes('[['))) return [];
  const tokens = tokensIn(comments.join('\n').slice(0, MOST_READ));
  const statements: Statement[] = [];
  for (let at = 0; at < tokens.length;) {
    const word = tokens[at++];
    const numbers: NumberToken[] = [];
    for (let number; (number = asNumber(tokens.at(at))); at++) numbers.push(number);
    statements.push({ word, numbers, rest: tokens.slice(at, at + LOOKAHEAD) });
    // The word after COLOR says what is colored, and is no command.
    if (isColorCommand(word) && numbers.length === 0) at++;
  }
  return statements;
}

export function isColorCommand({ text }: Token): boolean {
  return COLOR_WORDS.includes(text);
}

export function isString({ text }: Token): boolean {
  return text.length > 1 && text.startsWith('"') && text.endsWith('"');
}

export function asNumber(token: Token | undefined): NumberToken | null {
  const match = token && NUMBER.exec(token.text);
  return match ? { ...token, value: Number(match[1]) / Number(match[2] ?? 1) } : null;
}

function tokensIn(text: string): Token[] {
  const tokens: Token[] = [];
  const words = /\S+/g;
  const closingQuotes = /"(?=\s|$|\]\])/g;
  let closingQuote = -1;
  let isInScript = false;
  for (let word; (word = words.exec(text));) {
    const start = word.index;
    if (word[0] === '[[' || word[0] === ']]') isInScript = word[0] === '[[';
    else if (isInScript) {
      if (text[start] === '"' && closingQuote <= start) {
        closingQuotes.lastIndex = start + 1;
        closingQuote = closingQuotes.exec(text)?.index ?? Infinity;
      }
      if (text[start] === '"' && closingQuote - start <= LONGEST_STRING) words.lastIndex = closingQuote + 1;
      tokens.push({ text: text.slice(start, words.lastIndex), start, end: words.lastIndex });
    }
  }
  return tokens;
}

/** The comments after some replacements, which must not overlap. A line that is left with an empty script goes. */
export function replaced(comments: readonly string[], replacements: readonly Replacement[]): readonly string[] {
  if (replacements.length === 0) return comments;
  const whole = comments.join('\n');
  let result = '';
  let at = 0;
  for (const { start, end, text } of replacements.toSorted((a, b) => a.start - b.start)) {
    result += whole.slice(at, start) + text;
    at = end;
  }
  return (result + whole.slice(at)).split('\n').filter((line) => !/^\s*\[\[\s*\]\]\s*$/.test(line));
}

/** Precise enough for a position, and free of the noise that sums of fractions leave. */
export function spelled(value: number): string {
  return String(Number(value.toFixed(4)));
}

export function changedBy(token: NumberToken, difference: number): Replacement[] {
  return difference === 0 ? [] : [{ ...token, text: spelled(token.value + difference) }];
}
