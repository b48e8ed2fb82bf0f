import { changeWithin, type Enclosure } from '../../core/editing/enclosure';
import type { Engine } from '../../core/engine/engine';
import { type Checkpoint, type Universe, withUniverse, worldOf } from '../../core/engine/universe';
import { decodeSaved, encodeSaved } from '../../core/formats/saved';
import { type Action, History } from '../../core/history/history';
import { EMPTY_PATTERN, type Pattern } from '../../core/pattern/pattern';
import { Refusal } from '../../core/refusal';
import { CONWAY } from '../../core/rules/rule';
import { NO_INFO, type NamedWorld, type PatternInfo, type World } from '../../core/world';
import { type SaveState, saveStateAfter, saveStateOf } from './save-state';
import type { Resumable, Snapshot } from './snapshot';

/** What undo must bring back besides the cells. */
interface Notes {
  /** Changes when one piece of work gives way to another, so that autosave keeps both. */
  readonly workId: string;
  /** Names the timeline, so it changes with every edit of the cells, the rule or the edges. */
  readonly revision: number;
  /** The revision that Reset returns to. */
  readonly startRevision: number;
  /** Whether cells were edited after the first step, so that Reset would drop that. */
  readonly hasLaterEdits: boolean;
  /** Changes with all that autosave stores but the generation. */
  readonly edition: number;
  readonly info: PatternInfo;
  /** Changes with the info and with the caption, which the page keeps. */
  readonly descriptionId: number;
  readonly saveState: SaveState;
}

type Beginning = Parameters<typeof saveStateOf>[0];
const SURFACE = { edges: 'torus', columns: 1, rows: 1 } as const;
const NOTHING: NamedWorld = { rule: CONWAY, surface: SURFACE, generation: 0n, pattern: EMPTY_PATTERN, info: NO_INFO };

/** The work that the worker holds: its history, its description, and how much of it is in a file. */
export class Session {
  history: History<Notes>;
  /** The user's own work, while a temporary world is shown in its place. */
  private aside: History<Notes> | null = null;
  /** What may be changed in the temporary world, if that is a challenge. */
  enclosure: Enclosure | null = null;
  /** Called just before other work takes the place of this. */
  onLeave: () => void = () => undefined;
  /** The numbers of a restarted worker must not repeat those that the page has seen. */
  private count = Date.now();
  /** What the last snapshot encoded, which the next may need again. */
  private encoded = { info: null as PatternInfo | null, bytes: new Map<Checkpoint, Uint8Array>() };

  constructor(readonly engine: Engine) {
    this.history = new History(engine, NOTHING, this.newNotes(NOTHING, 'blank'));
  }

  /** Whether the world on screen is one that is not kept. */
  get isScratch(): boolean {
    return this.aside !== null;
  }

  get universe(): Universe {
    return this.history.universe;
  }

  get revision(): number {
    return this.history.notes.revision;
  }

  /** Nothing is at risk in a scratch world. */
  get saveState(): SaveState {
    const { saveState } = this.history.notes;
    return this.isScratch ? { ...saveStateOf('opened', 0n), source: saveState.source } : saveState;
  }

  /** Sets the work aside, undo steps and all, and shows a scratch world in its place. */
  borrow(world: NamedWorld, enclosure: Enclosure | null = null): void {
    this.onLeave();
    const scratch = new History(this.engine, world, this.newNotes(world, 'opened'));
    if (this.aside) this.history.dispose();
    this.aside ??= this.history;
    this.history = scratch;
    this.enclosure = enclosure;
  }

  giveBack(): void {
    if (!this.aside) return;
    this.history.dispose();
    this.history = this.aside;
    this.aside = null;
    this.enclosure = null;
  }

  /** In a challenge only generation 0 is edited, so drawing goes back there first. */
  returnToAttempt(): void {
    if (!this.enclosure || this.history.isAtStart) return;
    this.history.beginMove({ label: 'reset' });
    this.history.approach(0n);
  }

  /** Replaces the work with that of a snapshot. */
  reopen({ present, origin, start, saveState, workId }: Resumable): void {
    const { history } = this;
    const world = decodeSaved(present);
    const first = start && decodeSaved(start);
    const last = origin ? decodeSaved(origin) : world;
    this.restart({ label: 'restore' }, first ?? last, 'opened');
    if (first) history.continueFrom(last);
    if (origin) history.skipTo(world);
    history.notes = {
      ...history.notes,
      info: world.info,
      saveState,
      revision: first ? ++this.count : history.notes.revision,
      hasLaterEdits: Boolean(first),
      workId: workId ?? history.notes.workId,
    };
    this.encoded = { info: world.info, bytes: new Map([[history.timeline.origin, origin ?? present]]) };
    if (start) this.encoded.bytes.set(history.start, start);
  }

  /** Replaces the work with another. */
  restart(action: Action, world: NamedWorld, source: Beginning): void {
    this.onLeave();
    this.history.replace(action, this.newNotes(world, source), world, { restart: true });
  }

  edit(action: Action, change: (universe: Universe) => void): void {
    const { enclosure } = this;
    if (enclosure && !this.history.isAtStart) throw new Refusal('Reset first, which returns to your attempt.');
    const allowed = enclosure ? (universe: Universe): void => changeWithin(enclosure, universe, change) : change;
    this.history.edit(action, this.editedNotes(), allowed);
  }

