import fc from 'fast-check';
import { zipSync } from 'fflate';
import { anyGrid } from '../../../testing/arbitraries';
import { bytesOf, expectRefusal } from '../../../testing/files';
import { PRINTERS } from '../../../testing/printed-boards';
import { cellsOfGrid, evolved } from '../../../testing/reference-life';
import type { Board } from '../formats/boards/board';
import { parseRule } from '../rules/parse-rule';
import { CONWAY, range } from '../rules/rule';
import type { Grid } from '../rules/surface';
import { answersIn } from './answers';
import { exerciseBoard } from './exercise';
import { Grader } from './grader';
import { gradeBook, gradeOf } from './grades';
import { boardAfter } from './step';
import { readStart, taskOf } from './task';

type Rows = number[][];

const TORUS: Grid = { edges: 'torus', columns: 20, rows: 15 };
const rowsOf = ({ columns, rows, cells }: Board): Rows =>
  range(0, rows - 1).map((y) => [...cells.subarray(y * columns, (y + 1) * columns)]);
const START = rowsOf(exerciseBoard(TORUS, CONWAY, 'class'));
const print = PRINTERS['hashes and dots'];

/** A student's Life, written apart from the checker's, with room for each mistake. */
function student({
  at = (rows: Rows, x: number, y: number): number => rows.at(y % rows.length)!.at(x % rows[0].length)!,
  counts = (dx: number, dy: number): boolean => dx !== 0 || dy !== 0,
  lives = (alive: number, count: number): boolean => count === 3 || (alive === 1 && count === 2),
  inPlace = false,
} = {}) {
  return (rows: Rows, generations = 1): Rows => {
    for (let done = 0; done < generations; done++) {
      const next = structuredClone(rows);
      const read = inPlace ? next : rows;
      next.forEach((row, y) =>
        row.forEach((_, x) => {
          const around = [-1, 0, 1].flatMap((dy) =>
            [-1, 0, 1].map((dx) => (counts(dx, dy) ? at(read, x + dx, y + dy) : 0)),
          );
          row[x] = Number(
            lives(
              read[y][x],
              around.reduce((sum, cell) => sum + cell),
            ),
          );
        }),
      );
      rows = next;
    }
    return rows;
  };
}

const right = student();
const WRONG: Record<string, (rows: Rows, generations?: number) => Rows> = {
  'in-place': student({ inPlace: true }),
  'counts-itself': student({ counts: () => true }),
  'four-neighbors': student({ counts: (dx, dy) => Math.abs(dx + dy) === 1 }),
  edges: student({ at: (rows, x, y) => rows[y]?.[x] ?? 0 }),
  'negative-wrap': student({ at: (rows, x, y) => rows.at(y)?.at(x) ?? 0 }),
  'row-wrap': student({ at: (rows, x, y) => rows.flat()[y * rows[0].length + x] ?? 0 }),
  generation: (rows, generations = 1) => right(rows, generations + 1),
  transposed: (rows, generations) => rows[0].map((_, x) => right(rows, generations).map((row) => row[x])),
  rule: student({ lives: (alive, count) => count === 3 || (alive === 1 && (count === 2 || count === 4)) }),
};

function graded(answer: string, generations: number, start = print(START), alive?: string) {
  const task = taskOf(readStart(start, { alive }).world, BigInt(generations));
  return new Grader(task).grade({ file: 'a', contents: () => answer });
}

const has = (fields: object) => jasmine.objectContaining<never>(fields);
const runOf = (boards: Rows[], printer = print) =>
  boards.map((rows, at) => `Generation ${at}\n${printer(rows)}\n`).join('');
const rightRun = (first: number, last: number) => range(first, last).map((generation) => right(START, generation));

describe('the checker’s step', () => {
  it('agrees with the reference on every kind of grid, over whole laps too', () => {
    const small = anyGrid.filter(({ columns, rows }) => columns * rows <= 150);
    const agrees = fc.property(
      small,
      fc.infiniteStream(fc.boolean()),
      fc.constantFrom('B3/S23', 'B2-a/S12', 'B01/S8'),
      fc.nat(30),
      (grid, coins, notation, generations) => {
        const rule = parseRule(notation);
        const all = cellsOfGrid(grid);
        const cells = Uint8Array.from(coins.take(all.length), Number);
        const result = boardAfter({ grid, rule }, { ...grid, cells }, generations).cells;
        expect(all.filter((_, at) => result[at])).toEqual(
          evolved(
            rule,
            grid,
            all.filter((_, at) => cells[at]),
            generations,
          ),
        );
      },
    );
    fc.assert(agrees, { numRuns: 40 });
  });
});

