// Right and mistaken answers, printed in every way among the other things that programs print.
import fc from 'fast-check';
import { cellsOfGrid, evolved } from '../../../testing/reference-life';
import { parseRule } from '../rules/parse-rule';
import { CONWAY, range } from '../rules/rule';
import type { Grid } from '../rules/surface';
import { Grader } from './grader';

type Rows = number[][];

const SYMBOLS = [
  '#.',
  '*.',
  'O.',
  '10',
  'X-',
  '*-',
  '#_',
  '* ',
  '█ ',
  '█░',
  '●○',
  '⬛⬜',
  '⬜⬛',
  '🟩🟥',
  'XO',
  '0.',
  '+-',
]
  .map((pair) => [...pair])
  .concat([['True', 'False']]);
const SEPARATORS = ['', ' ', ',', ', ', '\t', '|', ' | ', '  '];
const PROMPTS = [
  '',
  'Enter the number of generations: ',
  'Rows? 5\nColumns? 5\n',
  '=== Game of Life ===\n',
  '$ ./life\n',
  '> ',
];
const DIVIDERS = ['\n', '-'.repeat(40) + '\n', '='.repeat(25) + '\n', '\nNext:\n', '\x1b[2J\x1b[H'];
const ENDINGS = [
  '',
  'Done.\n',
  '...\n',
  'Press any key to continue . . .\n',
  'Traceback (most recent call last):\n  File "life.py", line 9, in <module>\n    n += grid[r][c]\n         ~~~~^^^\nIndexError: list index out of range\n',
  'Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index 5 out of bounds for length 5\n\tat Life.main(Life.java:10)\n',
  'Segmentation fault (core dumped)\n',
];

const anyPrinting = fc.record({
  symbols: fc.constantFrom(...SYMBOLS),
  separator: fc.constantFrom(...SEPARATORS),
  prompt: fc.constantFrom(...PROMPTS),
  divider: fc.constantFrom(...DIVIDERS),
  ending: fc.constantFrom(...ENDINGS),
  hasHeadings: fc.boolean(),
  shows: fc.constantFrom('all', 'all but the start', 'the last'),
});
type Printing = typeof anyPrinting extends fc.Arbitrary<infer Value> ? Value : never;

const anyExercise = fc.record({
  columns: fc.integer({ min: 3, max: 12 }),
  rows: fc.integer({ min: 3, max: 12 }),
  edges: fc.constantFrom('torus' as const, 'walls' as const),
  generations: fc.integer({ min: 1, max: 4 }),
  cells: fc.array(fc.constantFrom(0, 0, 0, 1, 1), { minLength: 144, maxLength: 144 }),
});
type Exercise = typeof anyExercise extends fc.Arbitrary<infer Value> ? Value : never;

/** The boards from the start on, by the reference implementation. */
function runOf({ columns, rows, edges, generations, cells }: Exercise, rule = CONWAY): Rows[] {
  const grid: Grid = { columns, rows, edges };
  const places = cellsOfGrid(grid);
  const start = places.filter((_, at) => cells[at]);
  return range(0, generations).map((generation) => {
    const live = new Set(evolved(rule, grid, start, generation).map(String));
    return range(0, rows - 1).map((y) =>
      places.slice(y * columns, (y + 1) * columns).map((place) => Number(live.has(String(place)))),
    );
  });
}

function printed(
  run: Rows[],
  { symbols: [live, dead], separator, prompt, divider, ending, hasHeadings, shows }: Printing,
) {
  const between = separator || (live.length > 2 ? ' ' : '');
  const boards = run.map((rows, generation) => {
    const lines = rows.map((row) => `${row.map((cell) => (cell ? live : dead)).join(between)}\n`);
    return (hasHeadings ? `Generation ${generation}:\n` : '') + lines.join('');
  });
  return prompt + boards.slice({ all: 0, 'all but the start': 1, 'the last': -1 }[shows]).join(divider) + ending;
}

function graded({ columns, rows, edges, generations, cells }: Exercise, answer: string) {
  const start = { columns, rows, cells: Uint8Array.from(cells.slice(0, columns * rows)) };
  const grader = new Grader({ start, grid: { columns, rows, edges }, rule: CONWAY, generations });
  return grader.grade({ file: '', contents: () => answer });
}

const hasLife = (rows: Rows) => rows.flat().includes(1);
const inverted = (rows: Rows) => rows.map((row) => row.map((cell) => 1 - cell));

describe('marking', () => {
  it('never calls a right answer wrong', () => {
    const property = fc.property(anyExercise, anyPrinting, (exercise, printing) => {
      const run = runOf(exercise);
      const answer = printed(run, printing);
      // A dead board of blanks shows nothing to read.
      const mayBeUnreadable = printing.symbols[1] === ' ' && !hasLife(run.at(-1)!);
      const { kind } = graded(exercise, answer);
      if (kind !== 'right' && !(mayBeUnreadable && kind === 'unreadable')) throw new Error(`${kind}:\n${answer}`);
    });
    expect(() => fc.assert(property, { numRuns: 200 })).not.toThrow();
  });

  it('never calls a wrong answer right', () => {
    const slips = fc.oneof(fc.constantFrom('B3/S234', 'B36/S23', 'B23/S23', 'B3/S2', 'B3/S12'), fc.nat(143));
    const property = fc.property(anyExercise, anyPrinting, slips, (exercise, printing, slip) => {
      const run = runOf(exercise, typeof slip === 'string' ? parseRule(slip) : CONWAY);
      if (typeof slip === 'number') run.at(-1)![slip % exercise.rows][slip % exercise.columns] ^= 1;
      // Since either symbol may be the live one, the negative of the right board is that board.
      const rightOne = runOf(exercise).at(-1)!;
      fc.pre(![rightOne, inverted(rightOne)].map(String).includes(String(run.at(-1))));
      const answer = printed(run, printing);
      if (graded(exercise, answer).kind === 'right') throw new Error(answer);
    });
    expect(() => fc.assert(property, { numRuns: 200 })).not.toThrow();
  });
});
