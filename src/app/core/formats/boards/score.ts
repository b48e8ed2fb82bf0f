// Notes and programs are full of stars, dashes and digits in rows. This table tells a board from those, and the best
// reading of a board from the others.
import type { Line } from './lines';
import { type Reading, readingsOf, type RowRun, strayIn } from './runs';
import { areEven, isBlock, ROW_NUMBER, SIZE_LINE, type Style, STYLES, widthOf } from './styles';
import { BLANK, type Row, isSolid, isUsuallyDead } from './symbols';

/** What the features look at: a reading's first board, and the text around it. */
interface Evidence extends Reading {
  readonly rows: readonly Row[];
  /** The symbols that the board has, but for the blank. */
  readonly drawn: readonly string[];
  readonly first: Line;
  /** The nearest line of text above the board. */
  readonly above: string;
  /** How many lines with words or numbers the text has outside the reading's runs. */
  readonly prose: number;
  /** How many lines those runs have. */
  readonly covered: number;
}

const HEADING =
  /^\W*(?:\w+ ){0,2}(?:gen(?:eration)?|step|iteration|tick|round|turn|board|grid|world|state|start|result)\b.{0,30}$/i;

const areBits = ({ drawn }: Evidence): boolean =>
  drawn.length > 0 && drawn.every((symbol) => /^(?:[01]|true|false)$/.test(symbol));
const mixedRows = ({ rows }: Evidence): number => new Set(rows.filter((row) => !isSolid(row)).map(String)).size;

const FEATURES: readonly [points: number, holds: (evidence: Evidence) => boolean][] = [
  // The symbols.
  [4, areBits],
  [3, ({ drawn }) => drawn.length === 2 && drawn.filter(isUsuallyDead).length === 1 && !drawn.includes('0')],
  [2, ({ drawn }) => drawn.some(isBlock)],
  [-9, ({ drawn }) => drawn.some((symbol) => /^[[\]{}()<>^/\\`,;]$|^[2-9]/.test(symbol))],
  [
    -9,
    ({ drawn }) =>
      drawn.some((symbol) => /\p{L}{2}/u.test(symbol) && !/^(?:true|alive)$/.test(symbol)) &&
      !drawn.some(isUsuallyDead),
  ],
  [-9, ({ drawn, style }) => drawn.includes('|') && style.kind === 'packed' && !drawn.some(isUsuallyDead)],
  [-3, ({ drawn, style }) => style.kind === 'packed' && drawn.length === 1 && !/[\d.]/.test(drawn[0])],
  // The shape.
  [2, ({ rows }) => areEven(rows)],
  [-3, ({ rows }) => rows.length === 1],
  [2, (evidence) => mixedRows(evidence) >= 2],
  [1, (evidence) => mixedRows(evidence) >= 3],
  [2, (evidence) => mixedRows(evidence) >= 5 && !evidence.pair.includes(BLANK)],
  [-3, (evidence) => evidence.prose > 0 && !areBits(evidence) && isOrnament(evidence)],
  // The setting.
  [2, ({ first, style }) => first.isListed === true || style.wrapping !== 'none'],
  [3, ({ above }) => HEADING.test(above) || SIZE_LINE.test(above)],
  [4, ({ prose }) => prose === 0],
  [2, ({ prose, covered }) => prose < covered],
  [-4, ({ prose, covered }) => prose > covered + 8],
  [-9, ({ prose, covered }) => prose > 4 * covered + 8],
];

const LEAST_SCORE = 4;

/** The reading that scores highest, if any is a board. Of two that are, one that reads more of the text wins. */
export function bestReading(lines: readonly Line[], styles: readonly Style[] = STYLES): Reading | undefined {
  const isProse = lines.map(({ text }) => /[\p{L}\d]/u.test(text) && !/^[ \t]*!/.test(text));
  const allProse = isProse.filter(Boolean).length;
  const scored = styles
    .flatMap((style) => readingsOf(lines, style))
    .filter((reading) => isSound(reading, lines))
    .map((reading) => {
      const indexes = reading.runs.flatMap((run) => run.lines);
      const prose = allProse - indexes.filter((index) => isProse[index]).length;
      const evidence = { ...evidenceOf(reading, lines), prose, covered: indexes.length };
      const score = FEATURES.reduce((sum, [points, holds]) => sum + (holds(evidence) ? points : 0), 0);
      const { rows } = firstBoardOf(reading);
      const damaged = rows.filter((row) => row.length > 0 && strayIn(row, reading.pair, reading.style) !== undefined);
      return { reading, score, height: rows.length - 2 * damaged.length };
    });
  const boards = scored.filter(({ score }) => score >= LEAST_SCORE);
  return boards.sort((a, b) => b.height - a.height || b.score - a.score)[0]?.reading;
}

/** A lone row before a board is a heading or a scrap. */
export function firstBoardOf({ runs }: Reading): RowRun {
  return runs.find(({ rows }) => rows.length > 1) ?? runs[0];
}

/** Rows that are numbered count up by one, blanks that line rows up are cells, and blanks alone are none. */
function isSound(reading: Reading, lines: readonly Line[]): boolean {
  const run = firstBoardOf(reading);
  const numbers = run.lines.slice(0, 3).map((index) => Number(ROW_NUMBER.exec(lines[index].text)?.[1]));
  const countsUp =
    numbers.length > (reading.pair.includes('0') ? 2 : 1) &&
    numbers[0] <= 1 &&
    numbers.every((number, y) => number === numbers[0] + y);
  if (reading.style.wrapping === 'numbers' && !(countsUp && widthOf(run.rows) > 1)) return false;
  const texts = run.lines.slice(0, 100).map((index) => lines[index].text);
  if (reading.style.kind === 'packed' && areEven(texts) && !areEven(run.rows.slice(0, 100))) return false;
  return reading.pair.some((symbol) => symbol !== BLANK) || reading.style.wrapping === 'bars';
}

function evidenceOf(reading: Reading, lines: readonly Line[]): Omit<Evidence, 'prose' | 'covered'> {
  const run = firstBoardOf(reading);
  const rows = run.rows.slice(0, 100);
  const drawn = reading.pair.filter((symbol) => symbol !== BLANK && rows.some((row) => row.includes(symbol)));
  const above = lines.slice(0, run.lines[0]).findLast(({ text }) => /\w/.test(text))?.text ?? '';
  return { ...reading, rows, drawn, first: lines[run.lines[0]], above: above.slice(0, 100) };
}

/** The rows of a banner, a box or a pyramid are their own mirror images, and line up at the left or in the middle. */
function isOrnament({ rows, pair, style }: Evidence): boolean {
  const texts = rows.map((row) => [...row].join('').trimEnd()).filter(Boolean);
  const linesUp = (place: (text: string) => number): boolean => new Set(texts.map(place)).size <= 1;
  const areMirrored = texts.every((text) => text.trim() === [...text.trim()].reverse().join(''));
  const left = (text: string): number => text.search(/\S/);
  return (
    !pair.includes('.') &&
    style.kind !== 'fields' &&
    areMirrored &&
    (linesUp(left) || linesUp((text) => left(text) + text.length))
  );
}
