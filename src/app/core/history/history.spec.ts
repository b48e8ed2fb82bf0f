import { engine } from '../../../testing/engine';
import { bodyOf, patternOf } from '../../../testing/patterns';
import { R_PENTOMINO } from '../../../testing/known-patterns';
import { later, worldWith } from '../../../testing/worlds';
import { History } from './history';

describe('history under a budget', () => {
  const world = worldWith(R_PENTOMINO, 'B3/S23:T512,512');
  const BUDGET = 400_000;

  function runWithCheckpoints(history: History<null>, to: number) {
    history.beginMove({ label: 'run' });
    for (let generation = 10; generation <= to; generation += 10) {
      history.timeline.keep(history.universe);
      history.approach(BigInt(generation));
    }
  }

  function draw(history: History<null>, x: number) {
    history.edit({ label: `cell ${x}` }, null, (universe) => universe.paste(patternOf('o!', x, 200)));
  }

  function undo(history: History<null>) {
    history.approach(history.undo());
  }

  it('thins checkpoints before it forgets any step, and still replays every generation', () => {
    const history = new History(engine, world, null, BUDGET);
    runWithCheckpoints(history, 400);
    draw(history, 0);
    expect(history.bytes).toBeLessThanOrEqual(BUDGET);

    undo(history);
    history.approach(123n);
    expect(bodyOf(history.universe.extract())).toBe(bodyOf(later(engine, world, 123).pattern));
    undo(history);
    expect(bodyOf(history.universe.extract())).toBe(R_PENTOMINO);
  });

  it('forgets the oldest steps last', () => {
    const history = new History(engine, world, null, BUDGET);
    for (let x = 0; x < 30; x++) draw(history, x);
    expect(history.bytes).toBeLessThanOrEqual(BUDGET);
    const labels: string[] = [];
    for (; history.undoAction; undo(history)) labels.push(history.undoAction.label);
    expect(labels.slice(0, 3)).toEqual(['cell 29', 'cell 28', 'cell 27']);
    expect(labels).not.toContain('cell 0');
  });

  it('can always undo the latest action', () => {
    const history = new History(engine, world, null, 1);
    draw(history, 0);
    draw(history, 1);
    undo(history);
    expect([history.universe.population(), history.undoAction]).toEqual([6n, null]);
  });

  it('leaves nothing behind of an edit that fails halfway', () => {
    const history = new History(engine, world, null);
    const failing = () =>
      history.edit({ label: 'paste' }, null, (universe) => {
        universe.paste(patternOf('5o!', 9, 9));
        throw new Error('halfway');
      });
    expect(failing).toThrowError('halfway');
    expect([bodyOf(history.universe.extract()), history.undoAction]).toEqual([R_PENTOMINO, null]);
  });
});
