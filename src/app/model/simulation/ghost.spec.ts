import { bodyOf, cellsOf, patternOf } from '../../../testing/patterns';
import { at, finish, rectOf, sessionOf } from '../../../testing/sessions';
import { BLINKER, GLIDER, GOSPER_GUN, R_PENTOMINO } from '../../../testing/known-patterns';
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
    life.stepGhost(1);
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

  describe('has its own time', () => {
    function holding(body: string, notation?: string) {
      const life = sessionOf(worldWith('!', notation));
      life.raiseGhost(patternOf(body));
      const step = (count: number) => {
        for (let done = 0; done < Math.abs(count); done++) life.stepGhost(count < 0 ? -1 : 1);
      };
      return { ...life, step, phase: () => life.status().ghost?.phase, held: () => cellsOf(life.editor.cellsInHand()) };
    }

    it('in which a spaceship goes back without end', () => {
      const life = holding(GLIDER);
      const first = life.held();
      life.step(-40);
      expect([life.phase(), life.held()]).toEqual([-40, first.map(([x, y]) => [x - 10, y - 10])]);
      life.step(43);
      life.step(-3);
      expect([life.phase(), life.held(), life.status().generation]).toEqual([0, first, 0n]);
    });

    it('in which a gun goes back to the end of its period', () => {
      const life = holding(GOSPER_GUN);
      life.step(29);
      const late = life.held();
      life.step(-30);
      expect([life.phase(), life.held()]).toEqual([-1, late]);
    });

    it('in which any other pattern goes back to its start, turned as it is now', () => {
      const life = holding(R_PENTOMINO);
      life.step(7);
      life.transform('flip-horizontal');
      life.step(-7);
      expect(bodyOf(life.editor.cellsInHand())).toBe('2o$b2o$bo!');
      expect(() => life.step(-1)).toThrowError(/does not repeat/);
    });

    it('which begins anew when a turn changes its future', () => {
      // Under this rule, each cell becomes what its western neighbor was.
      const life = holding('2o$o!', `MAP${btoa('\0\0\0\0\xff\xff\xff\xff'.repeat(8))}`);
      life.step(1);
      life.transform('rotate-right');
      expect(life.phase()).toBe(0);
    });
  });

  for (const [landing, expected] of [
    ['add', '3o$o!'],
    ['replace', 'b2o$o!'],
    ['toggle', 'obo$o!'],
    ['erase', 'o!'],
  ] as const) {
    it(`lands by "${landing}", pasted or moved`, () => {
      const pasting = sessionOf(worldWith('2o!'));
      pasting.raiseGhost(patternOf('b2o$o!'));
      pasting.editor.ghost.setLanding(landing);
      pasting.placeGhost(at(1, 1), false);
      expect(pasting.body()).toBe(expected);

      const moving = sessionOf(worldWith('2o4$b2o$o!'));
      moving.editor.select(rectOf(0, 4, 3, 2));
      moving.liftGhost(at(0, 4));
      moving.editor.ghost.setLanding(landing);
      moving.placeGhost(at(0, 0), false);
      expect(moving.body()).toBe(expected);
    });
  }

  it('is back in hand as it was when its placement is undone, and lets undo and redo go on', () => {
    const life = sessionOf(worldWith('!'));
    life.paint(at(9, 9), at(9, 9), 1);
    life.raiseGhost(patternOf(BLINKER), { name: 'blinker' });
    life.stepGhost(1);
    life.placeGhost(at(2, 3), false);
    finish(life.undo());
    expect(life.status().ghost).toEqual(jasmine.objectContaining({ name: 'blinker', phase: 1, placedAt: at(2, 3) }));
    expect([life.body(), life.status().undo, life.status().redo]).toEqual(['o!', 'drawing', 'paste']);
    finish(life.redo());
    expect([life.status().ghost, life.status().population]).toEqual([null, 4n]);
    finish(life.undo());
    finish(life.undo());
    expect([life.status().ghost, life.body()]).toEqual([null, '!']);
  });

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
