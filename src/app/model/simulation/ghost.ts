import { turnedRect, wrapped } from '../../core/editing/placement';
import { evolved } from '../../core/engine/evolve';
import { centerOf, type Point, type Rect } from '../../core/geometry';
import { boundsOf, EMPTY_PATTERN, type Pattern, populationOf, translated } from '../../core/pattern/pattern';
import { type Transform, transformed } from '../../core/pattern/transform';
import { Refusal } from '../../core/refusal';
import { bornFromNothing } from '../../core/rules/rule';
import { PLANE } from '../../core/rules/surface';
import type { Session } from './session';

export interface Landing {
  /** Where the ghost's box came down. */
  readonly rect: Rect;
  /** Live cells that fell outside the grid. */
  readonly lost: bigint;
}

/** A pattern held over the world until it is placed. Its cells and box are relative to the cell that it is held by. */
export class Ghost {
  private cells = EMPTY_PATTERN;
  private box: Rect = { x: 0n, y: 0n, width: 0n, height: 0n };
  /** The rectangle that it was lifted from, which is cleared when it lands. */
  private source: Rect | null = null;

  constructor(private readonly session: Session) {}

  /** Holds a pattern by its middle. Says whether it has any cells to hold. */
  raise(pattern: Pattern): boolean {
    const bounds = boundsOf(pattern);
    if (bounds) this.hold(pattern, bounds, centerOf(bounds), null);
    return bounds !== null;
  }

  /** Holds the cells of a rectangle in order to move them. The world changes only when they land. */
  lift(rect: Rect, by: Point): void {
    this.hold(this.session.universe.extract(rect), rect, by, rect);
  }

  transform(transform: Transform): void {
    const turned = turnedRect(this.box, transform, PLANE);
    this.cells = translated(transformed(this.cells, transform, this.box), turned.x - this.box.x, turned.y - this.box.y);
    this.box = turned;
  }

  /** Evolves it by one generation, alone on the plane. */
  advance(): void {
    const { rule } = this.session.universe;
    if (bornFromNothing(rule)) throw new Refusal('A ghost cannot advance under a rule with birth on 0 neighbors.');
    this.cells = evolved(this.session.engine, { rule, surface: PLANE, generation: 0n, pattern: this.cells }, 1n);
    this.box = boundsOf(this.cells) ?? this.box;
  }

  /** The cells that it would bring to life if placed here. */
  landedAt(at: Point): Pattern {
    return wrapped(translated(this.cells, at.x, at.y), this.session.universe.surface);
  }

  place(at: Point): Landing {
    const { source } = this;
    const landed = this.landedAt(at);
    this.session.edit({ label: source ? 'move' : 'paste' }, (universe) => {
      if (source) universe.clear(source);
      universe.paste(landed);
    });
    this.source = null;
    const rect = { ...this.box, x: this.box.x + at.x, y: this.box.y + at.y };
    return { rect, lost: populationOf(this.cells) - populationOf(landed) };
  }

  private hold(pattern: Pattern, box: Rect, by: Point, source: Rect | null): void {
    this.cells = translated(pattern, -by.x, -by.y);
    this.box = { ...box, x: box.x - by.x, y: box.y - by.y };
    this.source = source;
  }
}
