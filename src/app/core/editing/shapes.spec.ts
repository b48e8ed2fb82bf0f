import fc from 'fast-check';
import { bodyOf, cellsOf } from '../../../testing/patterns';
import { at } from '../../../testing/sessions';
import { shapePattern } from './shapes';

describe('shapes', () => {
  it('outline a rectangle from any corner', () => {
    expect(bodyOf(shapePattern({ kind: 'rectangle', from: at(3, 2), to: at(0, 0) }))).toBe('4o$o2bo$4o!');
  });

  it('join the two ends of a line without a gap', () => {
    const position = fc.integer({ min: -60, max: 60 });
    const property = fc.property(position, position, (dx, dy) => {
      const along = Math.abs(dx) >= Math.abs(dy) ? 0 : 1;
      const cells = cellsOf(shapePattern({ kind: 'line', from: at(100, 100), to: at(100 + dx, 100 + dy) }));
      cells.sort((a, b) => a[along] - b[along]);
      expect(cells).toEqual(jasmine.arrayContaining([[100, 100], [100 + dx, 100 + dy]])); // prettier-ignore
      const strides = cells.slice(1).map(([x, y], i) => Math.max(Math.abs(x - cells[i][0]), Math.abs(y - cells[i][1])));
      expect(strides).toEqual(Array(Math.max(Math.abs(dx), Math.abs(dy))).fill(1));
    });
    fc.assert(property);
  });
});
