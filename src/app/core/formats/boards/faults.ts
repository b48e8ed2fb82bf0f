// What makes a board unreadable: rows of digits that differ in length, or a stray symbol that would cut it in two.
import { counted } from '../../numbers';
import { characterAt } from '../text';
import { isBlank, type Line, type Lines } from './lines';
import { contentOf, endOf, type Run } from './runs';
import { arePlaintext, BLANK, nameOf, symbolOf, UNKNOWN } from './symbols';

export interface Fault {
  /** Where its line starts. */
  readonly at: number;
  readonly message: string;
}

const MOST_BLANK_ROWS = 20;

export function faultOf(run: Run, lines: Lines): Fault | undefined {
  return damagedRowBeside(run, lines) ?? unevenRow(run, lines);
}

function unevenRow({ style, symbols, rows, lines: indexes }: Run, lines: Lines): Fault | undefined {
  const isPicture =
    style.kind === 'spaces' || (style.kind !== 'list' && !symbols.some((symbol) => /^\w\w|\d/.test(symbol)));
  // Spreadsheets may leave out the empty fields at a row's end.
  const leavesOutEnds = style.kind === 'fields' && symbols.includes(BLANK) && !symbols.includes('0');
  if (isPicture || leavesOutEnds) return undefined;
  const usual = rows.length > 2 && rows[1].length === rows[2].length ? rows[1].length : rows[0].length;
  const odd = rows.findIndex(({ length }) => length !== usual && length > 0);
  if (odd < 0) return undefined;
  return {
    at: lines.at(indexes[odd])!.at,
    message: `This row has ${counted(rows[odd].length, 'cell')}, but the others have ${usual}.`,
  };
}

/** A line beside a run that is mostly its cells is a row with a mistake in it, and not prose to skip. */
function damagedRowBeside(run: Run, lines: Lines): Fault | undefined {
  const isPlaintext = arePlaintext(run.symbols) && !run.isFramed && !run.isNumbered && run.style.kind !== 'list';
  for (const [neighbor, direction] of [
    [run.lines[0] - 1, -1],
    [endOf(run), 1],
  ]) {
    let index = neighbor;
    while (isPlaintext && Math.abs(index - neighbor) < MOST_BLANK_ROWS && lines.at(index) && isBlank(lines.at(index)!))
      index += direction;
    const line = lines.at(index);
    const stray =
      line &&
      ((isPlaintext && strayInPlaintext(line.text)) || (index === neighbor && strayIn(line, run, direction > 0)));
    if (!stray) continue;
    const cells = isPlaintext ? 'dots, O or *' : run.symbols.map((symbol) => `"${nameOf(symbol)}"`).join(' or ');
    if (stray === UNKNOWN) return { at: line.at, message: `A field is not a cell. The cells are ${cells}.` };
    const shown = stray.length > 1 ? `"${stray}"` : characterAt(stray, 0);
    return { at: line.at, message: `${shown} does not belong in a row of cells, which are ${cells}.` };
  }
  return undefined;
}

function strayIn(
  line: Line,
  { style, symbols, rows, isFramed, isNumbered }: Run,
  isBelow: boolean,
): string | undefined {
  const content = contentOf(line, isNumbered);
  const masked =
    style.kind === 'fields'
      ? content.text.replace(/[^,;|│\t]+/g, (field) => (symbolOf(field) ? field : UNKNOWN))
      : content.text;
  const cells = [...(style.cut(masked, line) ?? [])];
  if (content.isFramed !== isFramed || cells.length !== rows[0].length) return undefined;
  const drawn = cells.filter((cell) => cell !== BLANK);
  const strays = drawn.filter((cell) => !symbols.includes(cell));
  const areNumbers = [...drawn, ...symbols].every((cell) => /^[\d ]+$/.test(cell));
  const numbersColumns =
    !isBelow && areNumbers && drawn.every((cell, x) => (Number(cell) - Number(drawn[0]) - x) % 10 === 0);
  const isRow = line.row !== undefined || (isBelow && areNumbers) || drawn.length >= 3 * strays.length;
  return isRow && !numbersColumns ? strays[0] : undefined;
}

/** Its rows may have any length, so the line's first word has to decide. */
function strayInPlaintext(text: string): string | undefined {
  const [word, next] = text.trim().slice(0, 1000).split(/\s+/, 2);
  const isMostlyCells = word.length >= 3 * Math.max(1, word.match(/[^.…oO*X]/g)?.length ?? 0);
  const looksLikeRow = next === undefined ? /[.O*]/.test(word) : word.includes('.') && /[O*]/.test(word);
  const isRow = isMostlyCells && looksLikeRow && !/^(?:[#!]|[A-Z][a-z])/.test(word);
  return isRow ? /[^.…oO*X \t]/u.exec(text)?.[0] : undefined;
}
