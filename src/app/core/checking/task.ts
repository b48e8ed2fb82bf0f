import { type Board, boardOfPattern, type Size } from '../formats/boards/board';
import { WhichAlive } from '../formats/boards/symbols';
import { readPattern } from '../formats/read';
import { MAX_BOARD_CELLS, MAX_CHECKED_WORK } from '../limits';
import { withoutMarks } from '../marked';
import { grouped } from '../numbers';
import { Refusal } from '../refusal';
import { type Rule, type TwoStateRule, twoStateRule } from '../rules/rule';
import { type Grid, isGrid, rectOfGrid, type Surface } from '../rules/surface';
import type { World } from '../world';

export const NO_SIZE = 'The start has no size. Give a whole board, dead cells included.';

/** What the students were asked to do. */
export interface Task {
  readonly start: Board;
  readonly grid: Grid;
  readonly rule: TwoStateRule;
  readonly generations: number;
}

export interface StartOptions {
  readonly rule?: Rule;
  /** Counts only where either of the board's symbols could be the live one. */
  readonly alive?: string;
  /** Changes the grid, which is the file's own or else a torus of the board's size. */
  readonly adjust?: (grid: Grid) => Surface;
}

/** Reads a start board, or any pattern that has a size. */
export function readStart(
  input: Uint8Array | string,
  { rule, alive, adjust }: StartOptions = {},
): { world: World; notices: string[] } {
  const surface = (fromFile: Surface, size?: Size): Surface => {
    const grid = isGrid(fromFile)
      ? fromFile
      : size && { edges: 'torus' as const, columns: size.columns, rows: size.rows };
    if (!grid) throw new Refusal(NO_SIZE);
    return adjust?.(grid) ?? grid;
  };
  const read = (symbol?: string): ReturnType<typeof readStart> => {
    const { world, notices } = readPattern(input, { rule, surface, alive: symbol });
    return { world: withoutMarks(world), notices };
  };
  try {
    return read();
  } catch (error) {
    if (error instanceof WhichAlive && alive !== undefined) return read(alive);
    throw error;
  }
}

/** The task of taking a world so many generations on. One that is past the limits is refused. */
export function taskOf({ rule, surface, pattern }: World, generations: bigint): Task {
  const grid = checkedGrid(surface);
  const most = Math.floor(MAX_CHECKED_WORK / (grid.columns * grid.rows));
  if (generations > most) {
    throw new Refusal(
      `On a ${grid.columns}×${grid.rows} board, answers are checked up to the limit of ${grouped(most)} generations.`,
    );
  }
  return {
    start: boardOfPattern(pattern, rectOfGrid(grid)),
    grid,
    rule: twoStateRule(rule, 'Checking answers'),
    generations: Number(generations),
  };
}

/** The surface, if an exercise can be set on it. */
export function checkedGrid(surface: Surface): Grid {
  if (!isGrid(surface)) throw new Refusal('An exercise needs a bounded grid, not the infinite plane.');
  if (surface.columns * surface.rows > MAX_BOARD_CELLS) {
    throw new Refusal(
      `A board of ${surface.columns}×${surface.rows} is past the limit of ${grouped(MAX_BOARD_CELLS)} cells for an exercise.`,
    );
  }
  return surface;
}