describe('checking an answer', () => {
  it('passes the right boards however they are printed', () => {
    for (const [name, printer] of Object.entries(PRINTERS)) {
      for (const answer of [printer(right(START, 2)), runOf(rightRun(0, 2), printer)])
        expect(graded(answer, 2).kind).withContext(name).toBe('right');
    }
  });

  it('takes a run with or without its start, stacked, or the start and the end alone', () => {
    const answers = [
      runOf(rightRun(1, 3)),
      rightRun(0, 3).map(print).join('\n'),
      runOf([START, right(START, 3)]),
      `${runOf(rightRun(0, 3))}Traceback (most recent call last):\n  for row in grid:\n  print(row)`,
    ];
    expect(answers.map((answer) => graded(answer, 3).kind)).toEqual(answers.map(() => 'right'));
  });

  it('knows a trimmed board of spaces by its size', () => {
    expect(graded('Generation 1\n\n\n ***\n\n\n', 1, '.....\n..#..\n..#..\n..#..\n.....').kind).toBe('right');
  });

  it('passes a right answer whose first row follows a prompt, however it is printed', () => {
    for (const [name, printer] of Object.entries(PRINTERS))
      expect(graded(`Generations? ${printer(right(START))}`, 1).kind)
        .withContext(name)
        .toBe('right');
    const trimmed = PRINTERS['stars and spaces'](right(START)).replace(/ +$/gm, '');
    expect(graded(`Rows: Columns: ${trimmed}`, 1).kind).toBe('right');
  });

  it('takes no ellipsis, frame or divider for cells', () => {
    const blinker = '...\n...\n###\n...\n...';
    const lone = '...\n.#.\n...';
    expect(graded('...\n###\n###\n###\n...\n...\n', 1, blinker).kind).toBe('right');
    expect(graded('#####\n#   #\n#   #\n#   #\n#####\n', 1, lone).kind).toBe('right');
    expect(graded('--- Step 1 ---\n   \n   \n   \n...\n', 1, lone).kind).toBe('right');
    expect(graded('+-+-+-+\n| | | |\n+-+-+-+\n|X|X| |\n+-+-+-+\n| |X| |\n+-+-+-+\n', 1, lone)).toEqual(
      has({ wrong: 3 }),
    );
    expect(graded(' 0: 0|0|0\n 1: 1|0|0\n 2: 0|0|0\n', 1, lone)).toEqual(has({ wrong: 1 }));
  });

  for (const [mistake, program] of Object.entries(WRONG)) {
    it(`names ${mistake} after one generation or several`, () => {
      for (const generations of [1, 3])
        expect(graded(print(program(START, generations)), generations)).toEqual(
          has({ mistake, generation: generations }),
        );
    });
  }

  it('finds the first wrong step of a run', () => {
    const slip = WRONG['in-place'](right(START, 2));
    expect(graded(runOf([...rightRun(0, 2), slip, right(slip)]), 4)).toEqual(
      has({ generation: 3, mistake: 'in-place' }),
    );
  });

  it('sees a run that is too short or too long', () => {
    expect(graded(runOf(rightRun(0, 3)), 4)).toEqual(
      has({ mistake: 'generation', advice: jasmine.stringMatching(/too few/) }),
    );
    expect(graded(runOf(rightRun(1, 5)), 4)).toEqual(
      has({ mistake: 'generation', advice: jasmine.stringMatching(/too many/) }),
    );
    expect(graded(runOf(rightRun(0, 2)), 9)).toEqual(
      has({ mistake: 'generation', wrong: 0, advice: jasmine.stringMatching(/runs 2 generations, and should run 9/) }),
    );
  });

  it('counts a board that is printed twice once, and believes headings', () => {
    const [first, last] = [right(START), right(START, 10)].map(print);
    expect(graded(`${first}\n\nFinal board:\n${first}`, 1).kind).toBe('right');
    expect(graded(`Generation 1\n${first}\nGeneration 10\n${last}`, 10).kind).toBe('right');
  });

  it('names an update in place by columns, and a border left dead', () => {
    const flipped = (rows: Rows) => rows[0].map((_, x) => rows.map((row) => row[x]));
    const isInner = (x: number, y: number) => x > 0 && y > 0 && x < TORUS.columns - 1 && y < TORUS.rows - 1;
    const byColumns = flipped(WRONG['in-place'](flipped(START)));
    const deadBorder = right(START).map((row, y) => row.map((cell, x) => (isInner(x, y) ? cell : 0)));
    expect(graded(print(byColumns), 1)).toEqual(has({ mistake: 'in-place' }));
    expect(graded(print(deadBorder), 1)).toEqual(has({ mistake: 'edges', advice: jasmine.stringMatching(/ring/) }));
  });

  it('reads notebooks, web pages and lists of coordinates', () => {
    const rows = right(START);
    const cell = { source: ['print([[0, 1], [1, 1]])'], outputs: [{ text: print(rows).split(/^/m) }] };
    const live = rows.flatMap((row, y) => row.flatMap((alive, x) => (alive ? [[x, y]] : [])));
    const answers = [
      JSON.stringify({ cells: [cell], nbformat: 4 }),
      `<p>${print(rows).replaceAll('\n', '<br>')}</p>`,
      `<table>${rows.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('')}</table>`,
      JSON.stringify(live),
      live.map(([x, y]) => `(${y}, ${x})`).join('\n'),
    ];
    expect(answers.map((answer) => graded(answer, 1).kind)).toEqual(answers.map(() => 'right'));
  });

  it('says why the first wrong cell should be as it is, and names no mistake that does not give the answer', () => {
    const start = '......\n..#...\n..#...\n..#...\n......';
    expect(graded('......\n......\n..##..\n......\n......', 1, start)).toEqual(
      has({
        wrong: 1,
        mistake: null,
        why: jasmine.stringMatching(
          /^Row 3, column 2 should be alive. In generation 0 it is dead with 3 neighbors.*is born/,
        ),
      }),
    );
    expect(graded('.....\n.###.\n.....', 1, start)).toEqual(
      has({ kind: 'unreadable', advice: jasmine.stringMatching(/6 columns and 5 rows.*"\.{5}" \/ "\.###\."/) }),
    );
  });

  it('says why an answer is unreadable', () => {
    const reasons = {
      '': /empty/,
      'IndexError: list index out of range': /No board/,

      'import sys\ngrid = [[0, 1], [1, 1]]\nprint(grid)': /source of a program/,
    };
    for (const [answer, reason] of Object.entries(reasons))
      expect(graded(answer, 1)).toEqual(has({ kind: 'unreadable', advice: jasmine.stringMatching(reason) }));
  });

  it('gives each answer its own live symbol, whichever the start has', () => {
    const drawn = (rows: Rows, live: string, dead: string) =>
      print(rows).replace(/./g, (cell) => (cell === '#' ? live : dead));
    for (const [live, dead] of ['10', '0.', 'OX', '⬜⬛'])
      expect(graded(drawn(right(START), live, dead), 1, drawn(START, '0', '-'), '0').kind).toBe('right');
  });

  it('takes each file of a zip for an answer', () => {
    const zip = zipSync({ 'ann/out.txt': bytesOf('1'), '__MACOSX/._out.txt': bytesOf('2'), 'bob.txt': bytesOf('3') });
    expect(answersIn({ file: 'class.zip', contents: () => zip }).map(({ file }) => file)).toEqual([
      'class.zip/ann/out.txt',
      'class.zip/bob.txt',
    ]);
  });

  it('leaves a source file beside an output out, and keeps names that differ in an accent', () => {
    const names = ['ann/life.py', 'ann/out.txt', 'bob/Life.java', 'josé.txt', 'jose.txt', 'josè.txt'];
    const zip = zipSync(Object.fromEntries(names.map((name) => [name, bytesOf('1')])));
    const answers = answersIn({ file: 'c', contents: () => zip });
    expect(answers.map(({ file }) => file.slice(2))).toEqual(jasmine.arrayWithExactContents(names.slice(1)));
  });

  it('refuses a task past its limits', () => {
    expectRefusal(() => graded('', 1e9), /limit of 833,333 generations/);
    expectRefusal(() => graded('', 1, 'bo$2bo$3o!'), /no size/);
    expectRefusal(() => graded('', 1, 'x = 2000, y = 2000\no!'), /limit of 1,000,000 cells/);
  });

  it('keeps file names text in a grade book', () => {
    const grade = gradeOf(graded(print(right(START)), 1));
    expect(gradeBook(['=1+1', '007', 'a,b'].map((file) => ({ file, ...grade })))).toBe(
      `\ufefffile,correct,generation,wrong,mistake,advice\r\n'=1+1,true,,,,\r\n'007,true,,,,\r\n"a,b",true,,,,\r\n`,
    );
  });
});