  /**
   * An edit that keeps none of the cells. It starts a new work, so that autosave keeps the old cells as a work of
   * their own.
   */
  overwrite(action: Action, change: (universe: Universe) => void): void {
    if (this.enclosure) return this.edit(action, change);
    this.onLeave();
    this.history.edit(action, { ...this.editedNotes(), workId: newWorkId() }, change);
  }

  replace(action: Action, world: World): void {
    if (this.enclosure) throw new Refusal('A challenge keeps its rule and its edges.');
    const { hasLaterEdits } = this.history.notes;
    this.history.replace(action, { ...this.editedNotes(), hasLaterEdits }, world, { restart: false });
  }

  /** It starts a new work, so that autosave keeps the old start. */
  startFromHere(action: Action, info: PatternInfo): void {
    if (this.enclosure) throw new Refusal('A challenge always starts from your attempt.');
    this.onLeave();
    const notes = { ...this.editedNotes({ isAtStart: true }), workId: newWorkId(), info };
    this.history.replace(action, notes, { ...worldOf(this.universe), generation: 0n }, { restart: true });
  }

  /**
   * Goes back to the first generation. If there were edits since then, it starts a new work, so that autosave keeps
   * those.
   */
  rewind(action: Action, world: World, { isChanged }: { isChanged: boolean }): void {
    const { notes, hasBranched } = this.history;
    if (hasBranched) this.onLeave();
    const edition = ++this.count;
    const revision = isChanged ? edition : notes.startRevision;
    const rewound = {
      ...notes,
      workId: hasBranched ? newWorkId() : notes.workId,
      revision,
      startRevision: revision,
      hasLaterEdits: false,
      edition,
      saveState: saveStateAfter(notes.saveState, { kind: 'reset', generation: world.generation, isChanged }),
    };
    this.history.replace(action, rewound, world, { restart: true });
  }

  describe(info: PatternInfo, label: string): void {
    const { notes } = this.history;
    const edition = ++this.count;
    const saveState = saveStateAfter(notes.saveState, { kind: 'described' });
    this.history.annotate({ label }, { ...notes, edition, info, descriptionId: edition, saveState });
  }

  /** Goes to the timeline of the last or next undo step, and returns the generation to approach there. */
  retrace(direction: 'undo' | 'redo'): bigint {
    if (this.history.notesAfter(direction).workId !== this.history.notes.workId) this.onLeave();
    return this.history[direction]();
  }

  /** Notes that a generation was written to a file, unless the work was edited meanwhile. */
  noteSaved(edition: number, generation: bigint): void {
    const { notes, hasBranched, timeline } = this.history;
    if (edition !== notes.edition) return;
    const isOrigin = generation === timeline.origin.generation;
    const saved = { kind: 'saved', generation, isOrigin, isStart: isOrigin && !hasBranched } as const;
    this.history.notes = { ...notes, edition: ++this.count, saveState: saveStateAfter(notes.saveState, saved) };
  }

  /** A copy of the work, or some cells under its rule and name. */
  world(pattern: Pattern = this.universe.extract()): NamedWorld {
    const { rule, surface, generation } = this.universe;
    return { rule, surface, generation, pattern, info: this.history.notes.info };
  }

  /** The work as it was at a checkpoint. */
  worldAt(checkpoint: Checkpoint): NamedWorld {
    return { ...withUniverse(checkpoint.open(), worldOf), info: this.history.notes.info };
  }

  snapshot(): Snapshot {
    const { history, universe } = this;
    const { workId, edition, info, saveState } = history.notes;
    const { generation } = universe;
    const [start, origin] = this.encode([history.start, history.timeline.origin]);
    const hasStepped = generation !== history.timeline.origin.generation;
    const isDescribed = info.name !== '' || info.author !== '' || info.comments.length > 0;
    const isEmpty = !isDescribed && history.timeline.peakUpTo(universe).population === 0n;
    return {
      workId,
      edition,
      name: info.name,
      generation,
      population: universe.population(),
      saveState: isEmpty ? saveStateAfter(saveState, { kind: 'emptied' }) : saveState,
      present: hasStepped ? encodeSaved(this.world()) : origin,
      origin: hasStepped ? origin : null,
      start: history.hasBranched ? start : null,
    };
  }

  private encode(checkpoints: readonly Checkpoint[]): Uint8Array[] {
    const { info } = this.history.notes;
    const known = info === this.encoded.info ? this.encoded.bytes : null;
    const bytes = new Map([...new Set(checkpoints)].map((at) => [at, known?.get(at) ?? encodeSaved(this.worldAt(at))]));
    this.encoded = { info, bytes };
    return checkpoints.map((checkpoint) => bytes.get(checkpoint)!);
  }

  private newNotes({ info, generation }: NamedWorld, source: Beginning): Notes {
    const revision = ++this.count;
    const saveState = saveStateOf(source, generation);
    return {
      workId: newWorkId(),
      revision,
      startRevision: revision,
      hasLaterEdits: false,
      edition: revision,
      info,
      descriptionId: revision,
      saveState,
    };
  }

  private editedNotes({ isAtStart }: { isAtStart: boolean } = this.history): Notes {
    const { notes } = this.history;
    const revision = ++this.count;
    return {
      ...notes,
      revision,
      startRevision: isAtStart ? revision : notes.startRevision,
      hasLaterEdits: !isAtStart,
      edition: revision,
      saveState: saveStateAfter(notes.saveState, { kind: 'edited', isAtStart }),
    };
  }
}

function newWorkId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
