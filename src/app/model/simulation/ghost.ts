import { inSandbox, type Sandbox } from '../../core/analysis/sandbox';
import type { Posing } from '../../core/building/poses';
import { piecesOf } from '../../core/editing/areas';
import { inverted } from '../../core/editing/invert';
import { type Boxed, land, type Landing, movedBy } from '../../core/editing/landing';
import { wrapped } from '../../core/editing/placement';
import { type Point, centerOf, contains } from '../../core/geometry';
import type { Action } from '../../core/history/history';
import type { Ports } from '../../core/library/parts';
import { cellsFor } from '../../core/marked';
import { EMPTY_PATTERN, type Pattern, boundsOf, populationOf, translated } from '../../core/pattern/pattern';
import type { Transform } from '../../core/pattern/transform';
import { Refusal } from '../../core/refusal';
import { bornFromNothing } from '../../core/rules/families';
import type { Rule } from '../../core/rules/rule';
import type { World } from '../../core/world';
import { evolvedBy, type Held, heldBy, NO_PORTS, restarted, stepped, turned } from './held';
import type { Selection } from './selection';
import type { Session } from './session';

export type GhostPurpose = 'paste' | 'move';

/** What the page knows of a ghost. */
export interface GhostStatus {
  readonly purpose: GhostPurpose;
  readonly name: string;
  readonly phase: number;
  readonly landing: Landing;
  /** Whether it has never been placed. Undo then only drops it, and leaves the world alone. */
  readonly isNew: boolean;
  /** Where it was last placed, if it has been kept or has come back since. */
  readonly placedAt: Point | null;
  /** Changes with anything else about it. */
  readonly version: number;
}

/** A ghost, and the world that it would land in. For a move, that lacks the lifted cells. */
export interface GhostCopy extends Boxed {
  readonly world: World;
  readonly landing: Landing;
}

/** What is known of a pattern besides its cells. */
export interface Provenance {
  readonly rule?: Rule;
  readonly name?: string;
  readonly ports?: Ports;
}

interface State extends Pick<GhostStatus, 'name' | 'landing' | 'placedAt'> {
  readonly held: Held;
  /** For a move, the history's count of moves when the cells were lifted, and whether a drag holds them. */
  readonly lift?: { readonly at: number; readonly isDragged: boolean };
}

/** A pattern held over the world until it is placed. */
export class Ghost {
  private state: State | null = null;
  private version = 0;
  /** The ghost that each placement used, for undo to put back in hand. */
  private readonly placed = new WeakMap<Action, State>();

  constructor(
    private readonly session: Session,
    private readonly selection: Selection,
  ) {}

  /** Null when none is up. */
  get status(): GhostStatus | null {
    const state = this.up();
    if (!state) return null;
    const { name, landing, placedAt, held, lift } = state;
    const purpose = lift ? 'move' : 'paste';
    return { purpose, name, phase: held.phase, landing, isNew: !placedAt, placedAt, version: this.version };
  }

  get held(): Held | undefined {
    return this.up()?.held;
  }

  /** Holds a pattern by its middle. One in states that the rule lacks is refused, though marks are just left out. */
  raise(given: Pattern, { rule, name = '', ports = NO_PORTS }: Provenance = {}): void {
    const here = this.session.universe.rule;
    const cells = cellsFor(here, { pattern: given, rule: rule ?? here });
    const box = boundsOf(cells);
    if (!box) throw new Refusal('That pattern has no live cells to place.');
    this.selection.select(null);
    this.become({ held: heldBy(centerOf(box), { cells, box }, ports), name, landing: 'add', placedAt: null });
  }

  /** Holds the selection by one of its cells in order to move it. The world changes only when it lands. */
  lift(by: Point, isDragged: boolean): void {
    const { rect } = this.selection;
    if (!rect) return;
    const { dx = 0n, dy = 0n } = piecesOf(rect, this.session.universe.surface).find((p) => contains(p.rect, by)) ?? {};
    const held = heldBy({ x: by.x - dx, y: by.y - dy }, { cells: this.selection.cells(), box: rect }, NO_PORTS);
    const lift = { at: this.session.history.moves, isDragged };
    this.become({ held, name: '', landing: 'add', placedAt: null, lift });
  }

