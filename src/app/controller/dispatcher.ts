import { ErrorHandler, Injectable, effect, inject, untracked } from '@angular/core';
import { Activities } from '../model/activities';
import { PanelsModel } from '../model/panels.model';
import type { Command } from './command';
import { CommandTable } from './command-table';
import { keyOf } from './keys';
import { ViewController } from './view.controller';

/** How long a command may keep the next one waiting. */
const PATIENCE_MS = 1500;

/** Runs commands in the order they were given, so that quick keys see what the ones before them did. */
@Injectable({ providedIn: 'root' })
export class Dispatcher {
  private readonly table = inject(CommandTable);
  private readonly activities = inject(Activities);
  private readonly panels = inject(PanelsModel);
  private readonly view = inject(ViewController);
  private readonly errors = inject(ErrorHandler);
  private readonly waiting: (() => unknown)[] = [];
  private busy = false;
  private waitingEscapes = 0;

  constructor() {
    // Escape does not wait behind the very work that it is meant to cancel.
    effect(() => this.activities.current() && untracked(() => this.takeEscape()));
  }

  run(command: Pick<Command, 'run'>): void {
    this.enqueue(() => {
      this.view.dismissWelcome();
      return command.run();
    });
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
    if (event.repeat && (this.busy || !fallback.repeats)) return;
    if (fallback === this.table.named.escape) return this.escape();
    this.run({ run: () => (matches.find((command) => command.enabled?.() ?? true) ?? fallback).run() });
  }

  enqueue(work: () => unknown): void {
    this.waiting.push(work);
    if (!this.busy) void this.drain();
  }

  private escape(): void {
    this.waitingEscapes++;
    if (this.activities.current()) void this.takeEscape();
    else this.run({ run: () => this.takeEscape() });
  }

  private async takeEscape(): Promise<void> {
    if (this.waitingEscapes === 0) return;
    this.waitingEscapes--;
    await this.table.named.escape.run();
  }

  private async drain(): Promise<void> {
    this.busy = true;
    for (let work; (work = this.waiting.shift());) {
      try {
        const result = work();
        if (result instanceof Promise) await this.briefly(result);
      } catch (error) {
        this.errors.handleError(error);
      }
    }
    this.busy = false;
  }

  private briefly(work: Promise<unknown>): Promise<unknown> {
    const finished = work.catch((error: unknown) => this.errors.handleError(error));
    return Promise.race([finished, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }
}
