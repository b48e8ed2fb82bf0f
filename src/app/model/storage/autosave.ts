import { Injectable, type OnDestroy, type Signal, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { auditTime, merge, NEVER } from 'rxjs';
import { encodePresentation } from '../../core/exhibit';
import { Refusal } from '../../core/refusal';
import { Messages } from '../messages';
import { PresentationModel } from '../presentation.model';
import { SimulationModel } from '../simulation.model';
import { isAtStake, isIrreplaceable, outlastsReplacement } from '../simulation/save-state';
import type { Resumable, Snapshot } from '../simulation/snapshot';
import { EarlierWork } from './earlier-work';
import { TabClaim } from './tab-claim';
import type { WorkSummary } from './work-record';
import { type Shown, WorkStore, summaryOf } from './work-store';

/** A browser that neither grants nor refuses storage must not keep the grid blank. */
const PATIENCE_MS = 4000;
const RETRY_MS = 3000;
const PROGRESS_MS = 500;

type Kept = Shown<Snapshot>;

export type StorageTrouble = 'full' | 'blocked or damaged';

/**
 * Keeps one promise: whatever the user made comes back, or `isBehind` is true for as long as it would not.
 * Nothing here rejects.
 */
@Injectable({ providedIn: 'root' })
export class Autosave implements OnDestroy {
  private readonly simulation = inject(SimulationModel);
  private readonly messages = inject(Messages);
  private readonly store = inject(WorkStore);
  private readonly earlier = inject(EarlierWork);
  private readonly tab = inject(TabClaim);
  private readonly shown = inject(PresentationModel).current;
  private readonly presentation = computed(() => encodePresentation(this.shown()));
  private readonly current = signal<Kept | null>(null);
  /** The latest snapshot of each work that is not yet in storage. */
  private readonly unwritten = signal<readonly Kept[]>([]);
  private readonly failure = signal<StorageTrouble | null>(null);
  private readonly complaints = new Set<string>();
  private tidiedFor: string | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** Why writing fails, for as long as it does. */
  readonly trouble: Signal<StorageTrouble | null> = this.failure.asReadonly();

  /** Whether closing the tab now would lose something that is in no file. */
  readonly isBehind: Signal<boolean> = computed(() => {
    const { saveState, edition } = this.simulation.status();
    const awaitsSnapshot = isAtStake(saveState) && edition !== this.current()?.edition;
    return awaitsSnapshot || this.unwritten().some((snapshot) => isAtStake(snapshot.saveState));
  });

  constructor() {
    this.simulation.snapshot$
      .pipe(takeUntilDestroyed())
      .subscribe((snapshot) => this.save({ ...snapshot, presentation: this.presentation() }));
    merge(this.simulation.status$, toObservable(this.presentation))
      .pipe(auditTime(PROGRESS_MS), takeUntilDestroyed())
      .subscribe(() => this.noteProgress());
    this.store.loss$.pipe(takeUntilDestroyed()).subscribe(() => this.saveAgain());
  }

  /** Whether the user has been told of trouble, which a lesser message should not replace. */
  get hasComplained(): boolean {
    return this.complaints.size > 0;
  }

  /** What this tab held before it was reloaded or left. */
  async workOfThisTab(): Promise<Shown<Resumable> | null> {
    const own = await this.attempt(async () => {
      const inherited = await this.tab.inherited();
      if (inherited?.isFree) this.tab.claim(inherited.workId);
      const work = inherited && (await this.store.load(inherited.workId));
      return work && inherited.isFree ? { ...work, workId: inherited.workId } : work;
    });
    return own ?? null;
  }

  /** Work from other tabs and visits, and what this tab has replaced. */
  async earlierWork(): Promise<WorkSummary[]> {
    const current = this.current();
    return (await this.attempt(() => this.earlier.besides(current && summaryOf(current)))) ?? [];
  }

  async load({ workId }: WorkSummary): Promise<Shown<Resumable> | null> {
    return (await this.attempt(() => this.store.load(workId))) ?? null;
  }

  /** Says whether it is gone. */
  async delete(work: WorkSummary): Promise<boolean> {
    const isGone = await this.attempt(() => this.earlier.delete(work));
    this.writeUnwritten();
    return isGone ?? false;
  }

  /** Stores the view, and how far a run has got. That costs nothing, as the generations since the cells can be replayed. */
  noteProgress(): void {
    const current = this.current();
    const { edition, generation, population } = this.simulation.status();
    if (edition !== current?.edition || this.unwritten().length > 0) return;
    const advanced = { ...current, generation, population, presentation: this.presentation() };
    if (generation === current.generation && advanced.presentation === current.presentation) return;
    this.current.set(advanced);
    this.store.save(advanced, { withCells: false }).catch(() => undefined);
  }

  /** The tab is closing, or going to another page. */
  leave(): void {
    this.noteProgress();
    void this.attempt(async () => this.tab.release());
  }

  /** For when the record may have been deleted meanwhile. */
  saveAgain(): void {
    const current = this.current();
    if (current) this.save(current);
  }

  ngOnDestroy(): void {
    clearTimeout(this.retry);
    this.unwritten.set([]);
  }

  private save(snapshot: Kept): void {
    const previous = this.current();
    this.current.set(snapshot);
    this.unwritten.update((all) => [...all.filter(({ workId }) => workId !== snapshot.workId), snapshot]);
    void this.write(snapshot);
    const isLeft = previous !== null && previous.workId !== snapshot.workId;
    if (isLeft && !outlastsReplacement(previous.saveState)) {
      this.settle(previous);
      this.store.remove(previous.workId).catch(() => undefined);
    }
  }

  private async write(snapshot: Kept): Promise<void> {
    const isCurrent = (): boolean => snapshot.workId === this.current()?.workId;
    try {
      if (isCurrent()) this.tab.claim(snapshot.workId);
      await this.writeMakingRoom(snapshot);
    } catch (error) {
      if (!this.unwritten().includes(snapshot)) return;
      if (!isCurrent() && !isIrreplaceable(snapshot.saveState)) return this.settle(snapshot);
      this.failure.set(troubleOf(error));
      this.complain(error);
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.writeUnwritten(), RETRY_MS);
      return;
    }
    this.settle(snapshot);
    this.noteProgress();
    if (!isCurrent() || this.tidiedFor === snapshot.workId) return;
    this.tidiedFor = snapshot.workId;
    await this.earlier.tidyAfter(summaryOf(snapshot)).catch(() => undefined);
  }

  /** A connection that has failed is replaced, so any failure is worth a second try. */
  private async writeMakingRoom(snapshot: Kept): Promise<void> {
    for (let tries = 1; this.unwritten().includes(snapshot); tries++) {
      try {
        await this.store.save(snapshot);
        return;
      } catch (error) {
        const mayWork =
          troubleOf(error) === 'full' ? isAtStake(snapshot.saveState) && (await this.earlier.makeRoom()) : tries === 1;
        if (!mayWork) throw error;
      }
    }
  }

  private writeUnwritten(): void {
    for (const snapshot of this.unwritten()) void this.write(snapshot);
  }

  private settle(snapshot: Kept): void {
    this.unwritten.update((all) => all.filter((other) => other !== snapshot));
    if (this.unwritten().length === 0) this.failure.set(null);
  }

  private async attempt<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
    try {
      const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
      return await Promise.race([use(), silence]);
    } catch (error) {
      this.complain(error);
      return undefined;
    }
  }

  private complain(error: unknown): void {
    const complaint =
      error instanceof Refusal
        ? error.message
        : `Autosave is not working, because the browser's storage is ${troubleOf(error)}. Use File ▸ Save to keep your work.`;
    if (!this.complaints.has(complaint)) this.messages.show(complaint, { until: NEVER });
    this.complaints.add(complaint);
  }
}

function troubleOf(error: unknown): StorageTrouble {
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked or damaged';
}
