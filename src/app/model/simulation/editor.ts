import { stateAt } from '../../core/analysis/inspect';
import type { Enclosure } from '../../core/editing/enclosure';
import { inverted } from '../../core/editing/invert';
import { carriedOnto, wrapped } from '../../core/editing/placement';
import { type Shape, shapePattern } from '../../core/editing/shapes';
import { squareTurn, turnOf } from '../../core/editing/turning';
import { welcomeWorld } from '../../core/library/welcome';
import { worldOf } from '../../core/engine/universe';
import { around, centerOf, type Point, type Rect } from '../../core/geometry';
import type { Action } from '../../core/history/history';
import { carriedUnder } from '../../core/marked';
import { boundsOf, cropped, EMPTY_PATTERN, type Pattern, without } from '../../core/pattern/pattern';
import { type Soup, soupIn } from '../../core/pattern/soup';
import { inState } from '../../core/pattern/states';
import type { Transform } from '../../core/pattern/transform';
import { Refusal } from '../../core/refusal';
import { type Rule, sameRule } from '../../core/rules/rule';
import { hasLiveBackground } from '../../core/rules/rule-on-surface';
import { type Surface, isGrid, rectOfGrid, sameSurface } from '../../core/rules/surface';
import { NO_INFO, type NamedWorld, type PatternInfo, type World } from '../../core/world';
import { Ghost } from './ghost';
import { Selection } from './selection';
import type { Session } from './session';
import type { Resumable } from './snapshot';

/** One state of the work. */
export interface Moment {
  readonly revision: number;
  readonly generation: bigint;
}

/**
 * The changes that a user makes, each one undo step. A change that could act on several things acts on the ghost if
 * there is one, or else on the selection, or else on the whole pattern. That is called what is "in hand".
 */
export class Editor {
  readonly selection: Selection;
  readonly ghost: Ghost;
  private stroke = { gesture: NaN, erases: false };

  constructor(private readonly session: Session) {
    this.selection = new Selection(session);
    this.ghost = new Ghost(session, this.selection);
  }

  /** Takes up other work: a world, or the snapshot of earlier work. Nothing stays in hand. */
  open(source: NamedWorld | Resumable): void {
    this.session.giveBack();
    if ('present' in source) this.session.reopen(source);
    else this.session.restart({ label: 'open' }, source, 'opened');
    this.select(null);
  }

  /** Opens with nothing to undo. */
  begin(source: NamedWorld | Resumable): void {
    this.open(source);
    this.session.history.forgetUndo();
  }

  welcome(columns: number, rows: number): void {
    this.session.restart({ label: 'open' }, welcomeWorld(this.session.engine, columns, rows), 'blank');
    this.session.history.forgetUndo();
  }

  /** Shows a temporary world, such as a step of the tour. With null it brings the user's own work back. */
  borrow(world: NamedWorld | null, enclosure?: Enclosure): void {
    if (world) this.session.borrow(world, enclosure);
    else this.session.giveBack();
    this.select(null);
  }

  /** Any ghost is dropped. */
  select(rect: Rect | null): void {
    this.ghost.drop();
    this.selection.select(rect);
  }

  /** The box around the live cells, or all of an empty grid. */
  selectAll(): void {
    const { universe } = this.session;
    this.select(universe.bounds() ?? (isGrid(universe.surface) ? rectOfGrid(universe.surface) : null));
  }

  cellsInHand(): Pattern {
    const { held } = this.ghost;
    if (held) return held.cells;
    return this.selection.rect ? this.selection.cells() : this.session.universe.extract();
  }

  /** The selected cells where they lie, which across joined edges is in several pieces. */
  selectedInPlace(): Pattern {
    return wrapped(this.selection.cells(), this.session.universe.surface);
  }

  /** Paints a line in a state, or erases it if that is 0, or if the first cell of its gesture has that state already. */
  paint(from: Point, to: Point, gesture: number, state: number): void {
    const cells = shapePattern({ kind: 'line', from, to });
    this.session.returnToAttempt();
    if (gesture !== this.stroke.gesture) {
      this.stroke = { gesture, erases: state === 0 || stateAt(this.session.universe, from) === state };
    }
    this.session.edit({ label: 'drawing', gesture }, (universe) =>
      this.stroke.erases ? universe.erase(cells) : universe.paste(inState(cells, state)),
    );
  }

  draw(shape: Shape, state: number): void {
    const cells = shapePattern(shape);
    this.session.returnToAttempt();
    this.session.edit({ label: shape.kind }, (universe) =>
      state === 0 ? universe.erase(cells) : universe.paste(inState(cells, state)),
    );
  }

  clear(label: 'clear' | 'cut'): void {
    const { universe, history } = this.session;
    const purpose = this.ghost.status?.purpose;
    this.ghost.drop();
    // The cells of a move are still in the world, so a cut goes on to take them from there.
    if (purpose && !(purpose === 'move' && label === 'cut')) return;
    const isFresh = universe.population() === 0n && universe.generation === 0n && history.notes.info.name === '';
    if (this.selection.rect) this.selection.substitute(label, EMPTY_PATTERN);
    else if (!isFresh) this.startOver(label, EMPTY_PATTERN, 'blank');
  }

  /** Fills the selection with a soup, or else starts over with one in `area`. */
  fill(area: Rect, options: Soup, state: number): void {
    const { rect } = this.selection;
    const soup = inState(soupIn(rect ?? area, options), state);
    if (rect) this.selection.substitute('random fill', soup);
    else this.startOver('random fill', soup, 'random');
  }

