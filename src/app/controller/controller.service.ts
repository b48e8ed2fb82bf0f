import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { BehaviorSubject, EMPTY, type Observable, combineLatest, exhaustMap, filter, interval, switchMap } from 'rxjs';
import type { Pace } from '../core/exhibit';
import { brief } from '../core/numbers';
import { canFlash } from '../core/rules/rule-on-surface';
import { StepClock } from '../core/step-clock';
import { Messages } from '../model/messages';
import { ScriptModel } from '../model/script.model';
import { SettingsModel } from '../model/settings.model';
import { SimulationModel } from '../model/simulation.model';
import type { Outcome } from '../model/simulation/protocol';
import type { RunLimits } from '../model/simulation/timeline-stepper';
import { DIALOGS } from './dialogs';

const TICK_MS = 5;
/** The stops of Faster and Slower. */
const RATES = [1, 2, 3, 5, 10, 15, 20, 30, 50, 75, 100];

/** Controls time: it schedules the steps of a run, and moves the world to other generations. */
@Injectable({ providedIn: 'root' })
export class ControllerService {
  private readonly simulation = inject(SimulationModel);
  private readonly settings = inject(SettingsModel);
  private readonly playback = inject(ScriptModel).playback;
  private readonly messages = inject(Messages);
  private readonly dialogs = inject(DIALOGS);
  /** Whatever has paused the run for now: a pressed pointer, or work that needs the world to stand still. */
  private readonly holders = new BehaviorSubject<readonly object[]>([]);
  private runGesture = 0;
  private runStart = 0n;
  private seekTarget = 0n;
  private seeking: Promise<void> | null = null;
  private hasWarnedOfFlashing = false;
  /** The work whose script's loop the user was last told of, and whether they chose to run past it. */
  private looping = { workId: '', isDeclined: false };

  constructor() {
    combineLatest([this.simulation.running$, this.holders])
      .pipe(
        switchMap(([running, holders]) => (running && holders.length === 0 ? this.steps() : EMPTY)),
        filter(({ kind }) => kind === 'refused' || kind === 'crashed'),
        takeUntilDestroyed(),
      )
      .subscribe(() => void this.stop());
    this.simulation.stop$.pipe(takeUntilDestroyed()).subscribe(() => this.announce('Stopped at generation'));
  }

  start(): void {
    if (this.simulation.running()) return;
    this.runGesture = this.simulation.newGesture();
    this.runStart = this.simulation.status().generation;
    this.simulation.start();
    this.warnOfFlashing();
  }

  stop(): Promise<void> {
    return this.simulation.stop();
  }

  /** Ends a run at a generation that it has passed, as part of the same undo step. Says whether it had: if not, it just stops. */
  async stopAt(generation: bigint): Promise<boolean> {
    const hasPassed = generation > this.runStart;
    await (hasPassed ? this.simulation.endRunAt(generation, this.runGesture) : this.stop());
    return hasPassed;
  }

  /** Evolution waits until the holder lets go, as it does while the pointer is down. */
  hold(holder: object): void {
    this.holders.next([...this.holders.value, holder]);
    if (this.simulation.running()) void this.simulation.halt();
  }

  letGo(holder: object): void {
    const { value } = this.holders;
    if (value.includes(holder)) this.holders.next(value.filter((other) => other !== holder));
  }

  whileHeld<Result>(work: () => Promise<Result>): Promise<Result> {
    this.hold(work);
    return work().finally(() => this.letGo(work));
  }

  step(): Promise<void> {
    return this.announced(this.simulation.goBy(this.settings.values().stride, { label: 'step' }));
  }

  stepBack(): Promise<void> {
    return this.announced(this.simulation.goBy(-this.settings.values().stride, { label: 'step back' }));
  }

  /** Moves by single generations, whatever the size of a step. */
  nudge(by: bigint): Promise<void> {
    return this.announced(this.simulation.goBy(by, { label: by < 0n ? 'step back' : 'step' }));
  }

  reset(): Promise<void> {
    return this.announced(this.simulation.reset());
  }

  goTo(generation: bigint): Promise<void> {
    return this.announced(this.simulation.goTo(generation, { label: 'go to generation' }));
  }

  async chooseGeneration(): Promise<void> {
    const range = this.stop().then(() => {
      const { generation, firstGeneration } = this.simulation.status();
      return { current: generation, first: firstGeneration };
    });
    const target = await this.dialogs.open('generation', range);
    if (target !== undefined) await this.goTo(target);
  }

