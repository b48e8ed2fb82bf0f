import { Injectable, inject } from '@angular/core';
import { PanelsModel } from '../model/panels.model';
import type { Command } from './command';
import { CommandQueue } from './command-queue';
import { CommandTable } from './command-table';
import { keyOf } from './keys';
import { ViewController } from './view.controller';

/** Turns keys and clicks into commands, which take their turn in the `CommandQueue`. */
@Injectable({ providedIn: 'root' })
export class Dispatcher {
  private readonly table = inject(CommandTable);
  private readonly queue = inject(CommandQueue);
  private readonly panels = inject(PanelsModel);
  private readonly view = inject(ViewController);

  /** For a click or a drop. */
  run(command: Pick<Command, 'run'>): void {
    this.queue.add(this.asAction(() => command.run()));
  }

  /** For a key. */
  runInTurn(work: () => unknown): void {
    this.queue.addKey(this.asAction(work));
  }

  escape(): void {
    this.queue.addEscape(this.asAction(() => this.table.named.escape.run()));
  }

  /** Runs the command for a key, if it has one, and keeps the browser from also acting on it. */
  press(event: KeyboardEvent): void {
    const key = keyOf(event);
    // Ctrl+V is left to the browser, whose paste event needs no permission and carries files too.
    const offered = this.panels.talk() ? this.table.whilePresenting : this.table.all;
    const matches = offered.filter((command) => key && key !== 'Ctrl+V' && command.keys?.includes(key));
    const fallback = matches.at(-1);
    if (!fallback) return;
    event.preventDefault();
    if (event.repeat && (this.queue.isBusy || !fallback.repeats)) return;
    if (fallback === this.table.named.escape) return this.escape();
    this.runInTurn(() => (matches.find((command) => command.enabled?.() ?? true) ?? fallback).run());
  }

  /** The welcome leaves at the first action. */
  private asAction(work: () => unknown): () => unknown {
    return () => {
      this.view.dismissWelcome();
      return work();
    };
  }
}
