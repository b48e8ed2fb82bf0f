import fc from 'fast-check';
import { anyRect, anySample, type Cell, inRowOrder } from '../../../testing/arbitrary-cells';
import { bodyOf, cellsOf, patternOf } from '../../../testing/patterns';
import { boundsOf, EMPTY_PATTERN, isEmpty } from './pattern';
import { type Transform, transformed } from './transform';

const MOVES: Record<Transform, (x: number, y: number, width: number, height: number) => Cell> = {
  'rotate-right': (x, y, _, height) => [height - 1 - y, x],
  'rotate-left': (x, y, width) => [y, width - 1 - x],
  'flip-horizontal': (x, y, width) => [width - 1 - x, y],
  'flip-vertical': (x, y, _, height) => [x, height - 1 - y],
};
const TRANSFORMS = Object.keys(MOVES) as Transform[];

describe('transformed', () => {
  it('turns and mirrors an L about its own corner', () => {
    const results = TRANSFORMS.map((transform) => transformed(patternOf('o$o$2o!', 5, -9), transform));
    expect(results.map(bodyOf)).toEqual(['3o$o!', '2bo$3o!', 'bo$bo$2o!', '2o$o$o!']);
    expect(boundsOf(results[0])).toEqual({ x: 5n, y: -9n, width: 3n, height: 2n });
  });

  it('leaves nothing as nothing', () => {
    expect(isEmpty(transformed(EMPTY_PATTERN, 'rotate-left'))).toBeTrue();
  });

  it('moves every cell with the box', () => {
    fc.assert(
      fc.property(anySample, anyRect, fc.constantFrom(...TRANSFORMS), ({ cells, pattern }, box, transform) => {
        const [left, top, width, height] = [box.x, box.y, box.width, box.height].map(Number);
        const moved = cells.map(([x, y]) => MOVES[transform](x - left, y - top, width, height));
        const expected = inRowOrder(moved.map(([x, y]) => [left + x, top + y]));
        expect(cellsOf(transformed(pattern, transform, box)).join(' ')).toBe(expected.join(' '));
      }),
    );
  });
});
