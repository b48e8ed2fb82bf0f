import type { Cell } from '../geometry';
import type { Pattern } from '../pattern/pattern';
import { Refusal } from '../refusal';
import { apgcodeOf } from './apgcode';
import { atOrigin, boxOf, listCells, patternFrom, shapeKey, shifted } from './cells';
import { cutAtGaps, REACH } from './clusters';
import { asPart, type Part, phasesOf } from './part';
import type { Motion } from './recurrence';
import type { Sandbox } from './sandbox';
import { separate } from './separate';
import { movedTrack, type Track, trackOf } from './track';

/** One still life, oscillator or spaceship. */
export interface LifeObject extends Motion {
  readonly apgcode: string;
  readonly cells: readonly Cell[];
  /** Its cells, with their top left at (0, 0). */
  readonly picture: Pattern;
}

export interface PlaneObject extends LifeObject {
  readonly track: Track;
}

/** A part that is wider than this is first cut where nothing can cross in one period. */
const MAX_SIDE = 2 ** 14;

/** Finds the objects in parts, and studies each shape only once. */
export class Catalog {
  private readonly shapes = new Map<string, Omit<PlaneObject, 'cells'> | null>();

  constructor(readonly sandbox: Sandbox) {}

  objectsOf(part: Part): PlaneObject[] {
    const groups = this.separated(listCells(part.pattern), part);
    return groups.map((cells) => this.objectOf(cells, part.period) ?? inseparable());
  }

  /** The cells as an object, if alone on the plane they come back within so many generations and so much work. */
  objectOf(cells: readonly Cell[], generations: number, work = Infinity): PlaneObject | null {
    const key = shapeKey(cells);
    if (!this.shapes.has(key)) this.shapes.set(key, this.study(patternFrom(atOrigin(cells)), generations, work));
    const shape = this.shapes.get(key);
    const { left, top } = boxOf(cells);
    return shape ? { ...shape, cells, track: movedTrack(shape.track, left, top) } : null;
  }

  private study(picture: Pattern, generations: number, work: number): Omit<PlaneObject, 'cells'> | null {
    const { sandbox } = this;
    const part = asPart(sandbox, picture, { work }, generations);
    if (!part) return null;
    const { period, dx, dy } = part;
    const apgcode = apgcodeOf(sandbox.rule, part, phasesOf(sandbox, picture, period));
    return { apgcode, picture, period, dx, dy, track: trackOf(sandbox, part) };
  }

  /** Separates the cells on a grid so large that nothing reaches its walls. */
  private separated(cells: readonly Cell[], motion: Motion): Cell[][] {
    const { left, top, right, bottom } = boxOf(cells);
    const isWide = Math.max(right - left, bottom - top) > MAX_SIDE;
    const pieces = isWide ? cutAtGaps(cells, 2 * motion.period + REACH) : [];
    if (pieces.length > 1) return pieces.flatMap((piece) => this.separated(piece, motion));
    const margin = motion.period + REACH;
    const grid = { edges: 'walls', columns: right - left + 2 * margin, rows: bottom - top + 2 * margin } as const;
    if (!Number.isSafeInteger(grid.columns * grid.rows)) inseparable();
    const objects = separate(this.sandbox, grid, shifted(cells, margin - left, margin - top), motion);
    return objects.map((object) => shifted(object, left - margin, top - margin));
  }
}

export function inseparable(): never {
  throw new Refusal('The pattern is periodic, but too intricate to separate into objects.');
}
