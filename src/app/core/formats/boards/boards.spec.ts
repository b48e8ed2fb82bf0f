import fc from 'fast-check';
import { PRINTERS } from '../../../../testing/printed-boards';
import { cellsIn, expectRefusal, expectUnreadable, namedWorld, noticesOn, textOf } from '../../../../testing/files';
import { GLIDER } from '../../../../testing/known-patterns';
import { readPattern, WhichAlive } from '../read';
import { writePattern } from '../write';
import { patternOfBoard } from './board';

/** The whole board in a text, with a slash after each row. */
function boardIn(text: string, alive?: string): string {
  const { world, board } = readPattern(text, { alive });
  return textOf(writePattern({ ...world, board }, 'txt')).replaceAll('\n', '/');
}

const spelled = (rows: number[][]) => rows.map((row) => `${row.join('')}/`).join('');

const anyRows = (least: number) =>
  fc.tuple(fc.integer({ min: least, max: 12 }), fc.integer({ min: least, max: 12 })).chain(([columns, rows]) =>
    fc.array(fc.array(fc.constantFrom(0, 0, 1), { minLength: columns, maxLength: columns }), {
      minLength: rows,
      maxLength: rows,
    }),
  );

/** With a glider in it, so that it shows how wide its cells are. */
const anyBoard = anyRows(5).map((rows) => {
  [
    [0, 1, 0],
    [0, 0, 1],
    [1, 1, 1],
  ].forEach((cells, y) => rows[y + 1].splice(1, 3, ...cells));
  return rows;
});

