/* eslint-disable no-control-regex -- a terminal's commands start with the escape character */
import ansiRegex from 'ansi-regex';
import { MEGABYTE } from '../../limits';
import { Refusal } from '../../refusal';

const MAX_LENGTH = 16 * MEGABYTE;

const COMMAND = ansiRegex();
const NEW_SCREEN = /\x1b(?:\[[0-3]?J|\[(?:[01];[01])?H|\[\d*[AF]|c)/g;
const COMMAND_OR_CHARACTER = /\x1b\[([\d;:]*)m|[^]/gu;

/** When a program's input is piped in, its first row follows the prompts on their line. */
const PROMPT = /^.{0,200}[:?>] /;
const WORD = /[a-z]{3}/;

const COLORS = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const LOOKS = ['plain', 'inverse', 'gray', ...COLORS, 'color1', 'color2'];

/** Each look has a character of private use to stand for it. */
const FIRST_LOOK = 0xe000;

export function colorNamedBy(symbol: string): string | undefined {
  return LOOKS[symbol.charCodeAt(0) - FIRST_LOOK];
}

export function withoutCommands(text: string): string {
  return text.replace(COMMAND, '');
}

/** What a terminal would show, line for line. A form feed stands where the screen was cleared. */
export function textOfTerminal(output: string): string {
  if (!output.includes('\x1b')) return output;
  if (output.length > MAX_LENGTH) throw new Refusal('Output with terminal colors is past the limit of 16 MB.');
  const text = output.replace(NEW_SCREEN, '\f');
  const row = rowOfOneShape(text);
  return (row && painted(text, row)) || withoutCommands(text);
}

/** A line as it shows, without its colors. */
function shownOf(line: string): string {
  return withoutCommands(line).replaceAll('\f', '');
}

/** The row that all colored rows are without their colors, if they are alike and have one shape at most. */
function rowOfOneShape(text: string): string | undefined {
  const colored = text.split('\n').filter((line) => line.includes('\x1b'));
  const rows = colored.map((line) => shownOf(line).replace(PROMPT, '')).filter((row) => row !== '' && !WORD.test(row));
  const row = rows.at(-1);
  if (row === undefined || rows.some((other) => other !== row)) return undefined;
  return new Set(row.replace(/[ |│]/g, '')).size <= 1 ? row : undefined;
}

/** The text with a symbol for each color in place of that row's cells; null if they all look the same. */
function painted(text: string, row: string): string | null {
  const shape = /[^ |│]/u.exec(row)?.[0] ?? ' ';
  const pen = new Pen();
  const symbols = new Set<string>();
  const lines = text.split('\n').map((line) => {
    const shown = shownOf(line);
    let beforeRow = shown.replace(PROMPT, '') === row ? shown.length - row.length : Infinity;
    const kept = line.replace(COMMAND, (command) => (command.endsWith('m') ? command : ''));
    return kept.replace(COMMAND_OR_CHARACTER, (character, codes?: string) => {
      if (codes !== undefined) return pen.obey(codes);
      if (character !== '\f') beforeRow -= character.length;
      if (beforeRow >= 0 || character !== shape) return character;
      const symbol = pen.symbolFor(shape);
      symbols.add(symbol);
      return symbol;
    });
  });
  return symbols.size > 1 ? lines.join('\n') : null;
}

/** The colors that a terminal is set to. */
class Pen {
  private ink = '';
  private paper = '';
  private isInverse = false;
  /** Colors given by number have no names, and are told from the first of them. */
  private firstNumbered?: string;

  obey(command: string): '' {
    const codes = command.split(/[;:]/).map(Number);
    while (codes.length > 0) {
      const code = codes.shift()!;
      if (code === 0) {
        this.ink = '';
        this.paper = '';
        this.isInverse = false;
      } else if (code === 7 || code === 27) this.isInverse = code === 7;
      else if (/^[39]\d$/.test(`${code}`)) this.ink = this.colorOf(code, codes);
      else if (/^(?:4|10)\d$/.test(`${code}`)) this.paper = this.colorOf(code - 10, codes);
    }
    return '';
  }

  symbolFor(shape: string): string {
    const look = this.isInverse ? 'inverse' : this.paper || (shape === ' ' ? '' : this.ink || 'plain');
    return look === '' ? ' ' : String.fromCharCode(FIRST_LOOK + LOOKS.indexOf(look));
  }

  private colorOf(code: number, following: number[]): string {
    if (code !== 38) return code === 90 ? 'gray' : (COLORS[code % 10] ?? '');
    const color = following.splice(0, following[0] === 5 ? 2 : 4).join();
    return color === (this.firstNumbered ??= color) ? 'color1' : 'color2';
  }
}
