import { welcomeWork } from '../../core/editing/welcome';
import type { Engine } from '../../core/engine/engine';
import { type Checkpoint, type Universe, worldOf } from '../../core/engine/universe';
import { decodeSaved, encodeSaved } from '../../core/formats/saved';
import type { Rect } from '../../core/geometry';
import { type Action, History } from '../../core/history/history';
import { isGrid } from '../../core/rules/surface';
import type { PatternInfo, Work, World } from '../../core/world';
import type { Snapshot, Status } from './protocol';

/** What undo must bring back besides the cells. */
interface Notes {
  /** Changes when one piece of work gives way to another, so that autosave keeps both. */
  readonly workId: string;
  readonly revision: number;
  readonly info: PatternInfo;
  readonly unsaved: boolean;
  readonly edited: boolean;
}

export type Resumable = Pick<Snapshot, 'present' | 'start' | 'unsaved' | 'edited'> & { readonly workId?: string };

/** The work that the worker holds: its history, its description, and whether it is saved. */
export class Session {
  readonly history: History<Notes>;
  /** Revisions of a restarted worker must not repeat those that the page has seen. */
  private revisions = Date.now();
  private encodedStart: { of: Checkpoint; bytes: Uint8Array } | null = null;

  constructor(readonly engine: Engine) {
    const blank = welcomeWork(1, 1);
    this.history = new History(engine, blank, this.newNotes(blank.info, false));
  }

  get universe(): Universe {
    return this.history.universe;
  }

  get revision(): number {
    return this.history.notes.revision;
  }

  /** Starts with this work and nothing to undo. */
  begin(work: Work): void {
    this.restart({ label: 'begin' }, work, { unsaved: false });
    this.history.forgetUndo();
  }

  /** Starts from a snapshot, with nothing to undo. */
  resume(snapshot: Resumable): void {
    this.reopen(snapshot);
    this.history.forgetUndo();
  }

  /** Replaces the work with that of a snapshot. */
  reopen({ present, start, unsaved, edited, workId }: Resumable): void {
    const work = decodeSaved(present);
    this.restart({ label: 'restore' }, start ? decodeSaved(start) : work, { unsaved });
    if (start) this.history.continueFrom(work);
    this.history.notes = { ...this.newNotes(work.info, unsaved), edited, ...(workId && { workId }) };
  }

  /** Replaces the work with another. */
  restart(action: Action, work: Work, { unsaved }: { unsaved: boolean }): void {
    this.history.replace(action, this.newNotes(work.info, unsaved), work, { restart: true });
  }

  edit(action: Action, change: (universe: Universe) => void): void {
    this.history.edit(action, this.editedNotes(), change);
  }

  replace(action: Action, world: World): void {
    this.history.replace(action, this.editedNotes(), world, { restart: false });
  }

  /** Goes back to the first generation of this work, with no change to what is saved. */
  rewind(action: Action, world: World): void {
    this.history.replace(action, { ...this.history.notes, revision: ++this.revisions }, world, { restart: true });
  }

  describe(info: PatternInfo): void {
    this.history.edit({ label: 'pattern info' }, { ...this.editedNotes(), info }, () => undefined);
  }

  /** Does nothing if the work was edited while it was being written. */
  markSaved(revision: number): void {
    if (revision === this.revision) this.history.notes = { ...this.history.notes, unsaved: false };
  }

  /** A copy of the work, or of the part within a rectangle. */
  work(rect?: Rect): Work {
    const { rule, surface, generation } = this.universe;
    return { rule, surface, generation, pattern: this.universe.extract(rect), info: this.history.notes.info };
  }

  /** Lends a copy of a checkpoint's universe. */
  withCopy<Result>(checkpoint: Checkpoint, use: (copy: Universe) => Result): Result {
    const copy = checkpoint.open();
    try {
      return use(copy);
    } finally {
      copy.dispose();
    }
  }

  status(): Status {
    const { universe, history } = this;
    const { rule, surface, generation } = universe;
    const { series, origin } = history.timeline;
    const { info, unsaved, revision } = history.notes;
    const unstepped = generation === origin.generation;
    return {
      rule,
      surface,
      info,
      generation,
      population: universe.population(),
      turnover: unstepped ? { births: 0n, deaths: 0n } : (universe.turnover() ?? series.turnoverAt(generation)),
      peak: history.timeline.peakUpTo(universe),
      bounds: isGrid(surface) ? null : universe.bounds(),
      revision,
      firstGeneration: origin.generation,
      lastGeneration: series.lastGeneration,
      undo: history.undoAction?.label ?? null,
      redo: history.redoAction?.label ?? null,
      unsaved,
    };
  }

  snapshot(): Snapshot {
    const { workId, info, unsaved, edited } = this.history.notes;
    return {
      workId,
      name: info.name,
      unsaved,
      edited,
      generation: this.universe.generation,
      population: this.universe.population(),
      present: encodeSaved(this.work()),
      start: this.history.isAtStart ? null : this.savedStart(),
    };
  }

  private savedStart(): Uint8Array {
    const { start, notes } = this.history;
    if (this.encodedStart?.of !== start) {
      this.encodedStart = { of: start, bytes: encodeSaved({ ...this.withCopy(start, worldOf), info: notes.info }) };
    }
    return this.encodedStart.bytes;
  }

  private newNotes(info: PatternInfo, unsaved: boolean): Notes {
    const workId = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    return { workId, revision: ++this.revisions, info, unsaved, edited: false };
  }

  private editedNotes(): Notes {
    return { ...this.history.notes, revision: ++this.revisions, unsaved: true, edited: true };
  }
}
