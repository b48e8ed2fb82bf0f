import { TestBed } from '@angular/core/testing';
import { applicationWith } from '../../testing/application';
import { GLIDER } from '../../testing/known-patterns';
import { bodyOf, patternOf } from '../../testing/patterns';
import { at, rectOf } from '../../testing/sessions';
import { IN_THREAD, until } from '../../testing/workers';
import { worldWith } from '../../testing/worlds';
import { NO_INFO } from '../core/world';
import { Activities } from './activities';
import { SIMULATION_WORKER, type SimulationWorker } from './simulation/connection';

const TORUS = worldWith(GLIDER, 'B3/S23:T8,8');
/** It boils for ever. */
const SEEDS = worldWith('2o$o2bo$b3o!', 'B2/S:T301,299');
const STEP = { label: 'step' };

describe('SimulationModel', () => {
  it('has each operation as a method, whose status arrives before its outcome', async () => {
    const { simulation } = await applicationWith(TORUS);
    const generations: bigint[] = [];
    simulation.status$.subscribe(({ generation }) => generations.push(generation));
    expect(await simulation.goBy(4n, STEP)).toEqual({ kind: 'done', result: undefined });
    expect(generations).toEqual([0n, 4n]);
    expect(bodyOf((await simulation.copy())!.world.pattern)).toBe(GLIDER);
    expect(await simulation.setRuleAndSurface(TORUS.rule, { edges: 'walls', columns: 1, rows: 1 })).toEqual({
      kind: 'done',
      result: 5n,
    });
  });

  it('shows a refusal, and changes nothing', async () => {
    const { simulation, shown } = await applicationWith(TORUS);
    const before = simulation.status();
    expect(await simulation.goTo(10n ** 1001n, STEP)).toEqual({ kind: 'refused', reason: shown[0] });
    expect([shown, simulation.status()]).toEqual([[jasmine.stringContaining('10^1000')], before]);
  });

  it('calls long work cancelled, whether by the user or by the next change', async () => {
    const { simulation } = await applicationWith(SEEDS);
    const activity = TestBed.inject(Activities).current;
    for (const end of [() => activity()!.cancel(), () => simulation.reset()]) {
      const leap = simulation.goTo(10n ** 15n, STEP);
      await until(activity);
      await end();
      expect([await leap, activity()]).toEqual([{ kind: 'cancelled' }, null]);
    }
  });

  it('calls what a dying worker loses crashed, stops the run, and goes on from the last snapshot', async () => {
    const workers: SimulationWorker[] = [];
    const start = () => workers[workers.push(IN_THREAD.useValue()) - 1];
    const { simulation, shown } = await applicationWith(SEEDS, { provide: SIMULATION_WORKER, useValue: start });
    await simulation.paint(at(9, 9), at(9, 9), 1);
    await simulation.flushSnapshot();
    const leap = simulation.goTo(10n ** 15n, STEP);
    simulation.start();
    workers[0].onerror!.call(workers[0], new ErrorEvent('error', { message: 'out of luck' }));
    expect([await leap, simulation.running()]).toEqual([{ kind: 'crashed' }, false]);
    expect(bodyOf((await simulation.copy())!.world.pattern)).toBe('2o$o2bo$b3o7$9bo!');
    expect(shown).toEqual([jasmine.stringMatching(/out of luck.*restarted/)]);
  });

  it('stops a run before what replaces or rewinds the world, and not before an edit within it', async () => {
    const { simulation } = await applicationWith(TORUS);
    const stopsRun = async (operate: () => Promise<unknown>) => {
      simulation.start();
      await operate();
      return !simulation.running();
    };
    expect(await stopsRun(() => simulation.paint(at(0, 0), at(0, 0), 1))).toBeFalse();
    expect(await stopsRun(() => simulation.raiseGhost(patternOf(GLIDER)))).toBeFalse();
    expect(await stopsRun(() => simulation.undo())).toBeFalse();
    expect(await stopsRun(() => simulation.undo())).toBeTrue();
    await simulation.select(rectOf(0, 0, 2, 2));
    expect(await stopsRun(() => simulation.clear('clear'))).toBeFalse();
    expect(await stopsRun(() => simulation.open({ ...TORUS, info: NO_INFO }))).toBeTrue();
    expect(await stopsRun(() => simulation.clear('clear'))).toBeTrue();
  });
});
