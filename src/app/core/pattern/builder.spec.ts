import fc from 'fast-check';
import { type Cell, inRowOrder } from '../../../testing/arbitrary-cells';
import { cellsOf, patternOfCells } from '../../../testing/patterns';
import { PatternBuilder } from './builder';
import { boundsOf, isEmpty, populationOf } from './pattern';

describe('PatternBuilder', () => {
  it('builds nothing from no cells', () => {
    const builder = new PatternBuilder();
    builder.addRun(4, 4, 0);
    expect(isEmpty(builder.build())).toBeTrue();
  });

  it('takes overlapping runs in any order, and places them from the origin', () => {
    const builder = new PatternBuilder();
    builder.addRun(10, 2, 30);
    builder.addRun(-5, -1, 2);
    builder.addRun(0, 2, 20);
    const pattern = builder.build({ x: 10n ** 30n, y: -7n });
    expect(populationOf(pattern)).toBe(42n);
    expect(boundsOf(pattern)).toEqual({ x: 10n ** 30n - 5n, y: -8n, width: 45n, height: 4n });
  });

  it('reaches 2^31 each way', () => {
    const corners: Cell[] = [
      [2 ** 31, -(2 ** 31)],
      [-(2 ** 31), 2 ** 31],
    ];
    expect(cellsOf(patternOfCells(corners))).toEqual(corners);
  });

  it('gives back any scattered cells', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.integer(), fc.integer()), { maxLength: 60, size: 'max' }), (cells) => {
        expect(cellsOf(patternOfCells(cells)).join(' ')).toBe(inRowOrder(cells).join(' '));
      }),
    );
  });
});
