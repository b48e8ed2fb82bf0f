import { Injectable, computed, inject } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { EMPTY, type Observable, defer, filter, finalize, repeat, switchMap, timer } from 'rxjs';
import type { Settling } from '../core/analysis/verdict';
import { brief, counted } from '../core/numbers';
import type { World } from '../core/world';
import { AnalysisModel } from '../model/analysis.model';
import { JobRunner } from '../model/jobs/job-runner';
import { Messages } from '../model/messages';
import { SimulationModel } from '../model/simulation.model';
import { ControllerService } from './controller.service';

/** What is known about one timeline. */
interface Watched {
  readonly revision: number;
  readonly origin: World;
  settling?: Settling | null;
  /** Where the user was last told, so that running on from there is not stopped again. */
  told?: bigint;
}

const SHORTEST_REST_MS = 200;
/** The pause between two checks, as a multiple of a check's duration. It keeps their cost small even on one core. */
const REST_PER_MS = 12;

/** Stop when settled: now and then during a run, another worker looks at a copy. */
@Injectable({ providedIn: 'root' })
export class SettlingController {
  private readonly simulation = inject(SimulationModel);
  private readonly model = inject(AnalysisModel);
  private readonly messages = inject(Messages);
  private readonly controller = inject(ControllerService);
  private readonly jobs = new JobRunner();
  private readonly isWatching = computed(() => this.model.stopWhenSettled() && this.simulation.running());
  private watched: Watched | null = null;

  constructor() {
    toObservable(this.isWatching)
      .pipe(
        switchMap((isWatching) => (isWatching ? this.settlings() : EMPTY)),
        takeUntilDestroyed(),
      )
      .subscribe((settling) => void this.stopAt(settling));
    this.simulation.status$.pipe(takeUntilDestroyed()).subscribe(({ generation }) => {
      if (this.watched?.told !== undefined && generation < this.watched.told) this.watched.told = undefined;
    });
  }

  toggle(): void {
    this.model.stopWhenSettled.update((on) => !on);
  }

  private settlings(): Observable<Settling> {
    let lookBegan = 0;
    let previousMs = 0;
    const rest = (): Observable<0> => {
      // One slow look, such as the one that starts the worker, says little about the next.
      const latestMs = performance.now() - lookBegan;
      const costMs = Math.min(latestMs, previousMs);
      previousMs = latestMs;
      return timer(Math.max(SHORTEST_REST_MS, REST_PER_MS * costMs));
    };
    return defer(() => {
      lookBegan = performance.now();
      return this.look();
    }).pipe(
      repeat({ delay: rest }),
      filter((settling) => settling !== null),
      finalize(() => this.jobs.cancel()),
    );
  }

  /** Checks whether the run has settled. It gives nothing if the user has been told of that settling already. */
  private async look(): Promise<Settling | null> {
    const copy = await this.simulation.copy();
    if (copy && copy.revision !== this.watched?.revision) {
      const origin = await this.simulation.copyOrigin();
      this.watched = origin?.revision === copy.revision ? { revision: copy.revision, origin: origin.world } : null;
    }
    const { watched } = this;
    if (!copy || !watched || watched.told !== undefined) return null;
    watched.settling ??= await this.jobs.run('findSettling', [watched.origin, copy.world], {
      onFailure: (reason) => this.giveUp(reason),
    });
    const { revision, generation } = this.simulation.status();
    const { settling } = watched;
    return settling && revision === watched.revision && generation >= settling.generation ? settling : null;
  }

  private async stopAt({ kind, generation, population }: Settling): Promise<void> {
    const isThere = await this.controller.stopAt(generation);
    if (this.watched) this.watched.told = generation;
    const [dies, settles] = isThere ? ['dies', 'settles'] : ['had already died', 'had already settled'];
    this.messages.show(
      kind === 'dies'
        ? `Stopped: the pattern ${dies} at generation ${brief(generation)}.`
        : `Stopped: the pattern ${settles} at generation ${brief(generation)} with ${counted(population, 'cell')}.`,
      { until: this.simulation.replacement$ },
    );
  }

  private giveUp(reason: string): void {
    this.model.stopWhenSettled.set(false);
    this.messages.show(`Stop when settled was turned off. ${reason}`);
  }
}
