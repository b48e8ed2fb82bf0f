import { bodyOf, patternOf } from '../../../testing/patterns';
import { stateCellsOf } from '../../../testing/reference-states';
import { at, finish, rectOf, sessionOf } from '../../../testing/sessions';
import { BLINKER, DIEHARD, GLIDER, R_PENTOMINO } from '../../../testing/known-patterns';
import { later, worldWith } from '../../../testing/worlds';
import { identify } from '../../core/analysis/identify';
import { Engine } from '../../core/engine/engine';
import { populationOf } from '../../core/pattern/pattern';
import { parseRule } from '../../core/rules/parse-rule';
import { CONWAY } from '../../core/rules/rule';
import { PLANE } from '../../core/rules/surface';

describe('a session', () => {
  function stepped(cells: string, steps: number, rule?: string) {
    const life = sessionOf(worldWith(cells, rule));
    for (let step = 0; step < steps; step++) finish(life.run(1, 1n, 1));
    return life;
  }

  it('knows the exact peak of the R-pentomino when no generation was skipped', () => {
    const life = stepped(R_PENTOMINO, 1103);
    expect(life.status().population).toBe(116n);
    expect(life.status().peak).toEqual({ population: 319n, exact: true });
  });

  it('says "at least" after a leap, until the skipped generations have been stepped through', () => {
    const life = sessionOf(worldWith(R_PENTOMINO));
    finish(life.goTo(10n, { label: 'go' }));
    expect(life.status().peak).toEqual({ population: 11n, exact: false });
    finish(life.goTo(0n, { label: 'go' }));
    for (let step = 0; step < 10; step++) finish(life.run(1, 1n, 1));
    expect(life.status().peak).toEqual({ population: 18n, exact: true });
  });

  for (const rule of ['B3/S23', 'B3/S23:T20,20']) {
    it(`counts births and deaths forward and back under ${rule}`, () => {
      const life = stepped(R_PENTOMINO, 3, rule);
      expect(life.status().turnover).toEqual({ births: 2n, deaths: 0n });
      finish(life.goBy(-2n, { label: 'step back' }));
      expect(life.status().turnover).toEqual({ births: 2n, deaths: 1n });
    });
  }

  it('keeps the generation and the peak when drawn in, and Reset goes back before the first step', () => {
    const life = stepped(R_PENTOMINO, 10);
    life.paint(at(50, 50), at(50, 50), 2);
    expect(life.status()).toEqual(jasmine.objectContaining({ generation: 10n, population: 12n, unsaved: true }));
    life.setRuleAndSurface(parseRule('B36/S23'), PLANE);
    life.reset();
    const { generation, rule, peak } = life.status();
    expect([life.body(), generation, rule.notation, peak.population]).toEqual([R_PENTOMINO, 0n, 'B36/S23', 5n]);
  });

  it('does not count a draft that was erased before the first step as a peak', () => {
    const life = sessionOf(worldWith(BLINKER));
    life.paint(at(0, 5), at(9, 5), 1);
    life.paint(at(0, 5), at(9, 5), 2);
    expect(life.status().peak).toEqual({ population: 3n, exact: true });
  });

  it('undoes a stroke as one step, and retracts one without a trace', () => {
    const life = sessionOf(worldWith(BLINKER));
    life.paint(at(0, 2), at(0, 2), 1);
    life.paint(at(0, 2), at(3, 2), 1);
    life.paint(at(1, 0), at(1, 2), 2);
    expect(life.body()).toBe('obo2$ob2o!');
    finish(life.retract(2));
    expect([life.body(), life.status().redo]).toEqual(['3o2$4o!', null]);
    finish(life.undo());
    expect([life.body(), life.status().undo, life.status().unsaved]).toEqual([BLINKER, null, false]);
  });

  it('rotates a selection about its center, and four turns bring it home', () => {
    const life = sessionOf(worldWith('4o$o!'));
    const before = life.cells();
    life.editor.select(rectOf(0, 0, 4, 2));
    life.transform('rotate-right');
    expect([life.body(), life.status().selection]).toEqual(['2o$bo$bo$bo!', rectOf(1, -1, 2, 4)]);
    for (let turn = 0; turn < 3; turn++) life.transform('rotate-right');
    expect(life.cells()).toEqual(before);
  });

  it('refuses a rotation that the grid has no room for, and a rule that the plane cannot run', () => {
    const narrow = sessionOf(worldWith(BLINKER, 'B3/S23:T10,2'));
    expect(() => narrow.transform('rotate-left')).toThrowError(/too large for this grid/);
    const plane = sessionOf(worldWith(BLINKER));
    expect(() => plane.setRuleAndSurface(parseRule('23/03/3'), PLANE)).toThrowError(/B0/);
    for (const life of [narrow, plane]) expect([life.body(), life.status().undo]).toEqual([BLINKER, null]);
  });

  it('comes back from a snapshot whole, with its start and its unsaved mark', () => {
    const life = stepped(GLIDER, 9, 'B3/S23:T8,8');
    life.describe({ name: 'Mine', author: '', comments: ['A glider'] }, 'pattern info');
    const resumed = sessionOf(worldWith('!'));
    resumed.resume(life.session.snapshot());
    const { generation, info, unsaved, undo } = resumed.status();
    expect([resumed.cells(), generation, info.name, unsaved, undo]).toEqual([life.cells(), 9n, 'Mine', true, null]);
    resumed.reset();
    expect([resumed.body(), resumed.status().generation]).toEqual([GLIDER, 0n]);
  });

  it('is not marked saved by a copy from before the last edit', () => {
    const life = sessionOf(worldWith(GLIDER));
    const { edition } = life.status();
    life.paint(at(9, 9), at(9, 9), 1);
    life.session.noteSaved(edition, 0n);
    expect(life.status().unsaved).toBeTrue();
    life.session.noteSaved(life.status().edition, 0n);
    expect(life.status().unsaved).toBeFalse();
  });

  it('is unsaved again before the generation that was saved, and after Reset', () => {
    const life = sessionOf(worldWith('!'));
    life.paint(at(0, 0), at(4, 0), 1);
    finish(life.goTo(3n, { label: 'go' }));
    life.session.noteSaved(life.status().edition, 3n);
    const unsavedAt = (generation: bigint) => (finish(life.goTo(generation, { label: 'go' })), life.status().unsaved);
    expect([3n, 9n, 2n, 5n].map(unsavedAt)).toEqual([false, false, true, false]);
    expect(life.status().atStake).toBeTrue();
    life.reset();
    expect(life.status().unsaved).toBeTrue();
    life.session.noteSaved(life.status().edition, 0n);
    expect([life.status().unsaved, life.status().atStake]).toEqual([false, false]);
  });

  it('keeps its timeline and its peak through what changes no cell', () => {
    const life = stepped(R_PENTOMINO, 30);
    finish(life.goTo(12n, { label: 'go' }));
    const seen = () => (({ revision, lastGeneration, peak }) => ({ revision, lastGeneration, peak }))(life.status());
    const before = seen();
    life.editor.selectAll();
    life.liftGhost(at(0, 0));
    life.placeGhost(at(0, 0), false);
    life.editor.select(rectOf(90, 90, 3, 2));
    life.clear('clear');
    life.transform('rotate-left');
    expect([seen(), life.status().undo]).toEqual([before, 'go']);
    life.describe({ name: 'R', author: '', comments: [] }, 'pattern info');
    expect([seen(), life.status().undo]).toEqual([before, 'pattern info']);
    finish(life.undo());
    expect([seen(), life.status().info.name]).toEqual([before, '']);
  });

  it('turns a selection over cells that are not selected, and back, without harming them', () => {
    const life = sessionOf(worldWith('5o2$b2o$b2o!'));
    life.editor.select(rectOf(0, 0, 5, 1));
    life.transform('rotate-right');
    expect(life.body()).toBe('bo$bo$bo$bo$2o$2o!');
    life.transform('rotate-left');
    expect(life.body()).toBe('5o2$b2o$b2o!');
  });

  it('says how many cells a smaller grid cut off', () => {
    const life = sessionOf(worldWith('10o!', 'B3/S23:T20,20'));
    expect(life.setRuleAndSurface(CONWAY, { edges: 'torus', columns: 6, rows: 6 })).toBe(7n);
  });

  it('stops when the pattern outgrows the memory cap, and can still show, save and undo it', () => {
    const life = sessionOf(worldWith('2o$o2bo$b3o!', 'B2/S'), new Engine({ memoryMb: 0.25 }));
    const run = () => {
      for (;;) finish(life.run(1, 16n, 1));
    };
    expect(run).toThrowError(/memory/);
    const { generation, population } = life.status();
    expect(generation).toBeGreaterThan(100n);
    expect(population).toBe(populationOf(later(new Engine(), worldWith('2o$o2bo$b3o!', 'B2/S'), generation).pattern));
    expect(life.session.snapshot().population).toBe(population);
    finish(life.undo());
    expect(life.body()).toBe('2o$o2bo$b3o!');
  });

  it('refuses to pass generation 10^1000', () => {
    const life = sessionOf({ ...worldWith(BLINKER), generation: 10n ** 1000n });
    expect(() => finish(life.run(1, 1n, 1))).toThrowError(/10\^1000/);
  });

  it('is on its first timeline again after Reset, unless the rule has changed', () => {
    const life = stepped(R_PENTOMINO, 3);
    const { revision } = life.status();
    life.reset();
    expect(life.status().revision).toBe(revision);
    finish(life.run(2, 1n, 2));
    life.paint(at(9, 9), at(9, 9), 3);
    life.reset();
    expect(life.status().revision).toBe(revision);
    finish(life.run(2, 1n, 4));
    life.setRuleAndSurface(parseRule('B36/S23'), PLANE);
    life.reset();
    expect(life.status().revision).not.toBe(revision);
  });

  it('knows the births and deaths of the generation at which a run is ended', () => {
    const life = stepped(DIEHARD, 140);
    finish(life.endRunAt(130n, 1));
    expect(life.status().turnover).toEqual({ births: 0n, deaths: 2n });
    expect(life.session.history.timeline.series.turnoverAt(130n)).toEqual({ births: 0n, deaths: 2n });
  });

  it('starts from the present cells, and can be undone', () => {
    const life = sessionOf(worldWith('3o!'));
    finish(life.goBy(3n, { label: 'step' }));
    life.paint(at(9, 9), at(9, 9), 1);
    const present = life.cells();
    expect(life.status().hasLaterEdits).toBeTrue();
    life.startFromHere();
    expect(life.status()).toEqual(jasmine.objectContaining({ generation: 0n, hasLaterEdits: false, unsaved: true }));
    finish(life.goBy(5n, { label: 'step' }));
    life.reset();
    expect([life.status().generation, life.cells()]).toEqual([0n, present]);
    for (let step = 0; step < 3; step++) finish(life.undo());
    expect([life.status().generation, life.status().hasLaterEdits, life.cells()]).toEqual([3n, true, present]);
  });

  it('does not start from a generation whose background is alive', () => {
    const life = sessionOf(worldWith('3o!', 'B03/S23'));
    finish(life.goBy(1n, { label: 'step' }));
    expect(() => life.startFromHere()).toThrowError(/even generation/);
  });

  it('cuts the cells of a move in hand, where Delete only drops the ghost', () => {
    const bodies = (['cut', 'clear'] as const).map((label) => {
      const life = sessionOf(worldWith('3o2bo!'));
      life.editor.select(rectOf(0, 0, 3, 1));
      life.liftGhost(at(0, 0));
      life.clear(label);
      return [life.body(), life.status().ghost];
    });
    expect(bodies).toEqual([
      ['o!', null],
      ['3o2bo!', null],
    ]);
  });

  it('inverts a grid, a selection, a ghost and the box of a pattern on the plane', () => {
    const grid = sessionOf(worldWith(patternOf('o$bo!', -1, -1), 'B3/S23:T3,3'));
    grid.invert();
    expect(grid.body()).toBe('b2o$obo$3o!');
    grid.editor.select(rectOf(-1, 1, 2, 1));
    grid.invert();
    expect(grid.body()).toBe('b2o$obo$2bo!');
    const plane = sessionOf(worldWith('o2bo!'));
    plane.invert();
    plane.raiseGhost(patternOf('obo!'));
    plane.invert();
    expect([plane.body(), bodyOf(plane.editor.cellsInHand())]).toEqual(['2o!', 'o!']);
  });

  it('fills in the state that is given, and erases with state 0', () => {
    const life = sessionOf(worldWith('!', '/2/4'));
    life.fill(rectOf(0, 0, 4, 1), { density: 1, seed: 1 }, 3);
    life.paint(at(0, 0), at(0, 0), 1, 0);
    life.draw({ kind: 'line', from: at(3, 0), to: at(5, 0) }, 0);
    expect(stateCellsOf(life.session.universe.extract()).join(' ')).toBe('1,0,3 2,0,3');
  });

  it('identifies a selection that lies across a joined edge', () => {
    const life = sessionOf(worldWith('b2o$o2bo$b2o!', 'B3/S23:T12,12'));
    life.editor.selectAll();
    life.liftGhost(at(0, 0));
    life.placeGhost(at(4, 0), false);
    const selected = life.session.world(life.editor.selectedInPlace());
    expect(identify(new Engine(), selected)).toEqual(jasmine.objectContaining({ apgcode: 'xs6_696' }));
  });
});