describe('an exercise', () => {
  it('is the same for one seed, and another for another', () => {
    expect(rowsOf(exerciseBoard(TORUS, CONWAY, 'class'))).toEqual(START);
    expect(rowsOf(exerciseBoard(TORUS, CONWAY, 'other'))).not.toEqual(START);
  });

  it('shows every mistake within one generation, and a slip in any one count', () => {
    const slips = range(0, 17).map((slip) =>
      student({
        lives: (alive, count) => (count === 3 || (alive === 1 && count === 2)) !== (alive * 9 + count === slip),
      }),
    );
    const programs = [...Object.entries(WRONG), ...slips.map((program) => ['rule', program] as const)];
    const shows = fc.property(fc.string(), fc.integer({ min: 8, max: 14 }), (seed, side) => {
      const start = rowsOf(exerciseBoard({ edges: 'torus', columns: side, rows: side }, CONWAY, seed));
      for (const [mistake, program] of programs)
        expect(graded(print(program(start)), 1, print(start))).toEqual(has({ mistake }));
    });
    fc.assert(shows, { numRuns: 4 });
  });

  it('is refused where there is no room for it', () => {
    expectRefusal(() => exerciseBoard({ edges: 'torus', columns: 3, rows: 3 }, CONWAY, '1'), /larger size/);
  });
});
