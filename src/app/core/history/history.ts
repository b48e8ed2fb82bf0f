import type { Engine } from '../engine/engine';
import type { Checkpoint, Universe } from '../engine/universe';
import { OutOfMemory } from '../refusal';
import type { World } from '../world';
import type { Peak } from './series';
import { Timeline } from './timeline';

const HISTORY_BUDGET_BYTES = 128_000_000;
const MAX_UNDO_STEPS = 5000;

/** What the user did. Changes in a row with the same `gesture` undo as one. */
export interface Action {
  readonly label: string;
  readonly gesture?: number;
}

/** A timeline, with the one that Reset returns to and the caller's notes about it. */
interface Chapter<Notes> {
  readonly timeline: Timeline;
  readonly start: Timeline;
  notes: Notes;
}

interface UndoStep<Notes> {
  readonly action: Action;
  readonly chapter: Chapter<Notes>;
  readonly generation: bigint;
}

/**
 * The present universe and every way back. An edit starts a new timeline; an undo step is only a timeline and a
 * generation on it, so undo, step back and the timeline all come down to `approach`.
 */
export class History<Notes> {
  private present: Universe;
  private chapter: Chapter<Notes>;
  private readonly undoSteps: UndoStep<Notes>[] = [];
  private redoSteps: UndoStep<Notes>[] = [];
  private timelines = new Set<Timeline>();
  private unrecordedMs = 0;

  constructor(
    private readonly engine: Engine,
    world: World,
    notes: Notes,
    private readonly budget = HISTORY_BUDGET_BYTES,
  ) {
    this.present = engine.create(world);
    this.chapter = this.newChapter(notes, null, null);
  }

  get universe(): Universe {
    return this.present;
  }

  get timeline(): Timeline {
    return this.chapter.timeline;
  }

  /** The state before the first step, which Reset returns to. */
  get start(): Checkpoint {
    return this.chapter.start.origin;
  }

  get isAtStart(): boolean {
    return this.timeline === this.chapter.start && this.present.generation === this.start.generation;
  }

  get notes(): Notes {
    return this.chapter.notes;
  }

  set notes(notes: Notes) {
    this.chapter.notes = notes;
  }

  get undoAction(): Action | null {
    return this.undoSteps.at(-1)?.action ?? null;
  }

  get redoAction(): Action | null {
    return this.redoSteps.at(-1)?.action ?? null;
  }

  get bytes(): number {
    return [...this.timelines].reduce((sum, timeline) => sum + timeline.bytes, 0);
  }

  /** Changes cells in place. If `change` throws, nothing has changed. */
  edit(action: Action, notes: Notes, change: (universe: Universe) => void): void {
    const before = this.timeline.keep(this.present);
    this.branch(action, notes, false, () => {
      try {
        change(this.present);
      } catch (error) {
        this.become(before.open());
        throw error;
      }
    });
  }

  /** Swaps the whole world. With `restart`, Reset and the peak forget what came before. */
  replace(action: Action, notes: Notes, world: World, { restart }: { restart: boolean }): void {
    this.timeline.keep(this.present);
    this.branch(action, notes, restart, () => this.become(this.engine.create(world)));
  }

  /** Carries on from a later state of the same work, whose past is not known but for its start. */
  continueFrom(world: World): void {
    const peak = { population: this.present.population(), exact: false };
    this.become(this.engine.create(world));
    this.chapter = this.newChapter(this.notes, this.chapter.start, peak);
  }

  /** Makes the moves along the timeline that follow one undo step. */
  beginMove(action: Action): void {
    if (this.pushUndo(this.stepFor(action))) this.tidy();
  }

  /** Goes back to the timeline before the last action, and returns the generation to `approach` there. */
  undo(): bigint {
    return this.swap(this.undoSteps, this.redoSteps);
  }

  redo(): bigint {
    return this.swap(this.redoSteps, this.undoSteps);
  }

  forgetRedo(): void {
    this.redoSteps = [];
    this.tidy();
  }

  forgetUndo(): void {
    this.undoSteps.length = 0;
    this.tidy();
  }

  /** Works toward a generation of this timeline until the deadline, and says whether it is there. */
  approach(target: bigint, deadline?: number): boolean {
    if (target === this.present.generation) return true;
    // Starting at least one generation early lets the engine see the target's births and deaths.
    const checkpoint = this.timeline.checkpointBefore(target - 1n);
    if (target < this.present.generation || checkpoint.generation > this.present.generation) {
      this.become(checkpoint.open());
    }
    const from = this.present.generation;
    const started = performance.now();
    try {
      this.present.advance(target - from, deadline);
    } catch (error) {
      if (!(error instanceof OutOfMemory && this.thinFullest())) throw error;
    } finally {
      this.unrecordedMs += performance.now() - started;
      if (this.present.generation !== from) this.record();
    }
    return this.present.generation >= target;
  }

  private record(): void {
    if (this.timeline.record(this.present, this.unrecordedMs)) this.keepToBudget();
    this.unrecordedMs = 0;
  }

  private branch(action: Action, notes: Notes, restart: boolean, change: () => void): void {
    const step = this.stepFor(action);
    const start = restart || this.isAtStart ? null : this.chapter.start;
    const peak = restart ? null : this.timeline.peakBeforeEdit(this.present);
    change();
    this.pushUndo(step);
    this.chapter = this.newChapter(notes, start, peak);
    this.forgetRedo();
  }

  private newChapter(notes: Notes, start: Timeline | null, peak: Peak | null): Chapter<Notes> {
    const timeline = new Timeline(this.present, peak);
    this.timelines.add(timeline);
    return { timeline, start: start ?? timeline, notes };
  }

  private stepFor(action: Action): UndoStep<Notes> {
    return { action, chapter: this.chapter, generation: this.present.generation };
  }

  private pushUndo(step: UndoStep<Notes>): boolean {
    const { gesture } = step.action;
    if (gesture !== undefined && gesture === this.undoAction?.gesture && this.redoSteps.length === 0) return false;
    this.undoSteps.push(step);
    this.redoSteps = [];
    if (this.undoSteps.length > MAX_UNDO_STEPS) this.undoSteps.shift();
    return true;
  }

  private swap(from: UndoStep<Notes>[], to: UndoStep<Notes>[]): bigint {
    const step = from.pop();
    if (!step) return this.present.generation;
    to.push(this.stepFor(step.action));
    if (step.chapter !== this.chapter) {
      this.chapter = step.chapter;
      this.become(this.timeline.checkpointBefore(step.generation).open());
    }
    return step.generation;
  }

  private become(universe: Universe): void {
    this.present.dispose();
    this.present = universe;
  }

  private tidy(): void {
    this.releaseUnreachable();
    this.keepToBudget();
  }

  private releaseUnreachable(): void {
    const chapters = [this.chapter, ...[...this.undoSteps, ...this.redoSteps].map((step) => step.chapter)];
    const reachable = new Set(chapters.flatMap(({ timeline, start }) => [timeline, start]));
    for (const timeline of this.timelines) if (!reachable.has(timeline)) timeline.release();
    this.timelines = reachable;
  }

  /** Thins first and forgets last. The latest action can always be undone. */
  private keepToBudget(): void {
    while (this.bytes > this.budget) {
      if (this.thinFullest()) continue;
      if (this.undoSteps.length <= 1) return;
      this.undoSteps.shift();
      this.releaseUnreachable();
    }
  }

  private thinFullest(): boolean {
    const fullest = [...this.timelines].reduce((a, b) => (b.spareBytes > a.spareBytes ? b : a));
    if (fullest.spareBytes === 0) return false;
    fullest.thin();
    return true;
  }
}
