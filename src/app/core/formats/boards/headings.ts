// What stands above a board and could pass for its first rows: a size, a generation's number, a ruled line, a title.
import type { Size } from './board';
import type { Chooser } from './choose';
import type { Line, Lines } from './lines';
import { endOf, type Run } from './runs';
import { widthOf } from './spacing';
import { BLANK, isSolid } from './symbols';

const NUMBERS = /^[ \t]*(0|[1-9]\d{0,4})(?:(?:[ \t]+| ?[,;x×] ?)([1-9]\d{0,4}))?[ \t,;]*$/;
const LONGEST_GENERATION = 3;

/** A run under one or two lines of numbers. */
export interface Numbered {
  readonly run: Run;
  /** Where the numbers start. */
  readonly at: number;
  readonly numbers: readonly number[];
}

/** The run below a line, if that line is a size, half of one, or the number of a generation. */
export function runUnderNumbers(lines: Lines, chooser: Chooser, index: number, expected?: Size): Numbered | undefined {
  const first = numbersOn(lines.at(index));
  if (first.length === 0) return undefined;
  const second = numbersOn(lines.at(index + 1));
  const under = (numbers: number[], top: number): Numbered | undefined => {
    const run = runBelow(lines, chooser, top, numbers, expected);
    return run && { run, at: lines.at(index)!.at, numbers };
  };
  return (
    (first.length === 1 && second.length === 1 ? under([...first, ...second], index + 2) : undefined) ??
    under(first, index + 1)
  );
}

function numbersOn(line: Line | undefined): number[] {
  const [, ...numbers] = NUMBERS.exec(line?.text ?? '') ?? [];
  return numbers.filter(Boolean).map(Number);
}

function runBelow(lines: Lines, chooser: Chooser, top: number, numbers: number[], expected?: Size): Run | undefined {
  const [heading, firstRow] = [lines.at(top - 1)!, lines.at(top)];
  if (!firstRow || (firstRow.text.length === heading.text.length && numbersOn(firstRow).length > 0)) return undefined;
  const [a, b = a] = numbers;
  const sizes = [
    { rows: a, columns: b },
    { rows: b, columns: a },
  ];
  for (const size of numbers.length === 2 ? sizes : []) {
    const trimmed = chooser.trimmedRunAt(top, size);
    if (trimmed && widthOf(trimmed.rows) <= size.columns) return trimmed;
  }
  const isGeneration = ({ text }: Line): boolean =>
    text.length <= LONGEST_GENERATION && /^\d+$/.test(text) && 2 * text.length < firstRow.text.length;
  // The next board's numbers may follow without a blank line.
  const run = chooser.runAt(
    top,
    expected,
    (line) => line.text === heading.text || (isGeneration(heading) && isGeneration(line)),
  );
  if (!run || run.rows.length < 2) return undefined;
  const size = sizes.find(({ rows, columns }) => rows === run.rows.length && columns === widthOf(run.rows));
  const couldBeRow = !/[2-9]/.test(heading.text) && run.symbols.some((symbol) => /^[01]$/.test(symbol));
  return size || !couldBeRow || isGeneration(heading) ? { ...run, size: expected ?? size } : undefined;
}

/** The run without a ruled line or a spreadsheet's title, which fit it until the board's own second symbol turned up. */
export function withoutTitle(run: Run, chooser: Chooser): Run {
  const { rows, lines, size } = run;
  if (rows.length > 1 && hasTitle(run)) return chooser.runAt(lines[1], size) ?? run;
  const changesAt = rows.every(isSolid) ? rows.findIndex((row) => row[0] !== rows[0][0]) : -1;
  const rest = changesAt > 0 ? chooser.runAt(lines[changesAt], size) : null;
  const rulesDots = /^[-=_~]$/.test(rows[0][0]) && rows[changesAt]?.[0] === '.';
  return rest && (endOf(rest) > endOf(run) || rulesDots) ? rest : run;
}

/** Whether the first row is one word in one field, which no other row has. */
function hasTitle({ style, rows }: Run): boolean {
  if (style.kind !== 'fields' || typeof rows[0] === 'string') return false;
  const [word, ...others] = rows[0].filter((cell) => cell !== BLANK);
  return others.length === 0 && rows.every((row, y) => y === 0 || ![...row].includes(word));
}
