// The application's services in a test bed, with the simulation in this thread.
import { ANIMATION_MODULE_TYPE, type Provider } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { DIALOGS } from '../app/controller/dialogs';
import { NO_INFO, type World } from '../app/core/world';
import { Messages } from '../app/model/messages';
import { SimulationModel } from '../app/model/simulation.model';
import { SETTINGS_KEY } from '../app/model/storage/stored-settings';
import { DATABASE_NAME } from '../app/model/storage/work-store';
import { MaterialDialogs } from '../app/view/dialogs/material-dialogs';
import { IN_THREAD } from './workers';

/** Opens a world, if one is given, with the default settings. Keeps what is shown and spoken. */
export async function applicationWith(world: World | null, ...providers: Provider[]) {
  localStorage.removeItem(SETTINGS_KEY);
  TestBed.configureTestingModule({
    providers: [
      IN_THREAD,
      { provide: DIALOGS, useClass: MaterialDialogs },
      { provide: DATABASE_NAME, useValue: 'vivarium-spec' },
      { provide: ANIMATION_MODULE_TYPE, useValue: 'NoopAnimations' },
      ...providers,
    ],
  });
  const simulation = TestBed.inject(SimulationModel);
  const messages = TestBed.inject(Messages);
  const shown: string[] = [];
  const spoken: string[] = [];
  messages.shown$.subscribe(({ text }) => shown.push(text));
  messages.spoken$.subscribe((text) => spoken.push(text));
  if (world) await simulation.open({ ...world, info: NO_INFO });
  return { simulation, shown, spoken };
}

export type Application = Awaited<ReturnType<typeof applicationWith>>;

/** Lets every promise that can settle do so, without any time passing. */
export async function settle() {
  for (let turn = 0; turn < 40; turn++) await Promise.resolve();
}

/** Stops the clocks until the spec ends. Returns what moves them on. */
export function virtualTime() {
  let now = Math.ceil(performance.now());
  spyOn(performance, 'now').and.callFake(() => now);
  jasmine.clock().install();
  return async (ms: number, tickMs = 5) => {
    for (const end = now + ms; now < end; await settle()) {
      now += tickMs;
      jasmine.clock().tick(tickMs);
    }
  };
}
