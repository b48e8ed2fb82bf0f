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
interface Branch<Notes> {
  readonly timeline: Timeline;
  readonly start: Timeline;
  notes: Notes;
}

interface UndoStep<Notes> {
  readonly action: Action;
  readonly branch: Branch<Notes>;
  readonly generation: bigint;
}

/**
 * The present universe and every way back. An edit starts a new timeline; an undo step is only a timeline and a
 * generation on it, so undo, step back and the timeline all come down to `approach`.
 */
export class History<Notes> {
  private present: Universe;
  private branch: Branch<Notes>;
  private readonly undoSteps: UndoStep<Notes>[] = [];
  private redoSteps: UndoStep<Notes>[] = [];
  private timelines = new Set<Timeline>();
  private unrecordedMs = 0;
  private moveCount = 0;

  constructor(
    private readonly engine: Engine,
    world: World,
    notes: Notes,
    private readonly budget = HISTORY_BUDGET_BYTES,
  ) {
    this.present = engine.create(world);
    this.branch = this.newBranch(notes, null, null);
  }

  get universe(): Universe {
    return this.present;
  }

  get timeline(): Timeline {
    return this.branch.timeline;
  }

  /** The state before the first step, which Reset returns to. */
  get start(): Checkpoint {
    return this.branch.start.origin;
  }

  /** Whether there was an edit after the first step. */
  get hasBranched(): boolean {
    return this.timeline !== this.branch.start;
  }

  get isAtStart(): boolean {
    return !this.hasBranched && this.present.generation === this.start.generation;
  }

  /** Grows whenever the cells may have changed. */
  get moves(): number {
    return this.moveCount;
  }

  get notes(): Notes {
    return this.branch.notes;
  }

  set notes(notes: Notes) {
    this.branch.notes = notes;
  }

  get undoAction(): Action | null {
    return this.undoSteps.at(-1)?.action ?? null;
  }

  get redoAction(): Action | null {
    return this.redoSteps.at(-1)?.action ?? null;
  }

  /** The notes that undo or redo would bring back. */
  notesAfter(direction: 'undo' | 'redo'): Notes {
    return ((direction === 'undo' ? this.undoSteps : this.redoSteps).at(-1)?.branch ?? this.branch).notes;
  }

  get bytes(): number {
    return [...this.timelines].reduce((sum, timeline) => sum + timeline.bytes, 0);
  }

  /** Changes cells in place. If `change` throws, or leaves the cells as they were, nothing has happened. */
  edit(action: Action, notes: Notes, change: (universe: Universe) => void): void {
    const before = this.timeline.keep(this.present);
    this.beginBranch(action, notes, false, () => {
      try {
        change(this.present);
        return !this.present.matches(before);
      } catch (error) {
        this.become(before.open());
        throw error;
      }
    });
  }

  /** Swaps the whole world. With `restart`, Reset and the peak forget what came before. */
  replace(action: Action, notes: Notes, world: World, { restart }: { restart: boolean }): void {
    this.timeline.keep(this.present);
    this.beginBranch(action, notes, restart, () => {
      this.become(this.engine.create(world));
      return true;
    });
  }

  /** Changes the notes alone, as an undo step on the same timeline. */
  annotate(action: Action, notes: Notes): void {
    this.pushUndo(this.stepFor(action));
    this.branch = { ...this.branch, notes };
    this.tidy();
  }

  /** Carries on from a later edit of the same work, whose past is not known but for its start. */
  continueFrom(world: World): void {
    const peak = { population: this.present.population(), exact: false };
    this.become(this.engine.create(world));
    this.branch = this.newBranch(this.notes, this.branch.start, peak);
  }

  /** Takes a later generation of this timeline that was computed elsewhere. */
  skipTo(world: World): void {
    this.become(this.engine.create(world));
    this.timeline.record(this.present, Infinity);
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

  /** Gives back all that it holds. */
  dispose(): void {
    this.present.dispose();
    for (const timeline of this.timelines) timeline.release();
  }

  /** Works toward a generation of this timeline until the deadline, and says whether it is there. */
  approach(target: bigint, deadline?: number): boolean {
    if (target === this.present.generation) return true;
    this.moveCount++;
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

  private beginBranch(action: Action, notes: Notes, restart: boolean, changes: () => boolean): void {
    const step = this.stepFor(action);
    const start = restart || this.isAtStart ? null : this.branch.start;
    const peak = restart ? null : this.timeline.peakBeforeEdit(this.present);
    if (!changes()) return;
    this.moveCount++;
    this.pushUndo(step);
    this.branch = this.newBranch(notes, start, peak);
    this.forgetRedo();
  }

  private newBranch(notes: Notes, start: Timeline | null, peak: Peak | null): Branch<Notes> {
    const timeline = new Timeline(this.present, peak);
    this.timelines.add(timeline);
    return { timeline, start: start ?? timeline, notes };
  }

  private stepFor(action: Action): UndoStep<Notes> {
    return { action, branch: this.branch, generation: this.present.generation };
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
    const { timeline } = this;
    this.branch = step.branch;
    if (this.timeline !== timeline) this.become(this.timeline.checkpointBefore(step.generation).open());
    return step.generation;
  }

  private become(universe: Universe): void {
    this.moveCount++;
    this.present.dispose();
    this.present = universe;
  }

  private tidy(): void {
    this.releaseUnreachable();
    this.keepToBudget();
  }

  private releaseUnreachable(): void {
    const branches = [this.branch, ...[...this.undoSteps, ...this.redoSteps].map((step) => step.branch)];
    const reachable = new Set(branches.flatMap(({ timeline, start }) => [timeline, start]));
    for (const timeline of this.timelines) if (!reachable.has(timeline)) timeline.release();
    this.timelines = reachable;
  }

  /**
   * Drops checkpoints first, and the oldest undo steps only if that is not enough. The latest action can always be
   * undone.
   */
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
