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
  /^\W*(?:\w+ ){0,2}(?:gen(?:eration)?|step|iteration|tick|round|turn|board|grid|world|state|start|result|game of life)\b.{0,30}$/i;

/** A line that ends in a colon, or a question with its answer. */
const INTRODUCTION = /[:?] ?\d*$/;
const FEW_LINES = 8;

const areBits = ({ drawn }: Evidence): boolean =>
  drawn.length > 0 && drawn.every((symbol) => /^(?:[01]|true|false)$/.test(symbol));
const mixedRows = ({ rows }: Evidence): number => new Set(rows.filter((row) => !isSolid(row)).map(String)).size;

const isWord = (symbol: string): boolean => /\p{L}{2}/u.test(symbol) && !/^(?:true|alive)$/.test(symbol);
const hasDeadSymbol = ({ drawn }: Evidence): boolean => drawn.some(isUsuallyDead);
const isPadded = ({ rows, style }: Evidence): boolean =>
  style.kind === 'spaces' &&
  rows.length > 2 &&
  rows[0].length > 2 &&
  areEven(rows) &&
  rows.some((row) => row.at(-1) === BLANK);
const hasUnevenIndents = ({ rows, style }: Evidence): boolean =>
  style.kind === 'spaces' &&
  rows.length > 2 &&
  rows.some((row) => row[0] === BLANK) &&
  rows.some((row) => row.length > 1 && row[0] !== BLANK);
const isIntroduced = ({ above, prose, rows }: Evidence): boolean =>
  prose <= FEW_LINES && widthOf(rows) > 1 && INTRODUCTION.test(above);

const FEATURES: Record<string, [points: number, holds: (evidence: Evidence) => boolean]> = {
  'zeros and ones': [4, areBits],
  'one live and one dead symbol': [
    3,
    ({ drawn }) => drawn.length === 2 && drawn.filter(isUsuallyDead).length === 1 && !drawn.includes('0'),
  ],
  'blocks or colors': [2, ({ drawn }) => drawn.some(isBlock)],
  'brackets, slashes or digits past 1': [
    -9,
    ({ drawn }) => drawn.some((symbol) => /^[[\]{}()<>^/\\`,;]$|^[2-9]/.test(symbol)),
  ],
  'ordinary words': [-9, (evidence) => evidence.drawn.some(isWord) && !hasDeadSymbol(evidence)],
  'the bars of a table': [
    -9,
    (evidence) => evidence.drawn.includes('|') && evidence.style.kind === 'packed' && !hasDeadSymbol(evidence),
  ],
  'one symbol, repeated': [
    -3,
    ({ drawn, style }) => style.kind === 'packed' && drawn.length === 1 && !/[\d.]/.test(drawn[0]),
  ],

  'rows of one length': [2, ({ rows }) => areEven(rows)],
  'rows filled up with blanks': [3, isPadded],
  'uneven indents in a short text': [2, (evidence) => evidence.prose <= FEW_LINES && hasUnevenIndents(evidence)],
  'a single row': [-3, ({ rows }) => rows.length === 1],
  'bullets or comment signs in one column': [
    -9,
    (evidence) => evidence.prose > 0 && evidence.drawn.length === 1 && widthOf(evidence.rows) === 1,
  ],
  'two different rows': [2, (evidence) => mixedRows(evidence) >= 2],
  'three different rows': [1, (evidence) => mixedRows(evidence) >= 3],
  'five different rows, with no blanks': [2, (evidence) => mixedRows(evidence) >= 5 && !evidence.pair.includes(BLANK)],
  'an ornament among text': [-3, (evidence) => evidence.prose > 0 && !areBits(evidence) && isOrnament(evidence)],

  'a list, a frame or row numbers': [2, ({ first, style }) => first.isListed === true || style.wrapping !== 'none'],
  'a heading or a size above': [3, ({ above }) => HEADING.test(above) || SIZE_LINE.test(above)],
  'a sentence or a prompt that leads to it': [2, isIntroduced],
  'no other text': [4, ({ prose }) => prose === 0],
  'less text than board': [2, ({ prose, covered }) => prose < covered],
  'more text than board': [-4, ({ prose, covered }) => prose > covered + FEW_LINES],
  'far more text than board': [-9, ({ prose, covered }) => prose > 4 * covered + FEW_LINES],
};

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
      const score = Object.values(FEATURES).reduce((sum, [points, holds]) => sum + (holds(evidence) ? points : 0), 0);
      const { rows } = firstBoardOf(reading);
      const damaged = rows.filter((row) => row.length > 0 && strayIn(row, reading.pair, reading.style) !== undefined);
      return { reading, score, height: rows.length - 2 * damaged.length };
    });
  const boards = scored.filter(({ score }) => score >= LEAST_SCORE);
  const first = boards.filter(({ reading }) => !boards.some((other) => comesAfter(reading, other.reading)));
  return first.sort((a, b) => b.height - a.height || b.score - a.score)[0]?.reading;
}

/** Whether a reading passes over an earlier board of the same symbols. */
function comesAfter(reading: Reading, other: Reading): boolean {
  const { lines } = firstBoardOf(other);
  const hasSameSymbols = other.pair.length === 2 && other.pair.every((symbol) => reading.pair.includes(symbol));
  return hasSameSymbols && lines.length > 2 && lines.at(-1)! < firstBoardOf(reading).lines[0];
}

/** A lone row before a board is a heading or a scrap. */
export function firstBoardOf({ runs }: Reading): RowRun {
  return runs.find(({ rows }) => rows.length > 1) ?? runs[0];
}

/** Rows that are numbered count up by one, blanks that line rows up are cells, `**` beside `*` is two cells, and blanks alone are none. */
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
  const [one, other] = reading.pair;
  if (other === one + one) return false;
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
    !pair.includes('0') &&
    style.kind !== 'fields' &&
    areMirrored &&
    (linesUp(left) || linesUp((text) => left(text) + text.length))
  );
}
