// Helpers for the specs of file formats.
import fc from 'fast-check';
import { readPattern } from '../app/core/formats/read';
import { boundsOf, cropped, samePattern } from '../app/core/pattern/pattern';
import { Refusal } from '../app/core/refusal';
import { parseRule } from '../app/core/rules/parse-rule';
import { CONWAY } from '../app/core/rules/rule';
import { isGrid, PLANE, rectOfGrid, sameSurface, type Surface } from '../app/core/rules/surface';
import { NO_INFO, type NamedWorld } from '../app/core/world';
import { anyGrid } from './arbitraries';
import { anySample } from './arbitrary-cells';
import { GLIDER } from './known-patterns';
import { bodyOf, patternOf } from './patterns';

export const GLIDER_RLE = `x = 3, y = 3, rule = B3/S23\n${GLIDER}\n`;

export const bytesOf = (text: string) => new TextEncoder().encode(text);
export const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** The cells in a file, as an RLE body. */
export const cellsIn = (file: string | Uint8Array) => bodyOf(readPattern(file).world.pattern);

export const noticesOn = (file: string | Uint8Array) => readPattern(file).notices.join('\n');

/** The top left of the cells in a file. */
export function cornerIn(file: string): [bigint, bigint] {
  const { x, y } = boundsOf(readPattern(file).world.pattern)!;
  return [x, y];
}

export function expectRefusal(action: () => unknown, message: RegExp): void {
  expect(action).toThrowMatching((error) => error instanceof Refusal && message.test(error.message));
}

export function expectUnreadable(file: string | Uint8Array, message: RegExp): void {
  expectRefusal(() => readPattern(file), message);
}

/** A glider on the plane, but for the changes. */
export function namedWorld(changes: Partial<NamedWorld> = {}): NamedWorld {
  return { rule: CONWAY, surface: PLANE, generation: 0n, pattern: patternOf(GLIDER), info: NO_INFO, ...changes };
}

export function expectSameWork(actual: NamedWorld, expected: NamedWorld): void {
  expect(actual.rule).toEqual(expected.rule);
  expect(sameSurface(actual.surface, expected.surface)).withContext('surface').toBeTrue();
  expect(actual.generation).toBe(expected.generation);
  expect(actual.info).toEqual(expected.info);
  expect(samePattern(actual.pattern, expected.pattern)).withContext('cells').toBeTrue();
}

/** Text that would mean something if it got out of its comment. */
const trickyLine = fc
  .array(
    fc.constantFrom(
      'a',
      'é🙂',
      '!',
      '#R B2/S',
      'x = 1, y = 1',
      'o$o!',
      '<pre>',
      '<br>',
      '[M2]',
      'XRLE Pos=5,5',
      '#Life 1.06',
      'Name: n',
      'Author: a',
      'Rule: B2/S',
      'Vivarium: edges=frozen size=3x3',
      '..O',
      '1 2',
    ),
    { minLength: 1, maxLength: 3 },
  )
  .map((parts) => parts.join(' '));

const title = fc.oneof(fc.constant(''), trickyLine);

/** A shift of nothing makes a plain torus, which is how a file spells it. */
const spellableGrid = anyGrid.filter(
  ({ edges, shift, axis, columns, rows }) =>
    edges !== 'shifted-torus' || shift! % (axis === 'x' ? columns : rows) !== 0,
);

export const anyWork: fc.Arbitrary<NamedWorld> = fc
  .record({
    rule: fc
      .constantFrom('B3/S23', 'B36/S23', 'B2/S', 'B2-a/S12', 'B2/S34H', 'MAPARYXfw', 'W30')
      .map((notation) => parseRule(notation)),
    surface: fc.oneof<fc.Arbitrary<Surface>[]>(fc.constant(PLANE), spellableGrid),
    generation: fc.oneof(fc.constant(0n), fc.bigInt(0n, 10n ** 30n)),
    pattern: anySample.map(({ pattern }) => pattern),
    info: fc.record({ name: title, author: title, comments: fc.array(trickyLine, { maxLength: 3 }) }),
  })
  .map((world) =>
    isGrid(world.surface) ? { ...world, pattern: cropped(world.pattern, rectOfGrid(world.surface)) } : world,
  );
