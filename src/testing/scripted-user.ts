// The whole application but for its view: real controllers, models and workers, and a user who answers dialogs by script.
import { ErrorHandler, signal } from '@angular/core';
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
import { type Message, Messages } from '../app/model/messages';
import { applicationWith } from './application';
import { bodyOf } from './patterns';
import { until } from './workers';
import { worldWith } from './worlds';

type Reply<Name extends DialogName> = (
  data: DialogData<Name>,
) => DialogResult<Name> | void | Promise<DialogResult<Name> | void>;

export async function userWith(cells: string, notation?: string) {
  const replies: [DialogName, Reply<never>][] = [];
  async function open(name: DialogName, data: Awaitable<never>) {
    const [expected, reply] = replies.shift() ?? [];
    if (name !== expected) return fail(`The dialog "${name}" opened, and not ${expected ?? 'none'}.`);
    return reply!(await data);
  }
  const application = await applicationWith(
    worldWith(cells, notation),
    { provide: DIALOGS, useValue: { isOpen: signal(false), open, close: () => undefined } },
    { provide: ErrorHandler, useValue: { handleError: fail } },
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
    drop: (texts: Record<string, string>) =>
      TestBed.inject(ImportController).openDelivery({ files: filesOf(texts), texts: [] }),
    paste: (text: string) => TestBed.inject(ImportController).pasteDelivery({ files: [], texts: [text] }),
    /** Presses the button of the latest message that has one with this label. */
    take: (label: string) => messages.findLast(({ offer }) => offer?.label === label)!.offer!.take(),
    /** The cells as an RLE body. */
    cells: async () => bodyOf((await simulation.copy())!.world.pattern),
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