  /** Follows a drag along the timeline. Targets that arrive during a seek give way to the latest. */
  seek(generation: bigint, gesture: number): Promise<void> {
    this.seekTarget = generation;
    this.simulation.cancelLongWork();
    return (this.seeking ??= this.catchUp(gesture));
  }

  setRate(rate: number): void {
    this.setPace({ rate, fullSpeed: false });
  }

  faster(): void {
    const { rate, fullSpeed } = this.settings.values();
    if (!fullSpeed) this.setRateAloud(RATES.find((stop) => stop > rate) ?? rate);
  }

  slower(): void {
    const { rate, fullSpeed } = this.settings.values();
    this.setRateAloud(fullSpeed ? rate : (RATES.findLast((stop) => stop < rate) ?? rate));
  }

  toggleFullSpeed(): void {
    this.setPace({ fullSpeed: !this.settings.values().fullSpeed });
  }

  async chooseRate(): Promise<void> {
    const pace = await this.dialogs.open('rate', this.settings.values());
    if (pace) this.setPace(pace);
  }

  /**
   * The scheduler. Each tick asks the worker for as many steps as the elapsed time is worth, unless a request is still
   * under way.
   */
  private steps(): Observable<Outcome<void>> {
    const clock = new StepClock(performance.now());
    return interval(TICK_MS).pipe(
      exhaustMap(() => {
        const { rate, stride, fullSpeed } = this.settings.values();
        const owed = clock.take(performance.now(), rate);
        if (fullSpeed) return this.withinScript(({ stop }) => this.simulation.sprint(this.runGesture, stop));
        return owed > 0
          ? this.withinScript((limits) => this.simulation.run(owed, stride, this.runGesture, limits))
          : EMPTY;
      }),
    );
  }

  /** Holds a request of a run to the script's STOP and LOOP, if they lie ahead, and says when they take effect. */
  private async withinScript(request: (limits: RunLimits) => Promise<Outcome<void>>): Promise<Outcome<void>> {
    const { generation, firstGeneration, workId } = this.simulation.status();
    const { stop, loop } = this.playback();
    const isToldOfLoop = this.looping.workId === workId;
    const ifAhead = (limit: bigint | null): bigint | undefined =>
      limit !== null && limit > generation ? limit : undefined;
    const limits = {
      stop: ifAhead(stop),
      loop: isToldOfLoop && this.looping.isDeclined ? undefined : ifAhead(loop && firstGeneration + loop),
    };
    const outcome = await request(limits);
    const now = this.simulation.status();
    if (now.workId !== workId || !this.simulation.running()) return outcome;
    if (now.generation === limits.stop) {
      void this.stop();
      this.messages.show(
        `The pattern’s script stops it at generation ${brief(now.generation)}. Run goes on from here.`,
      );
    } else if (limits.loop !== undefined && now.generation < generation && !isToldOfLoop)
      this.tellOfLoop(workId, limits.loop);
    return outcome;
  }

  private tellOfLoop(workId: string, end: bigint): void {
    this.looping = { workId, isDeclined: false };
    this.messages.show(`The pattern’s script starts it again at generation ${brief(end)}.`, {
      offer: { label: 'Run on', take: () => (this.looping = { workId, isDeclined: true }) },
    });
  }

  private async catchUp(gesture: number): Promise<void> {
    for (let target; target !== this.seekTarget;) {
      target = this.seekTarget;
      await this.simulation.goTo(target, { label: 'timeline move', gesture });
    }
    this.seeking = null;
  }

  private setPace(pace: Partial<Pace>): void {
    const before = this.settings.values();
    this.settings.update(pace);
    const { stride, fullSpeed } = this.settings.values();
    const requestIsOutdated = stride !== before.stride || fullSpeed !== before.fullSpeed;
    if (requestIsOutdated && this.simulation.running()) void this.simulation.halt();
  }

  private setRateAloud(rate: number): void {
    this.setRate(rate);
    this.messages.speak(`${rate} a second`);
  }

  private async announced(move: Promise<unknown>): Promise<void> {
    await move;
    this.announce('Generation');
  }

  private announce(lead: string): void {
    const { generation, population } = this.simulation.status();
    this.messages.speak(`${lead} ${brief(generation)}, population ${brief(population)}.`);
  }

  private warnOfFlashing(): void {
    const isLimited = canFlash(this.simulation.status()) && !this.settings.values().allowFlashing;
    if (!isLimited || this.hasWarnedOfFlashing) return;
    this.hasWarnedOfFlashing = true;
    this.messages.show('This rule can flash the whole grid, so the picture changes at most three times a second.', {
      offer: { label: 'Allow flashing', take: () => this.settings.update({ allowFlashing: true }) },
    });
  }
}
