// The whole application but for its view: real controllers, models and workers, and a user who answers dialogs by script.
import { ErrorHandler, type Provider, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { CommandTable } from '../app/controller/command-table';
import {
  type Awaitable,
  type DialogData,
  type DialogName,
  type DialogResult,
  DIALOGS,
} from '../app/controller/dialogs';
import { ImportController } from '../app/controller/import.controller';
import { ViewController } from '../app/controller/view.controller';
import type { World } from '../app/core/world';
import { type Message, Messages } from '../app/model/messages';
import { applicationWith } from './application';
import { bodyOf, cellsOf } from './patterns';
import { until } from './workers';
import { worldWith } from './worlds';

type Reply<Name extends DialogName> = (
  data: DialogData<Name>,
) => DialogResult<Name> | void | Promise<DialogResult<Name> | void>;

export function userWith(cells: string, notation?: string) {
  return userOf(worldWith(cells, notation));
}

/** The same before a canvas of 160 by 160 pixels. A 16 by 16 grid has cells from -8 to 7 there, of 10 pixels each. */
export async function userAtCanvasWith(cells: string, notation?: string) {
  const user = await userWith(cells, notation);
  const view = TestBed.inject(ViewController);
  view.resize({ width: 160, height: 160, pixelRatio: 1 });
  await view.fitOrWiden();
  return user;
}

/** Without a world, the application is as a page has it before it starts. */
export async function userOf(world: World | null, ...providers: Provider[]) {
  const replies: [DialogName, Reply<never>][] = [];
  async function open(name: DialogName, data: Awaitable<never>) {
    const [expected, reply] = replies.shift() ?? [];
    if (name !== expected) return fail(`The dialog "${name}" opened, and not ${expected ?? 'none'}.`);
    return reply!(await data);
  }
  const application = await applicationWith(
    world,
    { provide: DIALOGS, useValue: { isOpen: signal(false), open, close: () => undefined } },
    { provide: ErrorHandler, useValue: { handleError: fail } },
    ...providers,
  );
  const { simulation } = application;
  const messages: Message[] = [];
  TestBed.inject(Messages).shown$.subscribe((message) => messages.push(message));
  const filesOf = (texts: Record<string, string>) =>
    Object.entries(texts).map(([name, text]) => new File([text], name));

  return {
    ...application,
    filesOf,
    /** Says how to answer the next dialog. Any other dialog fails the spec. */
    willAnswer: <Name extends DialogName>(name: Name, reply: Reply<Name>) =>
      replies.push([name, reply as Reply<never>]),
    /** Runs the command with a label, as its menu item would. */
    async choose(label: string) {
      const command = TestBed.inject(CommandTable).all.find((each) => each.label === label);
      await command!.run();
      TestBed.tick();
    },
    /** Runs the commands of some keys, each when the one before has ended. */
    async press(...keys: string[]) {
      for (const key of keys) {
        const commands = TestBed.inject(CommandTable).all.filter((each) => each.keys?.includes(key));
        await commands.find((each) => each.enabled?.() ?? true)!.run();
        TestBed.tick();
      }
    },
    drop: (texts: Record<string, string>) =>
      TestBed.inject(ImportController).openDelivery({ files: filesOf(texts), texts: [] }),
    paste: (text: string) => TestBed.inject(ImportController).pasteDelivery({ files: [], texts: [text] }),
    /** Presses the button of the latest message that has one with this label. */
    take: (label: string) => messages.findLast(({ offer }) => offer?.label === label)!.offer!.take(),
    /** The cells as an RLE body. */
    cells: async () => bodyOf((await simulation.copy())!.world.pattern),
    /** Where the live cells are, in row order: `0,0 1,0`. */
    places: async () => cellsOf((await simulation.copy())!.world.pattern).join(' '),
    /** Waits for effects and workers until something holds. */
    sees: (holds: () => unknown) => until(() => (TestBed.tick(), holds())),
    /** The file that an action downloads. */
    async downloadedBy(action: () => unknown) {
      const offered = spyOn(URL, 'createObjectURL').and.returnValue('blob:');
      spyOn(HTMLAnchorElement.prototype, 'click');
      await action();
      await until(() => offered.calls.any());
      return offered.calls.mostRecent().args[0] as File;
    },
  };
}
