import { type Point, Rect } from '../geometry';
import { boundsOf, translated, type Pattern } from '../pattern/pattern';
import { hasManyStates } from '../rules/families';
import { checkSurface } from '../rules/rule-on-surface';
import { rectOfGrid, type Grid } from '../rules/surface';
import { readProse } from './comments';
import type { Format } from './format';
import type { PatternFile } from './pattern-file';
import { readStateRuns } from './state-runs';

const SIGNATURE = /^[ \t]*#MCell\b/im;

/** MCell's families whose rules are spelled as ours are. */
const GAMES = ['life', 'generations', 'larger than life'];

/** Its letters for states past X, where RLE has p to y. */
const MCELL_PREFIXES = 'abcdefghij';

export const MCELL: Format = {
  name: 'MCell',
  signs: { signature: [({ text }) => text.search(SIGNATURE)] },
  read: readMCell,
};

/** Every line is a `#KEYWORD` and its value. The `#L` lines are the cells, as RLE. */
function readMCell(file: PatternFile): Pattern {
  const lines = (keyword: string): RegExp => new RegExp(`^[ \\t]*#${keyword}(?![a-z])[ \\t]?(.*)`, 'gim');
  const field = (keyword: string): { value: string; at: number } | null => {
    const match = lines(keyword).exec(file.text);
    return match && { value: match[1].trim(), at: match.index };
  };
  const [game, golly, board] = ['GAME', 'GOLLY', 'BOARD'].map(field);
  if (game && !golly && !GAMES.includes(game.value.toLowerCase())) {
    throw file.refusal(
      game.at,
      `This is a pattern of MCell's "${game.value.slice(0, 60)}" rules, which Vivarium does not run.`,
    );
  }
  const rule = golly ?? field('RULE');
  if (rule) file.setRule(rule.value, rule.at);
  const wraps = (field('WRAP')?.value ?? '0') !== '0';
  const grid = board && !file.surface ? gridOf(file, board, wraps) : null;
  file.surface ??= grid;
  readProse(file, Array.from(file.text.matchAll(lines('D')), ([, text]) => text).join('\n'));
  // Blanks in the place of all else keep each cell's index, for messages.
  const cells = file.text.replace(/^[ \t]*#(?:L(?![a-z])|.*)/gim, (other) => ' '.repeat(other.length));
  const dialect = { prefixes: MCELL_PREFIXES, areColors: !hasManyStates(file.ruleInForce) };
  const { pattern } = readStateRuns(file, cells, 0, dialect);
  const bounds = boundsOf(pattern);
  if (!bounds) return pattern;
  file.size = { width: bounds.x + bounds.width, height: bounds.y + bounds.height };
  if (!grid) return pattern;
  file.position = cornerOn(grid, bounds);
  return translated(pattern, file.position.x, file.position.y);
}

/** As in Golly and MCell, the spare room is halved, and an odd column or row of it lies to the left or above. */
function cornerOn(grid: Grid, cells: Rect): Point {
  const { x, y, width, height } = rectOfGrid(grid);
  return { x: x + (width + 1n - cells.width) / 2n, y: y + (height + 1n - cells.height) / 2n };
}

function gridOf(file: PatternFile, board: { value: string; at: number }, wraps: boolean): Grid {
  const [, columns, rows] = /^(\d+) *x *(\d+)$/i.exec(board.value) ?? [];
  if (!columns) throw file.refusal(board.at, '#BOARD gives columns and rows, like 80x50.');
  const grid: Grid = { edges: wraps ? 'torus' : 'walls', columns: Number(columns), rows: Number(rows) };
  file.checkLine(board.at, () => checkSurface(grid));
  return grid;
}
