import { bodyOf, patternOf } from '../../../testing/patterns';
import { at, finish, rectOf, sessionOf } from '../../../testing/sessions';
import { BLINKER, GLIDER } from '../../../testing/known-patterns';
import { worldWith } from '../../../testing/worlds';

describe('a ghost', () => {
  it('lands with its middle on the cell that holds it, turned and advanced', () => {
    const life = sessionOf(worldWith('!'));
    life.raiseGhost(patternOf(GLIDER, 500, -40));
    life.transform('rotate-right');
    expect([life.placeGhost(at(10, 10), false), life.session.universe.bounds()]).toEqual([0n, rectOf(9, 9, 3, 3)]);
    expect([life.body(), life.status().undo]).toEqual(['o$obo$2o!', 'paste']);

    life.clear('clear');
    life.raiseGhost(patternOf(BLINKER));
    life.advanceGhost();
    life.placeGhost(at(0, 0), false);
    expect(life.cells().join(' ')).toBe('0,-1 0,0 0,1');
  });

  for (const [suffix, cells, lost] of [
    ['T6,6', '0,-3 0,1 0,2', 0n],
    ['T6+2,6', '2,-3 0,1 0,2', 0n],
    ['P6,6', '0,1 0,2', 1n],
  ] as const) {
    it(`crosses the bottom edge of ${suffix} as a glider would`, () => {
      const life = sessionOf(worldWith('!', `B3/S23:${suffix}`));
      life.raiseGhost(patternOf('o$o$o!'));
      expect(life.placeGhost(at(0, 2), false)).toBe(lost);
      expect(life.cells().join(' ')).toBe(cells);
    });
  }

  it('moves a selection in one undo step, and changes nothing until it lands', () => {
    const life = sessionOf(worldWith('2o3bo!'));
    life.editor.select(rectOf(0, 0, 2, 1));
    life.liftGhost(at(0, 0));
    expect(life.body()).toBe('2o3bo!');
    life.placeGhost(at(1, 1), false);
    expect([life.cells().join(' '), life.status().undo]).toEqual(['5,0 1,1 2,1', 'move']);
    finish(life.undo());
    expect([life.body(), life.status().selection]).toEqual(['2o3bo!', rectOf(0, 0, 2, 1)]);
  });

  for (const suffix of ['T6,6', 'T6+5,6', 'T6,6-4']) {
    it(`takes a selection across the corner of ${suffix} and back, whole`, () => {
      const life = sessionOf(worldWith(patternOf(GLIDER, -3, -3), `B3/S23:${suffix}`));
      const before = life.cells();
      life.editor.selectAll();
      for (const [from, to] of [
        [-3, 2],
        [2, -3],
      ]) {
        life.liftGhost(at(from, from));
        life.placeGhost(at(to, to), false);
        expect([bodyOf(life.editor.cellsInHand()), life.status().population]).toEqual([GLIDER, 5n]);
      }
      expect(life.cells()).toEqual(before);
    });
  }
});
