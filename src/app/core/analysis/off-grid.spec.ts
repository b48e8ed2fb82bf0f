import { engine } from '../../../testing/engine';
import { GLIDER } from '../../../testing/known-patterns';
import { cellsOf, patternOf } from '../../../testing/patterns';
import { later, worldWith } from '../../../testing/worlds';
import { identify } from './identify';
import { offGrid } from './off-grid';

describe('a pattern taken off its grid', () => {
  for (const edges of ['T12,10', 'K12*,10', 'T12+3,10']) {
    it(`is a whole glider wherever it is on :${edges}`, () => {
      const start = worldWith(patternOf(GLIDER, -1, -3), `B3/S23:${edges}`);
      for (let generation = 0; generation < 60; generation++) {
        const verdict = identify(engine, offGrid(later(engine, start, generation)));
        expect(verdict)
          .withContext(`generation ${generation}`)
          .toEqual(jasmine.objectContaining({ apgcode: 'xq4_153' }));
      }
    });
  }

  it('stays where it is if nothing touches across an edge', () => {
    const world = worldWith(patternOf('2o30b2o$2o30b2o!', -17, 0), 'B3/S23:T40,10');
    expect(cellsOf(offGrid(world).pattern)).toEqual(cellsOf(world.pattern));
  });
});
