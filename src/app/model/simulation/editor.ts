import { carriedOnto, turnedRect } from '../../core/editing/placement';
import { type Shape, shapePattern } from '../../core/editing/shapes';
import { worldOf } from '../../core/engine/universe';
import type { Point, Rect } from '../../core/geometry';
import { EMPTY_PATTERN, type Pattern, translated } from '../../core/pattern/pattern';
import { randomPattern } from '../../core/pattern/soup';
import { type Transform, transformed } from '../../core/pattern/transform';
import { type Rule, sameRule } from '../../core/rules/rule';
import { type Surface, sameSurface } from '../../core/rules/surface';
import { NO_INFO, type World } from '../../core/world';
import type { Session } from './session';

export interface Soup {
  readonly density: number;
  readonly seed: number;
}

/** The changes that a user makes to the world, each one undo step. */
export class Editor {
  private stroke = { gesture: NaN, alive: true };

  constructor(private readonly session: Session) {}

  /** Paints a line in the opposite state to the first cell of its gesture. */
  paint(from: Point, to: Point, gesture: number): void {
    const cells = shapePattern({ kind: 'line', from, to });
    if (gesture !== this.stroke.gesture) {
      this.stroke = { gesture, alive: !this.session.universe.isAlive(from.x, from.y) };
    }
    this.session.edit({ label: 'drawing', gesture }, (universe) =>
      this.stroke.alive ? universe.paste(cells) : universe.erase(cells),
    );
  }

  draw(shape: Shape): void {
    const cells = shapePattern(shape);
    this.session.edit({ label: shape.kind }, (universe) => universe.paste(cells));
  }

  clearAll(): void {
    this.startOver('clear', EMPTY_PATTERN);
  }

  clearRect(rect: Rect, label: string): void {
    this.session.edit({ label }, (universe) => universe.clear(rect));
  }

  /** Starts over with a soup in the rectangle. */
  fillAll(rect: Rect, { density, seed }: Soup): void {
    this.startOver('random fill', randomPattern(rect, density, seed));
  }

  fillRect(rect: Rect, { density, seed }: Soup): void {
    this.substitute('random fill', rect, randomPattern(rect, density, seed));
  }

  /** Rotates or flips a rectangle, or the whole pattern, and says where it now lies. */
  transform(transform: Transform, selection: Rect | null): Rect | null {
    const { universe } = this.session;
    const rect = selection ?? universe.bounds();
    if (!rect) return null;
    const target = turnedRect(rect, transform, universe.surface);
    const cells = transformed(universe.extract(rect), transform, rect);
    const label = transform.startsWith('rotate') ? 'rotate' : 'flip';
    this.substitute(label, rect, translated(cells, target.x - rect.x, target.y - rect.y));
    return target;
  }

  /** Changes the rule, the surface or both. Says how many live cells were cut off. */
  setLaws(rule: Rule, surface: Surface): bigint {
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
    const start = this.session.withCopy(history.start, worldOf);
    this.session.rewind({ label: 'reset' }, under(universe.rule, universe.surface, start));
  }

  private substitute(label: string, rect: Rect, cells: Pattern): void {
    this.session.edit({ label }, (universe) => {
      universe.clear(rect);
      universe.paste(cells);
    });
  }

  private startOver(label: string, pattern: Pattern): void {
    const { rule, surface } = this.session.universe;
    const work = { rule, surface, generation: 0n, pattern, info: NO_INFO };
    this.session.restart({ label }, work, { unsaved: pattern !== EMPTY_PATTERN });
  }
}

function under(rule: Rule, surface: Surface, world: World): World {
  return { ...world, rule, surface, pattern: carriedOnto(surface, world) };
}
