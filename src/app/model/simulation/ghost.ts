import { piecesOf, turnedRect } from '../../core/editing/areas';
import { inverted } from '../../core/editing/invert';
import { wrapped } from '../../core/editing/placement';
import { evolved } from '../../core/engine/evolve';
import { type Point, type Rect, centerOf, contains } from '../../core/geometry';
import { carriedUnder } from '../../core/marked';
import { EMPTY_PATTERN, type Pattern, boundsOf, populationOf, translated } from '../../core/pattern/pattern';
import { highestState } from '../../core/pattern/states';
import { type Transform, transformed } from '../../core/pattern/transform';
import { Refusal } from '../../core/refusal';
import { bornFromNothing, hasMarks } from '../../core/rules/families';
import { lacksState, type Rule } from '../../core/rules/rule';
import { PLANE } from '../../core/rules/surface';
import type { Selection } from './selection';
import type { Session } from './session';

export type GhostPurpose = 'paste' | 'move';

/** Relative to the cell that they are held by. */
interface Held {
  readonly cells: Pattern;
  readonly box: Rect;
  /** For a move, the history's count of moves when the cells were lifted. */
  readonly liftedAt?: number;
}

/** A pattern held over the world until it is placed. */
export class Ghost {
  private held: Held | null = null;

  constructor(
    private readonly session: Session,
    private readonly selection: Selection,
  ) {}

  /** Null when none is up. A move ends with any change to the world, since its cells are no longer those there. */
  get purpose(): GhostPurpose | null {
    const liftedAt = this.held?.liftedAt;
    if (liftedAt === undefined) return this.held && 'paste';
    return liftedAt === this.session.history.moves ? 'move' : null;
  }

  get cells(): Pattern {
    return this.up()?.cells ?? EMPTY_PATTERN;
  }

  /** Holds a pattern by its middle. One in states that the rule lacks is refused, though marks are just left out. */
  raise(given: Pattern, madeFor?: Rule): void {
    const { rule } = this.session.universe;
    const pattern = madeFor && hasMarks(madeFor) ? carriedUnder(rule, { pattern: given, rule: madeFor }) : given;
    if (highestState(pattern) >= rule.states) throw new Refusal(lacksState(rule, highestState(pattern)));
    const bounds = boundsOf(pattern);
    if (!bounds) throw new Refusal('That pattern has no live cells to place.');
    this.selection.select(null);
    this.held = heldBy(centerOf(bounds), pattern, bounds);
  }

  /** Holds the selection by one of its cells in order to move it. The world changes only when it lands. */
  lift(by: Point): void {
    const { rect } = this.selection;
    if (!rect) return;
    const { dx = 0n, dy = 0n } = piecesOf(rect, this.session.universe.surface).find((p) => contains(p.rect, by)) ?? {};
    const held = heldBy({ x: by.x - dx, y: by.y - dy }, this.selection.cells(), rect);
    this.held = { ...held, liftedAt: this.session.history.moves };
  }

  drop(): void {
    this.held = null;
  }

  transform(transform: Transform): void {
    const held = this.up();
    if (!held) return;
    const box = turnedRect(held.box, transform, PLANE);
    const cells = translated(transformed(held.cells, transform, held.box), box.x - held.box.x, box.y - held.box.y);
    this.held = { ...held, cells, box };
  }

  invert(): void {
    const held = this.up();
    if (held) this.held = { ...held, cells: inverted(held.cells, held.box, this.session.universe.rule) };
  }

  /** Evolves it by one generation, alone on the plane. */
  advance(): void {
    const held = this.up();
    const { rule } = this.session.universe;
    if (!held) return;
    if (bornFromNothing(rule)) throw new Refusal('A ghost cannot advance under a rule with birth on 0 neighbors.');
    const cells = evolved(this.session.engine, { rule, surface: PLANE, generation: 0n, pattern: held.cells }, 1n);
    this.held = { ...held, cells, box: boundsOf(cells) ?? held.box };
  }

  /** The cells that it would bring to life if placed here. */
  landedAt(at: Point): Pattern {
    return wrapped(translated(this.cells, at.x, at.y), this.session.universe.surface);
  }

  /** With `keep`, it stays up for another copy. Says how many live cells fell outside the grid. */
  place(at: Point, keep: boolean): bigint {
    const held = this.up();
    if (!held) return 0n;
    const { cells, box } = held;
    const landed = this.landedAt(at);
    if (this.purpose === 'paste') this.session.edit({ label: 'paste' }, (universe) => universe.paste(landed));
    else this.selection.carry('move', translated(cells, at.x, at.y), { ...box, x: box.x + at.x, y: box.y + at.y });
    if (keep) this.selection.select(null);
    this.held = keep ? { cells, box } : null;
    return populationOf(cells) - populationOf(landed);
  }

  private up(): Held | null {
    return this.purpose ? this.held : null;
  }
}

function heldBy({ x, y }: Point, cells: Pattern, box: Rect): Held {
  return { cells: translated(cells, -x, -y), box: { ...box, x: box.x - x, y: box.y - y } };
}