  drop(): void {
    this.become(null);
  }

  /** Takes up the ghost again that an action placed, once that has been undone. Any other is dropped. */
  takeBack(action: Action): void {
    const state = this.placed.get(action) ?? null;
    if (state && !state.lift) this.selection.select(null);
    this.become(state?.lift ? { ...state, lift: { ...state.lift, at: this.session.history.moves } } : state);
  }

  setLanding(landing: Landing): void {
    const state = this.up();
    if (state) this.become({ ...state, landing });
  }

  transform(transform: Transform): void {
    this.change((held, sandbox) => turned(sandbox, held, transform, this.session.universe.rule));
  }

  invert(): void {
    const { rule } = this.session.universe;
    this.change((held) => ({ ...restarted(held, inverted(held.cells, held.box, rule)), ports: NO_PORTS }));
  }

  step(by: 1 | -1): void {
    this.change((held, sandbox) => {
      if (bornFromNothing(this.session.universe.rule)) {
        throw new Refusal(`A ghost cannot ${by > 0 ? 'advance' : 'go back'} under a rule with birth on 0 neighbors.`);
      }
      return stepped(sandbox, held, by);
    });
  }

  /** Turns and advances it. Says where to hold it for its cells to have their top left at a corner. */
  pose({ transforms, generations }: Posing, corner: Point): Point {
    for (const transform of transforms) this.transform(transform);
    this.change((held, sandbox) => evolvedBy(sandbox, held, generations));
    this.setLanding('add');
    const { x, y } = boundsOf(this.held?.cells ?? EMPTY_PATTERN) ?? { x: 0n, y: 0n };
    return { x: corner.x - x, y: corner.y - y };
  }

  /** Its cells on the surface, if it is held here. */
  cellsAt(at: Point): Pattern {
    return wrapped(translated(this.held?.cells ?? EMPTY_PATTERN, at.x, at.y), this.session.universe.surface);
  }

  copy(): GhostCopy | null {
    const state = this.up();
    if (!state) return null;
    const { held, landing, lift } = state;
    const world = lift ? this.session.world(this.selection.remainder()) : this.session.world();
    return { cells: held.cells, box: held.box, landing, world };
  }

  /** With `keep`, it stays up for another copy. Says how many live cells fell outside the grid. */
  place(at: Point, keep: boolean): bigint {
    const state = this.up();
    if (!state) return 0n;
    const { held, landing, lift } = state;
    const boxed = movedBy(held, at);
    const outside = populationOf(held.cells) - populationOf(this.cellsAt(at));
    const action = { label: lift ? 'move' : 'paste' };
    if (!lift) this.session.returnToAttempt();
    if (lift) this.selection.move(action, boxed, landing);
    else this.session.edit(action, (universe) => land(universe, landing, boxed));
    // A drag ends with its button, so there is no hand to put that ghost back in.
    if (!lift?.isDragged) this.placed.set(action, { ...state, placedAt: at });
    if (keep) this.selection.select(null);
    this.become(keep ? { ...state, placedAt: at, lift: undefined } : null);
    return landing === 'erase' ? 0n : outside;
  }

  private change(change: (held: Held, sandbox: Sandbox) => Held): void {
    const state = this.up();
    const { engine, universe } = this.session;
    if (state)
      this.become({ ...state, held: inSandbox(engine, universe, {}, (sandbox) => change(state.held, sandbox)) });
  }

  private become(state: State | null): void {
    this.state = state;
    this.version++;
  }

  /** A move ends with any change to the world, since its cells are no longer those there. */
  private up(): State | null {
    const lift = this.state?.lift;
    return lift && lift.at !== this.session.history.moves ? null : this.state;
  }
}
