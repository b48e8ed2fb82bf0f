import type { Cell } from '../geometry';

/** No cell of a workbench is this far from its origin, so that a place fits in one number. */
const SPAN = 2 ** 25;

/** Cells that can be looked up by their place. */
export class CellSet {
  private readonly places = new Set<number>();

  constructor(cells: readonly Cell[]) {
    for (const cell of cells) this.places.add(numberOf(cell));
  }

  get size(): number {
    return this.places.size;
  }

  has(cell: Cell): boolean {
    return this.places.has(numberOf(cell));
  }
}

/** The other cells within a distance of these, some of them more than once. */
export function cellsAround(cells: readonly Cell[], distance: number): Cell[] {
  const own = new CellSet(cells);
  const around: Cell[] = [];
  for (const { x, y } of cells) {
    for (let dy = -distance; dy <= distance; dy++) {
      for (let dx = -distance; dx <= distance; dx++) around.push({ x: x + dx, y: y + dy });
    }
  }
  return around.filter((cell) => !own.has(cell));
}

function numberOf({ x, y }: Cell): number {
  return y * SPAN + x;
}
