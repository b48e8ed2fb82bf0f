import fc from 'fast-check';
import { solidSquare } from '../../../testing/arbitrary-cells';
import { anyWork, cellsIn, expectRefusal, expectSameWork, textOf, namedWorld } from '../../../testing/files';
import { GLIDER } from '../../../testing/known-patterns';
import { patternOf } from '../../../testing/patterns';
import { CYLINDER_RLE_V1 } from '../../../testing/stored-forms';
import { randomPattern } from '../pattern/soup';
import { parseRule } from '../rules/parse-rule';
import { CONWAY } from '../rules/rule';
import type { NamedWorld } from '../world';
import type { FileFormat } from './formats';
import { readPattern } from './read';
import { clipboardRle, saveFormatFor, writePattern } from './write';

const FORMATS: FileFormat[] = ['rle', 'cells', 'life106', 'macrocell'];

/** Lines of any length, made of whatever might be lost where a line is broken or taken for more than text. */
const anyComment = fc
  .array(
    fc.oneof(
      fc.constantFrom(
        ' ',
        '\t',
        '\\',
        '🙂',
        'rule = B2/S',
        'Name: n',
        'Vivarium-continued: ',
        'Vivarium: generation=5',
      ),
      fc.constantFrom(1, 30, 1990, 1999, 2000, 9950, 25_000).map((length) => 'a'.repeat(length)),
      fc.string(),
    ),
    { maxLength: 5 },
  )
  .map((parts) => parts.join('').trimEnd());

const described = (comments: string[], name = '') => namedWorld({ info: { name, author: name, comments } });

describe('writePattern', () => {
  it('writes each format as other programs expect it', () => {
    const world = namedWorld({ info: { name: 'Glider', author: '', comments: [] } });
    expect(FORMATS.map((format) => textOf(writePattern(world, format)))).toEqual([
      '#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n',
      '!Name: Glider\n.O.\n..O\nOOO\n',
      '#Life 1.06\n#D Name: Glider\n1 0\n2 1\n0 2\n1 2\n2 2\n',
      '[M2] (Vivarium)\n#R B3/S23\n#C Name: Glider\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n',
    ]);
  });

  for (const format of FORMATS) {
    it(`writes ${format} that reads back the same, with no notice`, () => {
      const roundTrip = fc.property(anyWork, (world) => {
        const reading = readPattern(writePattern(world, format));
        expectSameWork(reading.world, world);
        expect(reading.notices).toEqual([]);
      });
      fc.assert(roundTrip);
    });

    it(`reads back whole the comments that it wrote in ${format}`, () => {
      const expectKept = (world: NamedWorld) => {
        const reading = readPattern(writePattern(world, format));
        expectSameWork(reading.world, world);
        expect(reading.notices).toEqual([]);
      };
      fc.assert(fc.property(fc.array(anyComment), (comments) => expectKept(described(['First', ...comments]))));
      expectKept(described(['a'.repeat(4000), ...Array<string>(19_999).fill('more')], 'Named'));
      expectKept(described(Array<string>(200).fill('a'.repeat(57))));
      for (let before = 200; before < 260; before++) expectKept(described([`${'a'.repeat(before)} mustard`]));
      expectRefusal(() => writePattern(described(['a\n'.repeat(20_001)]), format), /20,000 lines/);
    });

    it(`writes no direction control or hidden label in ${format}`, () => {
      const text = 'a\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u200e\u200f\u061cb';
      const file = writePattern(described([text, '\u200bVivarium: generation=5'], text), format);
      expect(textOf(file)).not.toMatch(/\p{Cf}/u);
      expectSameWork(readPattern(file).world, described(['ab', 'Vivarium: generation=5'], 'ab'));
    });

    it(`keeps hostile text within the comments of ${format}`, () => {
      const text = `a\nx = 1, y = 1\r#R B2/S\u2028OO\n5 5\0${'o'.repeat(30_000)}!`;
      const file = textOf(writePattern(namedWorld({ info: { name: text, author: text, comments: [text] } }), format));
      expect([cellsIn(file), readPattern(file).world.rule]).toEqual([GLIDER, CONWAY]);
      expect(Math.max(...file.split('\n').map(({ length }) => length))).toBeLessThan(2100);
    });
  }

  it('keeps the lines of a soup within 70 characters', () => {
    const world = namedWorld({ pattern: randomPattern({ x: 0n, y: 0n, width: 200n, height: 50n }, 0.5, 1) });
    const file = textOf(writePattern(world, 'rle'));
    expect(Math.max(...file.split('\n').map(({ length }) => length))).toBe(70);
    expectSameWork(readPattern(file).world, world);
  });

  it('keeps a position far beyond 2^53', () => {
    const world = namedWorld({ pattern: patternOf(GLIDER, -(10n ** 300n), 7n ** 99n) });
    for (const format of ['rle', 'cells', 'macrocell'] as const)
      expectSameWork(readPattern(writePattern(world, format)).world, world);
    expectRefusal(() => writePattern(world, 'life106'), /Life 1.06.*Use RLE/);
  });

  it('refuses a format too small for the pattern, and names a better one', () => {
    const apart = namedWorld({ pattern: patternOf('o1000000$1000000bo!') });
    expectRefusal(() => writePattern(apart, 'cells'), /plaintext.*64 MB. Use RLE/);
    const huge = namedWorld({ pattern: solidSquare(40) });
    expectRefusal(() => writePattern(huge, 'rle'), /50,000,000.*Use macrocell/);
    expectRefusal(() => clipboardRle(huge.pattern, CONWAY), /macrocell/);
    expect([apart, huge].map(saveFormatFor)).toEqual(['rle', 'macrocell']);
    expectSameWork(readPattern(writePattern(huge, 'macrocell')).world, huge);
  });

  it('copies only a header and cells', () => {
    expect(clipboardRle(patternOf(GLIDER, 5, 5), parseRule('HighLife'))).toBe(
      `x = 3, y = 3, rule = B36/S23\n${GLIDER}\n`,
    );
  });

  it('opens a cylinder saved by version 1', () => {
    expectSameWork(readPattern(CYLINDER_RLE_V1).world, {
      rule: parseRule('B36/S23'),
      surface: { edges: 'cylinder-x', columns: 80, rows: 50 },
      generation: 12n,
      pattern: patternOf('bo15bo$2bo15bo$3o13b3o20$40b2o!', -20, -7),
      info: { name: 'Pair', author: 'José', comments: ['one', 'two'] },
    });
  });
});
