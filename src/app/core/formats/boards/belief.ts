// Notes and programs are full of stars, dashes and digits in rows. This tells a board from those, and a damaged row
// from the prose beside a board.
import { isBlank, type Line, type Lines, BREAK } from './lines';
import { contentOf, endOf, isRectangle, type Run } from './runs';
import { arePlaintext, BLANK, isSolid, isUsuallyDead, type Row } from './symbols';

const HEADING =
  /^\W*(?:\w+ ){0,2}(?:gen(?:eration)?|step|iteration|tick|round|turn|board|grid|world|state|start|result)\b.{0,30}$/i;

/** Whether a run is a board, by its own look or else by standing alone or under a heading. */
export function isBelievable(run: Run, lines: Lines): boolean {
  const { rows, symbols, style } = run;
  const drawn = symbols.filter((symbol) => symbol !== BLANK);
  if (drawn.length === 0) return run.isFramed || (style.kind !== 'spaces' && rows.length > 1 && isRectangle(rows));
  if (looksLikeBoard(run, lines)) return true;
  const before = textsBeside(lines, run.lines[0] - 1, -1);
  const [after] = textsBeside(lines, endOf(run), 1);
  const isDigits = drawn.every((symbol) => /^(?:[01]|true|false)$/.test(symbol));
  if (before.length === 0 && after === undefined) {
    const hasBothKinds = drawn.length === 2 && drawn.filter(isUsuallyDead).length === 1 && rows[0].length > 2;
    return rows.length > 1 || arePlaintext(symbols) || isDigits || (hasBothKinds && !/[\w=]/.test(drawn.join('')));
  }
  if (!rows.some((row, y) => y > 0 && row.length > 0 && rows[y - 1].length > 0)) return false;
  if (!isDigits && /\d/.test(drawn.join(''))) return false;
  const isLast =
    after === undefined || [...after].every((character) => character === BLANK || symbols.includes(character));
  return run.isFramed || style.kind === 'list' || HEADING.test(before[0] ?? '') || (before.length <= 1 && isLast);
}

function looksLikeBoard({ rows, symbols, style, lines: [first] }: Run, lines: Lines): boolean {
  const live = symbols.filter((symbol) => !isUsuallyDead(symbol));
  if (live.length > 0 && arePlaintext(symbols)) {
    const isLexicon = lines.at(first)!.text.startsWith('\t');
    const hasLetters = live.some((symbol) => symbol !== '*');
    if (rows.length === 1) return isLexicon || (hasLetters && (symbols.includes('.') || /^OO+$/.test(String(rows[0]))));
    if (isLexicon || hasLetters || symbols.includes('.')) return true;
  }
  if (rows.length === 1 || rows.every((row) => row.length < 2)) return false;
  if (symbols.includes('0') && symbols.includes('1')) return true;
  if (style.kind === 'spaces') return !isOrnament(rows);
  const varies = rows.some((row) => String(row) !== String(rows[0]));
  const isUsual = symbols.includes('.') && live.length === 1;
  return isRectangle(rows)
    ? symbols.length > 1 && (isUsual || (varies && (style.kind !== 'packed' || !rows.every(isSolid))))
    : isUsual && varies && rows.length > 2;
}

/** Banners, boxes, stairs and pyramids: each row is its own mirror image, and they line up at the left or the middle. */
function isOrnament(rows: readonly Row[]): boolean {
  const texts = rows.map((row) => [...row].join('').trimEnd()).filter((text) => text !== '');
  const indentOf = (text: string): number => text.search(/\S/);
  const lineUp = (measure: (text: string) => number): boolean =>
    texts.every((text) => measure(text) === measure(texts[0]));
  const areMirrored = texts.every((text) => text.trim() === [...text.trim()].reverse().join(''));
  return areMirrored && (lineUp(indentOf) || lineUp((text) => indentOf(text) + text.length));
}

/** The nearest two lines of text in one direction, less comments, sizes and the brackets of lists. */
function textsBeside(lines: Lines, from: number, direction: 1 | -1): string[] {
  const texts: string[] = [];
  for (
    let index = from, line;
    texts.length < 2 && Math.abs(index - from) < 100 && (line = lines.at(index));
    index += direction
  ) {
    const isSize = direction < 0 && /^[\d\s,x×]+$/.test(line.text) && line.text.length < 12;
    if (!isSize && line.text !== BREAK && !/^[ \t]*!|^[\s[\]{}(),;]*$/.test(line.text))
      texts.push(line.text.slice(0, 200).trim());
  }
  return texts;
}

/** A line beside a run that is mostly its cells is a row with a mistake in it. This gives the line and the stray symbol. */
export function damagedRowBeside(run: Run, lines: Lines): [Line, string] | undefined {
  let above = run.lines[0] - 1;
  let below = endOf(run);
  if (arePlaintext(run.symbols)) {
    while (above >= 0 && isBlank(lines.at(above)!)) above--;
    while (lines.at(below) && isBlank(lines.at(below)!)) below++;
  }
  for (const index of [above, below]) {
    const line = lines.at(index);
    const stray = line && strayIn(line, run, index === run.lines[0] - 1 || index === endOf(run));
    if (stray) return [line, stray];
  }
  return undefined;
}

function strayIn(line: Line, run: Run, touches: boolean): string | undefined {
  const { text, isFramed } = contentOf(line, run.isNumbered);
  if (isFramed !== run.isFramed) return undefined;
  if (arePlaintext(run.symbols) && !isFramed && !line.row) {
    const stray = strayInPlaintext(text);
    if (stray || !touches) return stray;
  }
  const cells = [
    ...((run.style.kind === 'fields'
      ? run.style.cut(
          text.replace(/[^\s,;|│]{2,}/g, (word) => (run.symbols.includes(word.toLowerCase()) ? word : '?')),
          line,
        )
      : run.style.cut(text, line)) ?? []),
  ];
  const strays = cells.filter((cell) => cell !== BLANK && !run.symbols.includes(cell));
  const numbersColumns =
    cells.length > 2 &&
    cells.every((cell, x) => Number(cell) === (Number(cells[0]) + x) % (run.style.kind === 'packed' ? 10 : Infinity));
  if (numbersColumns || cells.length !== run.rows[0].length) return undefined;
  const ownCells = cells.filter((cell) => cell !== BLANK).length - strays.length;
  return line.row || ownCells >= 2 * strays.length ? strays[0] : undefined;
}

/** Its rows may have any length, so the line's first word has to decide. */
function strayInPlaintext(text: string): string | undefined {
  const [word, next] = text.trim().slice(0, 1000).split(/\s+/, 2);
  const isMostlyCells = word.length >= 3 * Math.max(1, word.match(/[^.…oO*X]/g)?.length ?? 0);
  const looksLikeRow = next === undefined ? /[.O*]/.test(word) : word.includes('.') && /[O*]/.test(word);
  const isRow = isMostlyCells && looksLikeRow && !/^(?:[#!]|[A-Z][a-z])/.test(word);
  return isRow ? /[^.…oO*X \t]/u.exec(text)?.[0] : undefined;
}
