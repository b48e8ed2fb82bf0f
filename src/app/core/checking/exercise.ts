import { type Board, sameBoard } from '../formats/boards/board';
import { crc32 } from '../formats/crc32';
import { seededRandom } from '../random';
import { Refusal } from '../refusal';
import { countsOf, range, type TwoStateRule } from '../rules/rule';
import type { Grid } from '../rules/surface';
import { variantsOf } from './mistakes';
import { ruleOfOneStep, SITUATIONS, situationsIn } from './other-rules';
import { nextBoard, type StudentProgram } from './step';

export const DEFAULT_EXERCISE_SIZE = { columns: 20, rows: 15 };

const DENSITY = 0.35;
const BOARDS_TRIED = 200;
const PATCHES_TRIED = 300;

/** The cells of all the boards that are tried, so that a large one is refused soon. */
const MOST_CELLS_TRIED = 2_000_000;

/**
 * A start board on which each usual mistake gives its own wrong board after one generation. It has a dead and a live
 * cell with every number of neighbors, so that any other rule shows too. One seed always gives one board.
 */
export function exerciseBoard(grid: Grid, rule: TwoStateRule, seed: string): Board {
  const right = { grid, rule };
  const random = seededRandom(crc32(new TextEncoder().encode(seed)));
  const { columns, rows } = grid;
  for (let tried = 0; tried < BOARDS_TRIED && tried * columns * rows < MOST_CELLS_TRIED; tried++) {
    const cells = new Uint8Array(columns * rows).map(() => Number(random() < DENSITY * 2 ** 32));
    const board = withEverySituation(right, { columns, rows, cells }, random);
    if (board && tellsMistakesApart(right, board)) return board;
  }
  throw new Refusal(
    `No board of ${columns}×${rows} was found that shows every mistake under ${rule.notation}. Try a larger size or another rule.`,
  );
}

export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

/**
 * A random board seldom has a cell with eight neighbors. Small patches with the missing counts are added, where they
 * remove no other count.
 */
function withEverySituation(right: StudentProgram, board: Board, random: () => number): Board | null {
  const missingFrom = (other: Board): number[] => {
    const present = new Set(situationsIn(right, other));
    return range(0, SITUATIONS - 1).filter((situation) => !present.has(situation));
  };
  if (board.columns < 3 || board.rows < 3) return null;
  let missing = missingFrom(board);
  for (let tried = 0; tried < PATCHES_TRIED && missing.length > 0; tried++) {
    const patched = withPatch(board, missing[random() % missing.length], random);
    const stillMissing = missingFrom(patched);
    if (stillMissing.length <= missing.length) {
      board = patched;
      missing = stillMissing;
    }
  }
  return missing.length === 0 ? board : null;
}

function withPatch(board: Board, situation: number, random: () => number): Board {
  const { columns, rows } = board;
  const cells = board.cells.slice();
  const center = (1 + (random() % (rows - 2))) * columns + 1 + (random() % (columns - 2));
  const around = [-columns - 1, -columns, -columns + 1, -1, 1, columns - 1, columns, columns + 1];
  for (let placed = 0; around.length > 0; placed++) {
    cells[center + around.splice(random() % around.length, 1)[0]] = Number(placed < situation % 9);
  }
  cells[center] = Number(situation >= 9);
  return { columns, rows, cells };
}

function tellsMistakesApart(right: StudentProgram, board: Board): boolean {
  const variants = variantsOf(right);
  const printed = [nextBoard(right, board), ...variants.map(({ prints }) => prints(board, 1))];
  if (printed.some((one, at) => printed.slice(0, at).some((other) => sameBoard(one, other)))) return false;
  // Counting the cell itself is another rule on any board, and so is running no generation at all.
  const findRule = ruleOfOneStep(right, board);
  const passesForRule = ({ mistake }: { mistake: string }, at: number): boolean =>
    mistake !== 'counts-itself' && printed[at + 1] !== board && findRule(printed[at + 1]) !== null;
  return !countsOf(right.rule) || !variants.some(passesForRule);
}
