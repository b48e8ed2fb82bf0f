// Notes and programs are full of stars, dashes and digits in rows. This tells a board from those.
import { BREAK, type Lines } from './lines';
import { endOf, isRectangle, type Run } from './runs';
import { arePlaintext, BLANK, isSolid, isUsuallyDead, type Row } from './symbols';

const HEADING =
  /^\W*(?:\w+ ){0,2}(?:gen(?:eration)?|step|iteration|tick|round|turn|board|grid|world|state|start|result)\b.{0,30}$/i;

/** Comments, brackets, fences and ruled lines. */
const NO_PROSE = /^[ \t]*!|^[\s[\]{}(),;`]*$|^[-=]{3,}$/;
const SIZE = /^[\d\s,x×]{1,11}$/;
const FARTHEST_PROSE = 100;

/** Whether a run is a board: by its own look, or else because it stands alone or under a heading. */
export function isBelievable(run: Run, lines: Lines): boolean {
  const { rows, symbols, style, isFramed } = run;
  const drawn = symbols.filter((symbol) => symbol !== BLANK);
  if (drawn.length === 0) return rows.length > 1 && (isFramed || (style.kind !== 'spaces' && isRectangle(rows)));
  const areBits = drawn.every((symbol) => /^(?:[01]|true|false)$/.test(symbol));
  const isColumnOfNumbers = !areBits && rows[0].length === 1 && /\d/.test(drawn.join(''));
  if (isColumnOfNumbers || drawn.some((symbol) => /^[[\]{}()]$/.test(symbol))) return false;
  if (looksLikePlaintext(run, lines) || looksLikeBoard(run)) return true;

  const before = proseBeside(lines, run.lines[0] - 1, -1);
  const [after] = proseBeside(lines, endOf(run), 1);
  if (before.length === 0 && after === undefined) {
    const hasBothKinds = drawn.length === 2 && drawn.filter(isUsuallyDead).length === 1 && rows[0].length > 2;
    return rows.length > 1 || arePlaintext(symbols) || areBits || (hasBothKinds && !/[\w=]/.test(drawn.join('')));
  }
  if (!rows.some((row, y) => y > 0 && row.length > 0 && rows[y - 1].length > 0)) return false;
  if (isFramed || style.kind === 'list' || HEADING.test(before[0] ?? '')) return true;
  const isBanner = symbols.length === 1 && !areBits && rows.every(({ length }) => length > 2);
  const endsText =
    after === undefined || [...after].every((character) => character === BLANK || symbols.includes(character));
  return before.length <= 1 && endsText && !isBanner;
}

/** A lone row of stars is a ruled line, unless it is indented as in the Life Lexicon. */
function looksLikePlaintext({ rows, symbols, lines: [first] }: Run, lines: Lines): boolean {
  const live = symbols.filter((symbol) => !isUsuallyDead(symbol));
  if (live.length === 0 || !arePlaintext(symbols)) return false;
  if (lines.at(first)!.text.startsWith('\t')) return true;
  const [hasLetters, hasDots] = [live.some((symbol) => symbol !== '*'), symbols.includes('.')];
  return rows.length > 1 ? hasLetters || hasDots : hasLetters && (hasDots || /^OO+$/.test(String(rows[0])));
}

function looksLikeBoard({ rows, symbols, style }: Run): boolean {
  if (rows.length === 1 || symbols.length === 1 || rows.every(({ length }) => length < 2)) return false;
  if (symbols.includes('0') && symbols.includes('1')) return true;
  if (style.kind === 'spaces') return !isOrnament(rows);
  const varies = rows.some((row) => String(row) !== String(rows[0]));
  const isOnDots = symbols.includes('.') && !symbols.every(isUsuallyDead);
  if (!isRectangle(rows)) return isOnDots && varies && rows.length > 2;
  return isOnDots || (varies && (style.kind !== 'packed' || !rows.every(isSolid)));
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

/** The nearest two lines of prose in one direction. */
function proseBeside(lines: Lines, from: number, direction: 1 | -1): string[] {
  const texts: string[] = [];
  for (let distance = 0; distance < FARTHEST_PROSE && texts.length < 2; distance++) {
    const text = lines.at(from + direction * distance)?.text.slice(0, 200);
    if (text === undefined) break;
    if (text !== BREAK && !NO_PROSE.test(text) && !(direction < 0 && SIZE.test(text))) texts.push(text.trim());
  }
  return texts;
}
