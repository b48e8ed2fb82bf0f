import { ErrorHandler } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { type Application, applicationWith, settle, virtualTime } from '../../testing/application';
import { BLINKER } from '../../testing/known-patterns';
import { bodyOf, patternOf } from '../../testing/patterns';
import { worldWith } from '../../testing/worlds';
import { Activities } from '../model/activities';
import { Dispatcher } from './dispatcher';

describe('Dispatcher', () => {
  let dispatcher: Dispatcher;
  let application: Application;
  let errors: unknown[];

  function press(key: string, init: KeyboardEventInit = {}) {
    const event = new KeyboardEvent('keydown', { key, cancelable: true, ...init });
    dispatcher.press(event);
    return event.defaultPrevented;
  }
  const drained = () => new Promise<void>((resolve) => dispatcher.runInTurn(resolve));

  beforeEach(async () => {
    errors = [];
    const handler = { provide: ErrorHandler, useValue: { handleError: (error: unknown) => errors.push(error) } };
    application = await applicationWith(worldWith(BLINKER, 'B3/S23:T12,12'), handler);
    dispatcher = TestBed.inject(Dispatcher);
  });

  it('lets quick keys see what the ones before them did', async () => {
    press('a', { ctrlKey: true });
    for (const key of ['>', 'Escape', ' ', ' ', 'b']) press(key);
    await drained();
    const { generation, selection } = application.simulation.status();
    expect([generation, selection, bodyOf((await application.simulation.copy())!.world.pattern)]).toEqual([
      1n,
      null,
      BLINKER,
    ]);
  });

  it('gives a shared key to the first command that is enabled', async () => {
    await application.simulation.raiseGhost(patternOf('o!'));
    const after = async (key: string) => (
      press(key),
      await drained(),
      [application.simulation.status().ghost, application.simulation.running()]
    );
    expect([await after('Enter'), await after('Enter'), await after('Enter')]).toEqual([
      [null, false],
      [null, true],
      [null, false],
    ]);
  });

  it("leaves the browser's keys alone, and repeats only what may repeat", async () => {
    expect([press('r', { ctrlKey: true }), press('Tab'), press('v', { ctrlKey: true })]).toEqual([false, false, false]);
    expect([press('Enter', { repeat: true }), press(' ', { repeat: true })]).toEqual([true, true]);
    await drained();
    expect([application.simulation.running(), application.simulation.status().generation]).toEqual([false, 1n]);
  });

  it('reports a failure and goes on, and waits for a command however long it takes', async () => {
    const pass = virtualTime();
    const slow = Promise.withResolvers<null>();
    const done: string[] = [];
    dispatcher.runInTurn(() => Promise.reject('broken'));
    dispatcher.runInTurn(() => slow.promise);
    dispatcher.runInTurn(() => done.push('key'));
    dispatcher.run({ run: () => done.push('click') });
    await pass(60_000, 1000);
    expect([errors, done, TestBed.inject(Activities).current()?.label]).toEqual([['broken'], [], 'Working']);
    slow.resolve(null);
    await settle();
    expect([done, TestBed.inject(Activities).current()]).toEqual([['key', 'click'], null]);
  });

  it('gives up a command that never ends at Escape, with the keys that counted on it', async () => {
    const pass = virtualTime();
    dispatcher.runInTurn(() => new Promise(() => undefined));
    press('Delete');
    await pass(2000, 100);
    press('Escape');
    press('>');
    await pass(500, 100);
    expect(bodyOf((await application.simulation.copy())!.world.pattern)).toBe('o$o$o!');
  });

  it('lets Escape past the work that it cancels', async () => {
    const cancel = jasmine.createSpy();
    dispatcher.runInTurn(() => new Promise(() => undefined));
    TestBed.inject(Activities).report({}, { label: 'Working', cancel });
    press('Escape');
    await settle();
    expect(cancel).toHaveBeenCalledTimes(1);
  });
});