  /** With nothing in hand, it acts on the whole grid, or on the box around the cells on the plane. */
  invert(): void {
    if (this.ghost.held) return this.ghost.invert();
    const { universe } = this.session;
    const { rule, surface } = universe;
    const rect = this.selection.rect ?? (isGrid(surface) ? rectOfGrid(surface) : universe.bounds());
    if (!rect) return;
    const cells = inverted(this.cellsInHand(), rect, rule);
    if (this.selection.rect) return this.selection.move({ label: 'invert' }, { cells, box: rect });
    this.session.edit({ label: 'invert' }, (changed) => {
      changed.clear(rect);
      changed.paste(cells);
    });
  }

  /**
   * Puts some cells in the place of others, and widens any selection to hold them. It does nothing, and gives null, if
   * the work has moved on from the moment that they were computed for.
   */
  exchange(old: Pattern, fresh: Pattern, moment: Moment, action: Action): Moment | null {
    const { session } = this;
    if (session.revision !== moment.revision || session.universe.generation !== moment.generation) return null;
    session.edit(action, (universe) => {
      universe.erase(old);
      universe.paste(fresh);
    });
    const { rect } = this.selection;
    if (rect && !this.ghost.held) this.selection.select(around(rect, boundsOf(fresh)));
    return { ...moment, revision: session.revision };
  }

  /** Rotates about the center, or flips. */
  transform(transform: Transform): void {
    if (this.ghost.held) return this.ghost.transform(transform);
    const { universe } = this.session;
    const { home } = this.selection;
    const rect = this.selection.rect ?? universe.bounds();
    if (!rect) return;
    const rotates = transform.startsWith('rotate');
    const inHand = { cells: this.cellsInHand(), box: rect };
    const { rule, surface } = universe;
    const comesHome = rotates && home?.width === rect.height && rule.neighborhood !== 'hexagonal';
    const turn = comesHome
      ? squareTurn(rect, transform, home)
      : turnOf(inHand, transform, rule, surface, home ? centerOf(home) : undefined);
    const cells = turn.apply(inHand.cells);
    const label = rotates ? 'rotate' : 'flip';
    if (home) return this.selection.move({ label }, { cells, box: turn.box }, 'add', home);
    this.session.edit({ label }, (changed) => {
      changed.clear(rect);
      changed.paste(cells);
    });
  }

  /** Changes the rule, the surface or both. Says how many live cells were cut off. */
  setRuleAndSurface(rule: Rule, surface: Surface): bigint {
    const { universe } = this.session;
    const keepsRule = sameRule(rule, universe.rule);
    if (keepsRule && sameSurface(surface, universe.surface)) return 0n;
    const before = universe.population();
    this.session.replace({ label: keepsRule ? 'size and edges' : 'rule' }, under(rule, surface, worldOf(universe)));
    return before - this.session.universe.population();
  }

  /** The pattern as it stood before its first step, under today's rule and edges. */
  reset(): void {
    const { history, universe } = this.session;
    if (history.isAtStart) return;
    const start = this.session.worldAt(history.start);
    const isChanged = !sameRule(start.rule, universe.rule) || !sameSurface(start.surface, universe.surface);
    this.session.rewind({ label: 'reset' }, under(universe.rule, universe.surface, start), { isChanged });
  }

  /** Makes the present cells generation 0, and the start that Reset returns to. `info` has the script for that. */
  startFromHere(info: PatternInfo = this.session.history.notes.info): void {
    const { history, universe } = this.session;
    if (history.isAtStart && universe.generation === 0n) return;
    if (universe.generation % 2n === 1n && hasLiveBackground(universe.rule, universe.surface)) {
      throw new Refusal('Under birth on 0, the plane can start only from an even generation. Take one more step.');
    }
    this.session.startFromHere({ label: 'start from here' }, info);
  }

  /**
   * Undoes or redoes, and returns the generation to approach. Undo of a placement puts its ghost back in hand. With a
   * ghost up that has not been placed yet, undo only drops it.
   */
  retrace(direction: 'undo' | 'redo'): bigint {
    const { history, universe } = this.session;
    const action = direction === 'undo' ? history.undoAction : history.redoAction;
    if (!action || this.ghost.status?.isNew) {
      if (direction === 'undo') this.ghost.drop();
      return universe.generation;
    }
    this.selection.retrace(direction, action);
    const generation = this.session.retrace(direction);
    if (direction === 'undo') this.ghost.takeBack(action);
    else this.ghost.drop();
    return generation;
  }

  private startOver(label: string, pattern: Pattern, source: 'blank' | 'random'): void {
    const { enclosure } = this.session;
    if (enclosure) {
      this.session.returnToAttempt();
      return this.session.edit({ label }, (universe) => {
        universe.erase(without(universe.extract(), enclosure.given));
        universe.paste(cropped(pattern, enclosure.area));
      });
    }
    const { rule, surface } = this.session.universe;
    const world = { rule, surface, generation: 0n, pattern, info: NO_INFO };
    this.session.restart({ label }, world, source);
  }
}

function under(rule: Rule, surface: Surface, world: World): World {
  return { ...world, rule, surface, pattern: carriedOnto(surface, { ...world, pattern: carriedUnder(rule, world) }) };
}
