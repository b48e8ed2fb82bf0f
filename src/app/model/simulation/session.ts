import type { Engine } from '../../core/engine/engine';
import { type Checkpoint, type Universe, withUniverse, worldOf } from '../../core/engine/universe';
import { decodeSaved, encodeSaved } from '../../core/formats/saved';
import { min } from '../../core/geometry';
import { type Action, History } from '../../core/history/history';
import { EMPTY_PATTERN, type Pattern } from '../../core/pattern/pattern';
import { CONWAY } from '../../core/rules/rule';
import { NO_INFO, type NamedWorld, type PatternInfo, type World } from '../../core/world';
import type { Filed, Resumable, Snapshot } from './snapshot';

/** What undo must bring back besides the cells. */
interface Notes {
  /** Changes when one piece of work gives way to another, so that autosave keeps both. */
  readonly workId: string;
  /** Names the timeline, so it changes with every edit of the cells, the rule or the edges. */
  readonly revision: number;
  /** Changes with all that autosave stores but the generation. */
  readonly edition: number;
  readonly info: PatternInfo;
  readonly filed: Filed;
  readonly edited: boolean;
  /** Whether it came with the program, and so is worth keeping only once it is edited. */
  readonly isStock?: boolean;
}

const UNFILED: Filed = { from: null, start: false };
const SURFACE = { edges: 'torus', columns: 1, rows: 1 } as const;
const NOTHING: NamedWorld = { rule: CONWAY, surface: SURFACE, generation: 0n, pattern: EMPTY_PATTERN, info: NO_INFO };

/** The work that the worker holds: its history, its description, and how much of it is in a file. */
export class Session {
  history: History<Notes>;
  /** The user's own work, while a scratch world stands in for it. */
  private aside: History<Notes> | null = null;
  /** Called just before other work takes the place of this. */
  onLeave: () => void = () => undefined;
  /** The numbers of a restarted worker must not repeat those that the page has seen. */
  private count = Date.now();
  /** What the last snapshot encoded, which the next may need again. */
  private encoded = { info: null as PatternInfo | null, bytes: new Map<Checkpoint, Uint8Array>() };

  constructor(readonly engine: Engine) {
    this.history = new History(engine, NOTHING, this.newNotes(NOTHING, { unsaved: false }));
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

  /** Whether what is on screen is in no file, and follows from none. */
  get unsaved(): boolean {
    return !this.isScratch && !this.isFiled(this.universe.generation);
  }

  /** Whether any part of the work is in no file. */
  get atStake(): boolean {
    if (this.isScratch) return false;
    return !this.history.notes.filed.start || !this.isFiled(this.history.timeline.origin.generation);
  }

  /** Sets the work aside, undo steps and all, and shows a scratch world in its place. */
  borrow(world: NamedWorld): void {
    this.onLeave();
    const scratch = new History(this.engine, world, this.newNotes(world, { unsaved: false }));
    if (this.aside) this.history.dispose();
    this.aside ??= this.history;
    this.history = scratch;
  }

  giveBack(): void {
    if (!this.aside) return;
    this.history.dispose();
    [this.history, this.aside] = [this.aside, null];
  }

  /** Replaces the work with that of a snapshot. */
  reopen({ present, origin, start, filed, edited, blank, workId }: Resumable): void {
    const { history } = this;
    const world = decodeSaved(present);
    const [first, last] = [start && decodeSaved(start), origin ? decodeSaved(origin) : world];
    this.restart({ label: 'restore' }, first ?? last, { unsaved: true });
    if (first) history.continueFrom(last);
    if (origin) history.skipTo(world);
    history.notes = {
      ...history.notes,
      info: world.info,
      filed,
      edited,
      isStock: blank && !edited,
      ...(workId && { workId }),
    };
    this.encoded = { info: world.info, bytes: new Map([[history.timeline.origin, origin ?? present]]) };
    if (start) this.encoded.bytes.set(history.start, start);
  }

  /** Replaces the work with another. */
  restart(action: Action, world: NamedWorld, { unsaved }: { unsaved: boolean }): void {
    this.onLeave();
    this.history.replace(action, this.newNotes(world, { unsaved }), world, { restart: true });
  }

  edit(action: Action, change: (universe: Universe) => void): void {
    this.history.edit(action, this.editedNotes(), change);
  }

  replace(action: Action, world: World): void {
    this.history.replace(action, this.editedNotes(), world, { restart: false });
  }

  /** Goes back to the first generation. Edits made since then stay behind, as a work of their own. */
  rewind(action: Action, world: World, { isChanged }: { isChanged: boolean }): void {
    const { notes, hasBranched } = this.history;
    const { workId, ...fresh } = this.newNotes(
      { ...world, info: notes.info },
      { unsaved: isChanged || !notes.filed.start },
    );
    if (hasBranched) this.onLeave();
    const rewound = {
      ...fresh,
      workId: hasBranched ? workId : notes.workId,
      edited: notes.edited,
      isStock: notes.isStock,
    };
    this.history.replace(action, rewound, world, { restart: true });
  }

  describe(info: PatternInfo): void {
    const notes = { ...this.history.notes, edition: ++this.count, info, filed: UNFILED, edited: true };
    this.history.annotate({ label: 'pattern info' }, notes);
  }

  /** Goes to the timeline of the last or next undo step, and returns the generation to approach there. */
  retrace(direction: 'undo' | 'redo'): bigint {
    if (this.history.notesAfter(direction).workId !== this.history.notes.workId) this.onLeave();
    return this.history[direction]();
  }

  /** Notes that a generation was written to a file, unless the work was edited meanwhile. */
  markSaved(edition: number, generation: bigint): void {
    const { notes, hasBranched, start } = this.history;
    if (edition !== notes.edition) return;
    const filed = {
      from: min(notes.filed.from ?? generation, generation),
      start: notes.filed.start || (!hasBranched && generation === start.generation),
    };
    this.history.notes = { ...notes, edition: ++this.count, filed };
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
    const { history, universe, atStake } = this;
    const { workId, edition, info, filed, edited, isStock } = history.notes;
    const { generation } = universe;
    const [start, origin] = this.encode([history.start, history.timeline.origin]);
    const hasStepped = generation !== history.timeline.origin.generation;
    const isDescribed = info.name !== '' || info.author !== '' || info.comments.length > 0;
    return {
      ...{ workId, edition, name: info.name, filed, edited, atStake, generation, population: universe.population() },
      blank: (isStock && !edited) || (!isDescribed && history.timeline.peakUpTo(universe).population === 0n),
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

  private isFiled(generation: bigint): boolean {
    const { from } = this.history.notes.filed;
    return from !== null && from <= generation;
  }

  private newNotes({ info, generation }: NamedWorld, { unsaved }: { unsaved: boolean }): Notes {
    const workId = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    const filed = unsaved ? UNFILED : { from: generation, start: true };
    return { workId, revision: ++this.count, edition: this.count, info, filed, edited: false };
  }

  private editedNotes(): Notes {
    const { notes, isAtStart } = this.history;
    const filed = { from: null, start: notes.filed.start && !isAtStart };
    return { ...notes, revision: ++this.count, edition: this.count, filed, edited: true };
  }
}
