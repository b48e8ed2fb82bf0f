import { TestBed } from '@angular/core/testing';
import { filter, firstValueFrom } from 'rxjs';
import { type Application, applicationWith, virtualTime } from '../../testing/application';
import { GLIDER } from '../../testing/known-patterns';
import { at } from '../../testing/sessions';
import { pause } from '../../testing/workers';
import { worldWith } from '../../testing/worlds';
import { NO_INFO } from '../core/world';
import { Activities } from '../model/activities';
import { Messages } from '../model/messages';
import { SettingsModel } from '../model/settings.model';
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
    controller.hold(controller);
    controller.start();
    await pause(60);
    expect([simulation.running(), simulation.status().generation]).toEqual([true, 0n]);
    controller.letGo(controller);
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

describe('ControllerService, on virtual time', () => {
  let controller: ControllerService;
  let application: Application;
  let pass: ReturnType<typeof virtualTime>;
  const generation = () => Number(application.simulation.status().generation);

  beforeEach(async () => {
    application = await applicationWith(worldWith(GLIDER, 'B3/S23:T8,8'));
    controller = TestBed.inject(ControllerService);
    pass = virtualTime();
  });

  it('takes ten steps a second, follows a new rate at once, and takes none when stopped', async () => {
    controller.start();
    await pass(2050);
    expect(generation()).toBe(20);
    controller.setRate(100);
    await pass(1000);
    expect(generation()).toBe(120);
    await controller.stop();
    await pass(1000);
    expect(generation()).toBe(120);
  });

  it('multiplies the rate by the generations in a step', async () => {
    TestBed.inject(SettingsModel).update({ rate: 4, stride: 25n });
    controller.start();
    await pass(1100);
    expect(generation()).toBe(100);
  });

  it('does not make up for the time that a pointer held it', async () => {
    controller.start();
    await pass(550);
    controller.hold(controller);
    await pass(3000);
    controller.letGo(controller);
    await pass(350);
    expect(generation()).toBe(8);
  });

  it('goes on through an edit, and stops for a step', async () => {
    controller.start();
    await pass(250);
    await application.simulation.paint(at(-4, -4), at(-4, -4), 1);
    await pass(200);
    await controller.step();
    await pass(1000);
    expect([generation(), application.simulation.running()]).toEqual([5, false]);
  });

  it('stops when the last generation is refused', async () => {
    await application.simulation.open({ ...worldWith(GLIDER), generation: 10n ** 1000n - 2n, info: NO_INFO });
    controller.start();
    await pass(1000);
    expect([application.simulation.running(), application.shown.length]).toEqual([false, 1]);
  });

  it('moves between the stops of Faster and Slower', () => {
    const rateAfter = (change: () => void) => (change(), TestBed.inject(SettingsModel).values().rate);
    const { faster, slower } = { faster: () => controller.faster(), slower: () => controller.slower() };
    expect([faster, faster, slower, slower, slower].map(rateAfter)).toEqual([15, 20, 15, 10, 5]);
  });
});
