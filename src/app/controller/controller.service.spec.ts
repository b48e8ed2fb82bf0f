import { TestBed } from '@angular/core/testing';
import { filter, firstValueFrom } from 'rxjs';
import { GLIDER } from '../../testing/known-patterns';
import { pause } from '../../testing/workers';
import { worldWith } from '../../testing/worlds';
import { NO_INFO } from '../core/world';
import { Activities } from '../model/activities';
import { Messages } from '../model/messages';
import { SimulationModel } from '../model/simulation.model';
import { SETTINGS_KEY } from '../model/storage/stored-settings';
import { ControllerService } from './controller.service';
import { DIALOGS } from './dialogs';

describe('ControllerService, with the real worker', () => {
  let simulation: SimulationModel;
  let controller: ControllerService;

  const reaching = (generation: bigint) =>
    firstValueFrom(simulation.status$.pipe(filter((status) => status.generation >= generation)));

  beforeEach(async () => {
    TestBed.configureTestingModule({ providers: [{ provide: DIALOGS, useValue: { open: async () => undefined } }] });
    simulation = TestBed.inject(SimulationModel);
    controller = TestBed.inject(ControllerService);
    await simulation.open({ ...worldWith(GLIDER, 'B3/S23:T8,8'), info: NO_INFO });
    controller.setRate(100);
  });

  afterEach(() => localStorage.removeItem(SETTINGS_KEY));

  it('runs until it is stopped, speaks only then, and the run undoes as one step', async () => {
    const spoken: string[] = [];
    TestBed.inject(Messages).spoken$.subscribe((text) => spoken.push(text));
    controller.start();
    await reaching(10n);
    await controller.stop();
    const { generation, undo } = simulation.status();
    await pause(60);
    expect([simulation.status().generation, undo]).toEqual([generation, 'run']);
    expect(spoken).toEqual([`Stopped at generation ${generation}, population 5.`]);
    await simulation.undo();
    expect(simulation.status().generation).toBe(0n);
  });

  it('waits while it is held, and goes on afterward', async () => {
    controller.hold(true);
    controller.start();
    await pause(60);
    expect([simulation.running(), simulation.status().generation]).toEqual([true, 0n]);
    controller.hold(false);
    await reaching(3n);
  });

  it('ends a drag along the timeline at the last generation asked for', async () => {
    await controller.goTo(100n);
    await Promise.all([90n, 20n, 55n].map((generation) => controller.seek(generation, 1)));
    expect([simulation.status().generation, simulation.status().lastGeneration]).toEqual([55n, 100n]);
  });

  it('shows long work as an activity that can be cancelled', async () => {
    const activities = TestBed.inject(Activities);
    // This glider takes 16 million generations to come home, so there is no cycle to skip.
    await simulation.open({ ...worldWith(GLIDER, 'B3/S23:T2003,1999'), info: NO_INFO });
    const leap = controller.goTo(10n ** 15n);
    while (!activities.current()) await pause(10);
    activities.current()!.cancel();
    await leap;
    expect([activities.current(), simulation.status().population]).toEqual([null, 5n]);
  });
});