describe('reading a printed board', () => {
  for (const [name, print] of Object.entries(PRINTERS)) {
    it(`takes ${name}, dead margins included`, () => {
      fc.assert(
        fc.property(anyBoard, (rows) => void expect(boardIn(print(rows))).toBe(spelled(rows))),
        { numRuns: 25 },
      );
    });
  }

  it('takes a heading and a size above it', () => {
    const above = [
      'Generation 0',
      '=== Step 1 ===',
      '# Generation 1',
      '3 10',
      '10x3',
      '3\n10',
      '10\n3',
      '1',
      '2',
      'Board:\n3,10',
      '-'.repeat(10),
    ];
    for (const heading of above) {
      for (const rows of [
        '0000000000\n0111000000\n0000000001',
        '0 0 0 0 0 0 0 0 0 0\n0 1 1 1 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0 1',
      ]) {
        expect(boardIn(`${heading}\n${rows}`))
          .withContext(heading)
          .toBe('0000000000/0111000000/0000000001/');
      }
    }
    expect(boardIn('3\n110\n010\n011')).toBe('110/010/011/');
    expect(boardIn('4 5\n\n ##\n ##\n\n')).toBe('00000/01100/01100/00000/');
    expect(noticesOn('3 3\n.*.\n.*.')).toMatch(/3 by 3, but the board is 3×2/);
  });

  it('takes a sparse picture of blanks that is padded, introduced or as large as its stated size', () => {
    expect(boardIn('My glider\n\n **\n   \n   \n   \n **\n')).toBe('011/000/000/000/011/');
    expect(boardIn('Here it is:\n\n##    #\n ###\n    # #\n\nSee you,\nKim\n')).toBe('1100001/0111000/0000101/');
    expect(boardIn('4 6\n     *\n   * *\n     *\n   *  \n')).toBe('000001/000101/000001/000100/');
    expectUnreadable('#\n# Changes\n# of this module\n#\n\n0.01 first\n', /No pattern/);
  });

  it('takes rows that start with a hash for cells', () => {
    expect(boardIn('....\n##..\n##..\n....')).toBe('0000/1100/1100/0000/');
    expect(boardIn('2 2\n##\n##')).toBe('11/11/');
    expect(cellsIn('#C A glider\n#\n#####\n.O.\n..O\nOOO')).toBe(GLIDER);
  });

  it('finds every board, and opens the first with a notice', () => {
    const texts = [
      '.#.\n.#.\n\n...\n###\n',
      'Gen 0\n010\n010\nGen 1\n000\n111',
      '[[[0,1,0],[0,1,0]],[[0,0,0],[1,1,1]]]',
      '0\n010\n010\n1\n000\n111',
    ];
    for (const text of texts) {
      expect([boardIn(text), noticesOn(text)]).toEqual(['010/010/', jasmine.stringMatching(/only the first/)]);
    }
  });

  it('keeps blank rows where plaintext leaves out its dead cells', () => {
    expect(cellsIn('OO\nOO\n\n...OO\n...OO')).toBe('2o$2o2$3b2o$3b2o!');
    expect(cellsIn('O.O\n\n.O.\n\nO.O')).toBe('obo2$bo2$obo!');
    expect(cellsIn('!Two blocks\nOO.\nOO.\n\nOO.\nOO.')).toBe('2o$2o2$2o$2o!');
  });

  it('reads an empty row of a CSV board as dead cells', () => {
    for (const empty of ['', ',,,'])
      expect(boardIn(`0,1,0,0\n${empty}\n0,0,1,0\n1,1,1,0\n`)).toBe('0100/0000/0010/1110/');
  });

  it('takes coordinates in brackets, or under a heading', () => {
    const lists = [
      '[[1,0],[2,1],[0,2],[1,2],[2,2]]',
      JSON.stringify(
        {
          cells: [
            [1, 0],
            [2, 1],
            [0, 2],
            [1, 2],
            [2, 2],
          ],
        },
        null,
        2,
      ),
      '{(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}',
      '[{"x":1,"y":0},{"x":2,"y":1},{"x":0,"y":2},{"x":1,"y":2},{"x":2,"y":2}]',
      'x,y\n1,0\n2,1\n0,2\n1,2\n2,2\n',
      'row;col\n0;1\n1;2\n2;0\n2;1\n2;2\n',
    ];
    for (const list of lists)
      expect([cellsIn(list), noticesOn(list)])
        .withContext(list)
        .toEqual([GLIDER, jasmine.stringMatching(/coordinates/)]);
    expectUnreadable('x,y\n1,0\n2,one\n', /Line 3/);
  });

  it('takes a long text with a matrix, a logo or a table in it for no pattern', () => {
    const prose = 'This release mends the parser, and adds a flag.\n'.repeat(30);
    for (const figure of [
      '[[1, 0], [0, 1]]',
      '0 1 0\n1 0 0\n0 0 1',
      '##  # #\n# # ###\n##    #',
      '...\n*\n...',
      '| x |   |\n|   | x |',
    ]) {
      expectUnreadable(`${prose}\n${figure}\n\n${prose}`, /No pattern/);
    }
  });

  it('asks which symbol is alive where either could be', () => {
    const green = (text: string) => text.replace(/g/g, '\x1b[32m■\x1b[0m').replace(/r/g, '\x1b[31m■\x1b[0m');
    const boards = {
      'XOX\nXXO': ['X', 'O'],
      'T F T\nT T F': ['T', 'F'],
      '0.0\n00.': ['0', '.'],
      [green('grg\nggr')]: ['green', 'red'],
    };
    for (const [text, [first, second]] of Object.entries(boards)) {
      expect(() => readPattern(text)).toThrowMatching(
        (error) => error instanceof WhichAlive && `${error.symbols}` === `${first},${second}`,
      );
      expect([boardIn(text, first), boardIn(text, second)]).toEqual(['101/110/', '010/001/']);
    }
    expect(boardIn('#.#\n##.', '.')).toBe('010/001/');
    expectRefusal(() => boardIn('#.#\n##.', 'X'), /no "X".*"#" and "\."/);
  });

  it('says what it guessed', () => {
    expect(noticesOn('0 0 0\n0 0 0')).toMatch(/no live cells/);
    expect(noticesOn('0 0\n1 0\n0 1\n1 1')).toMatch(/coordinates/);
    expect(noticesOn('.#.\n\n..#\n\n###')).toMatch(/blank line follows each row/);
    expect(noticesOn('##.#\n#\n.#.#')).toMatch(/differ in length/);
    expect(noticesOn('  *\n    *\n* * *')).toMatch(/space between cells/);
    expect(noticesOn('#Life 1.06\n0 0\n1 0') + noticesOn('+---+\n|#.#|\n|##.|\n+---+')).toBe('');
  });

  it('refuses a damaged board with the line', () => {
    expectUnreadable('0 1 0\n0 0\n1 1 1', /Line 2: This row has 2 cells, but the others have 3/);
    expectUnreadable('[[0,1,0],\n[0,1,0],\n[1,1]]', /Line 3/);
    expectUnreadable('[[0,0,0],\n[0,0.5,0],\n[1,1,1]]', /Line 2: A field/);
    expectUnreadable('#DIV/0!,1,0\n1,1,0\n0,0,1', /Line 1: A field/);
    expectUnreadable('0 1 0\n0 2 0\n1 1 1', /Line 2: "2"/);
    expectUnreadable('0,1,2,0\n0,1,2,0\n0,0,0,0', /Line 1: "2"/);
    expectUnreadable('#..\n.#.\n#?.', /Line 3: "\?"/);
    expectUnreadable('0,1,0\n1,1,0\n0,#VALUE!,1', /Line 3: A field/);
    expectUnreadable(
      '[[0 1 0 ... 0 0 1]\n [1 0 0 ... 0 1 1]\n ...\n [0 0 0 ... 0 0 0]]',
      /"\.\.\." in place of some cells/,
    );
  });

  it('takes notes, sums and programs for no pattern', () => {
    const others = [
      'Monday\n\n***\n\nRead chapter two.\n\n***\n',
      '*****\n*****\nDear all',
      'Notes\n*\n**\n***\nend',
      'Hi\n*****\n*   *\n*****\nbye',
      'a\n* * *\nb\n* * *',
      'Title\n=====\n-----\ntext',
      '/*\n *\n *\n */\nint x;',
      '1,2,3\n4,5,6',
      '1\n2\n3',
      'x = 4',
      'x = 4, y = 5',
      'x = 4\ny = 5\nprint(x + y)',
      '#!/bin/sh\n######\n######\necho',
      'import golly as g\ng.putcells(g.parse("bo$2bo$3o!"))',
      'grid = [[0, 1, 0], [0, 1, 0]]\nfor row in grid:\n    print(row)',
    ];
    for (const text of others) expectUnreadable(text, /not a pattern|No pattern/);
  });

  it("leaves a forum's tags out", () => {
    for (const text of [
      '[code]x = 3, y = 3\nbo$2bo$3o![/code]',
      'x = 3, y = 3\nbo$2bo$3o!\n[/code]',
      '[code].O.\n..O\nOOO[/code]',
    ]) {
      expect([cellsIn(text), readPattern(text).world.info]).toEqual([GLIDER, { name: '', author: '', comments: [] }]);
    }
  });
});

