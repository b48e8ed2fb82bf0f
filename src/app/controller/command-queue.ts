import { effect, ErrorHandler, inject, Injectable, untracked } from '@angular/core';
import { Activities } from '../model/activities';
import { SimulationModel } from '../model/simulation.model';
import { DIALOGS } from './dialogs';

interface Entry {
  readonly work: () => unknown;
  /** Whether a key asked for it, and whether that was Escape. */
  readonly from: 'key' | 'escape' | 'other';
}

/** A command that keeps others waiting this long is shown as work that can be cancelled, if it shows none itself. */
const SHOWN_AFTER_MS = 1500;

/** Runs commands one after another, so that each sees what those before it did. Only Escape overtakes a waiting one. */
@Injectable({ providedIn: 'root' })
export class CommandQueue {
  private readonly activities = inject(Activities);
  private readonly dialogs = inject(DIALOGS);
  private readonly simulation = inject(SimulationModel);
  private readonly errors = inject(ErrorHandler);
  private readonly underWay = new Set<Promise<unknown>>();
  private waiting: Entry[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    effect(() => this.activities.current() && untracked(() => this.letEscapePass()));
    // Keys that were typed ahead of a dialog were not meant for what follows its answer.
    effect(() => this.dialogs.isOpen() && untracked(() => this.dropKeys(this.waiting.length)));
  }

  get isBusy(): boolean {
    return this.underWay.size > 0;
  }

  /**
   * For a click or a drop. The user sees an open dialog or a leap's progress, and may mean to act on the world in its
   * place, so neither of those is waited for.
   */
  add(work: () => unknown): void {
    const mayGoBeside = this.dialogs.isOpen() || this.simulation.isBusy;
    if (mayGoBeside && this.waiting.length === 0) this.start(work);
    else this.push({ work, from: 'other' });
  }

  addKey(work: () => unknown): void {
    this.push({ work, from: 'key' });
  }

  addEscape(work: () => unknown): void {
    this.push({ work, from: 'escape' });
    if (this.activities.current()) this.letEscapePass();
  }

  private push(entry: Entry): void {
    this.waiting.push(entry);
    this.drain();
  }

  private drain(): void {
    for (let entry; !this.isBusy && (entry = this.waiting.shift());) this.start(entry.work);
    if (this.waiting.length > 0) this.timer ??= setTimeout(() => this.showWait(), SHOWN_AFTER_MS);
  }

  private start(work: () => unknown): void {
    try {
      const result = work();
      if (!(result instanceof Promise)) return;
      this.underWay.add(result);
      void result
        .catch((error: unknown) => this.errors.handleError(error))
        .finally(() => this.stopWaitingFor([result]));
    } catch (error) {
      this.errors.handleError(error);
    }
  }

  private stopWaitingFor(results: readonly Promise<unknown>[]): void {
    for (const result of results) this.underWay.delete(result);
    clearTimeout(this.timer);
    this.timer = undefined;
    this.activities.report(this, null);
    this.drain();
  }

  /** The browser may never answer, as when it asks for a permission, and the user must be able to go on. */
  private showWait(): void {
    this.timer = undefined;
    if (this.activities.current() || this.dialogs.isOpen()) return this.drain();
    this.activities.report(this, { label: 'Working', cancel: () => this.stopWaitingFor([...this.underWay]) });
  }

  /** Escape does not wait behind the work that it cancels. The keys before it counted on that work, and are dropped. */
  private letEscapePass(): void {
    const index = this.waiting.findIndex(({ from }) => from === 'escape');
    if (index < 0) return;
    const [escape] = this.waiting.splice(index, 1);
    this.dropKeys(index);
    this.start(escape.work);
  }

  private dropKeys(before: number): void {
    this.waiting = this.waiting.filter(({ from }, index) => index >= before || from === 'other');
  }
}
