import { type Board, transposed } from '../formats/boards/board';
import { bitCount, CENTER, countsOf, MASKS, type TwoStateRule, ruleFrom } from '../rules/rule';
import type { GridEdges } from '../rules/surface';
import { boardAfter, type StudentProgram } from './step';

export type Mistake =
  | 'unreadable'
  | 'in-place'
  | 'counts-itself'
  | 'four-neighbors'
  | 'edges'
  | 'negative-wrap'
  | 'row-wrap'
  | 'generation'
  | 'transposed'
  | 'rule';

export interface Diagnosis {
  readonly mistake: Mistake;
  readonly advice: string;
}

/** One wrong program, and what it prints for a board that it should take so many generations on. */
export interface Variant extends Diagnosis {
  prints(board: Board, generations: number): Board;
}

export const USUAL_EDGES = {
  torus: 'joins left to right and top to bottom',
  walls: 'takes everything outside the grid for dead',
  'cylinder-x': 'joins left to right only',
  'cylinder-y': 'joins top to bottom only',
  frozen: 'leaves the outermost ring of cells as it is',
} satisfies Partial<Record<GridEdges, string>>;

export type UsualEdges = keyof typeof USUAL_EDGES;

export const CHECK_THE_LOOP = 'The start is generation 0, so check where the loop starts and ends.';
export const TRANSPOSED =
  'The program prints rows as columns. Check the order of the two indexes, in reading and in printing.';

/** The usual mistakes in a right program, in the order in which they are tried. Other rules are too many to list here. */
export function variantsOf(right: StudentProgram): Variant[] {
  const { grid, rule } = right;
  const { columns, rows } = grid;
  const variant = (mistake: Mistake, changes: Partial<StudentProgram>, advice: string): Variant => {
    const program = { ...right, ...changes };
    return { mistake, advice, prints: (board, generations) => boardAfter(program, board, generations) };
  };
  const unfrozen = { ...grid, edges: 'walls' } as const;
  const asked = USUAL_EDGES[grid.edges as UsualEdges] ?? `runs on a grid of the kind "${grid.edges}"`;
  const counting = (mistake: Mistake, mask: number, advice: string): Variant[] => {
    const wrong = countingUnder(mask, rule);
    return wrong ? [variant(mistake, { rule: wrong }, advice)] : [];
  };
  return [
    ...(['by rows', 'by columns'] as const).map((inPlace) =>
      variant(
        'in-place',
        { inPlace },
        'The program changes cells while it is still reading them. Write each generation into a second grid.',
      ),
    ),
    ...counting(
      'counts-itself',
      MASKS[rule.neighborhood] | CENTER,
      'The program counts each cell among its own neighbors. Skip the offset (0, 0).',
    ),
    ...counting(
      'four-neighbors',
      MASKS['von-neumann'],
      'The program counts only four neighbors. Count the diagonal ones too.',
    ),
    ...(Object.keys(USUAL_EDGES) as UsualEdges[])
      .filter((edges) => edges !== grid.edges)
      .map((edges) =>
        variant(
          'edges',
          { grid: { edges, columns, rows } },
          `The program ${USUAL_EDGES[edges]}, but the exercise ${asked}.`,
        ),
      ),
    variant(
      'edges',
      { leavesBorderDead: true },
      `The program leaves the outermost ring of cells dead, but the exercise ${asked}.`,
    ),
    variant(
      'negative-wrap',
      {
        grid: unfrozen,
        outside: (x, y) =>
          x === columns || y === rows ? -1 : ((y + rows) % rows) * columns + ((x + columns) % columns),
      },
      'The program wraps at the top and the left only, as index -1 does in Python. Treat all four edges alike.',
    ),
    variant(
      'row-wrap',
      { grid: unfrozen, outside: (x, y) => (y * columns + x < columns * rows ? Math.max(-1, y * columns + x) : -1) },
      "In the program's flat array, a row's end touches the next row's start. Check the column and the row before making them one index.",
    ),
    {
      mistake: 'generation',
      advice: `The program runs one generation too few. ${CHECK_THE_LOOP}`,
      prints: (board, generations) => boardAfter(right, board, Math.max(0, generations - 1)),
    },
    {
      mistake: 'generation',
      advice: `The program runs one generation too many. ${CHECK_THE_LOOP}`,
      prints: (board, generations) => boardAfter(right, board, generations + 1),
    },
    {
      mistake: 'transposed',
      advice: TRANSPOSED,
      prints: (board, generations) => transposed(boardAfter(right, board, generations)),
    },
  ];
}

/** The rule's counts, taken over other cells; null if it is no rule of counts. */
function countingUnder(mask: number, rule: TwoStateRule): TwoStateRule | null {
  const counts = countsOf(rule, rule.neighborhood);
  if (!counts) return null;
  return ruleFrom(rule.notation, 'moore', (cells) =>
    (cells & CENTER ? counts.survival : counts.birth).includes(bitCount(cells & mask)),
  );
}
