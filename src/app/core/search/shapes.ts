import { listCells, patternFrom, shifted } from '../analysis/cells';
import { Catalog } from '../analysis/objects';
import { asPart, type Part, phasesOf } from '../analysis/part';
import type { Sandbox } from '../analysis/sandbox';
import { type Track, trackOf } from '../analysis/track';
import type { Cell } from '../geometry';
import { cellsOfShape } from './dish';

/** A cluster that is periodic when alone, with its corner at (0, 0). */
export interface Shape {
  readonly part: Part;
  readonly track: Track;
  /** Of each object in it. */
  readonly apgcodes: readonly string[];
  phases?: Cell[][];
}

/** The commonest shapes are learned again in a moment, so forgetting all of them keeps memory flat at little cost. */
const MOST_REMEMBERED_CELLS = 200_000;

/** What the census has said of each shape of cluster, so that it is asked only once. */
export class Shapes {
  private readonly known = new Map<string, Shape>();
  private catalog: Catalog;
  private cells = 0;

  constructor(private readonly sandbox: Sandbox) {
    this.catalog = new Catalog(sandbox);
  }

  /** The shape, if it comes back within so many generations. What is remembered never changes the answer. */
  of(key: string, generations: number): Shape | null {
    const shape = this.known.get(key) ?? this.study(key, generations);
    return shape && shape.part.period <= generations ? shape : null;
  }

  /** Its cells at any time, earlier or later, had nothing ever disturbed it, from the corner given. */
  cellsAt(shape: Shape, time: number, left: number, top: number): Cell[] {
    const { pattern, period, dx, dy } = shape.part;
    if (!shape.phases) {
      shape.phases = Array.from(phasesOf(this.sandbox, pattern, period), listCells);
      this.cells += shape.phases[0].length * period;
    }
    const laps = Math.floor(time / period);
    return shifted(shape.phases[time - laps * period], left + laps * dx, top + laps * dy);
  }

  private study(key: string, generations: number): Shape | null {
    const cells = cellsOfShape(key);
    const part = asPart(this.sandbox, patternFrom(cells), { work: Infinity }, generations);
    if (!part) return null;
    if (this.cells > MOST_REMEMBERED_CELLS) this.forget();
    const apgcodes = this.catalog.objectsOf(part).map(({ apgcode }) => apgcode);
    const shape = { part, apgcodes, track: trackOf(this.sandbox, part) };
    this.known.set(key, shape);
    this.cells += cells.length;
    return shape;
  }

  private forget(): void {
    this.known.clear();
    this.catalog = new Catalog(this.sandbox);
    this.cells = 0;
  }
}