describe('writing a whole grid', () => {
  it('writes 0 and 1 as text, CSV and JSON', () => {
    const pattern = patternOfBoard({ columns: 3, rows: 2, cells: Uint8Array.of(0, 1, 0, 0, 0, 0) });
    const world = namedWorld({ pattern, surface: { edges: 'walls', columns: 3, rows: 2 } });
    expect((['txt', 'csv', 'json'] as const).map((format) => textOf(writePattern(world, format)))).toEqual([
      '010\n000\n',
      '0,1,0\n0,0,0\n',
      '[\n  [0,1,0],\n  [0,0,0]\n]\n',
    ]);
    expect(textOf(writePattern(namedWorld(), 'txt'))).toBe('010\n001\n111\n');
  });

  it('reads back the same at any size', () => {
    const roundTrip = fc.property(anyRows(1), fc.constantFrom('txt', 'csv', 'json' as const), (rows, format) => {
      const size = { columns: rows[0].length, rows: rows.length };
      // A few different pairs of numbers are coordinates, with a notice.
      fc.pre(format !== 'csv' || size.columns !== 2 || size.rows > 4);
      const pattern = patternOfBoard({ ...size, cells: Uint8Array.from(rows.flat()) });
      const file = writePattern(namedWorld({ pattern, surface: { edges: 'torus', ...size } }), format);
      expect(boardIn(textOf(file))).toBe(spelled(rows));
    });
    fc.assert(roundTrip, { numRuns: 300 });
  });

  it('refuses a grid too large for it', () => {
    const world = namedWorld({ surface: { edges: 'torus', columns: 16_384, rows: 16_384 } });
    expectRefusal(() => writePattern(world, 'csv'), /64 MB.*Use RLE/);
  });
});

describe('a board past the limit', () => {
  it('is refused, whether its rows are lines or lists', () => {
    for (const row of ['0 1 0\n', '[0,1,0],']) expectUnreadable(row.repeat(2_000_001), /2,000,000 lines/);
  });
});
