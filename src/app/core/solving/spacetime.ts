// The cells of a box through some generations, as variables that follow the rule.
import { listCells, patternFrom } from '../analysis/cells';
import { type Cell, centerOf, grown, type Point, type Rect } from '../geometry';
import { cropped, type Pattern, translated } from '../pattern/pattern';
import { range, type TwoStateRule } from '../rules/rule';
import { cellOnGrid, isGrid, rectOfGrid, type Surface } from '../rules/surface';
import { ALIVE, DEAD, Formula } from './formula';

/** The variable of each cell in one generation. */
export type Layer = (cell: Cell) => number;

const NO_CELLS: Layer = () => DEAD;

/** From a cell to each of its 3×3, in the order of the bits of a rule's table. */
const AROUND = /* @__PURE__ */ range(0, 8).map((bit) => ({ x: 1 - (bit % 3), y: 1 - Math.floor(bit / 3) }));

/** Its cells count from the top left of the grid, or on the plane from that of the box. */
export class Spacetime {
  readonly formula: Formula;
  /** The cells of the box, in row order. */
  readonly cells: readonly Cell[];
  /** Those, and the cells beside them. No other can be born from them. */
  readonly reach: readonly Cell[];
  readonly middle: Cell;
  private readonly origin: Point;

  /** On a grid, the box is within it. */
  constructor(
    rule: TwoStateRule,
    private readonly surface: Surface,
    private readonly box: Rect,
  ) {
    this.formula = new Formula(rule);
    this.origin = isGrid(surface) ? rectOfGrid(surface) : box;
    this.cells = this.cellsIn(box);
    this.middle = this.cellsIn({ ...centerOf(box), width: 1n, height: 1n })[0];
    const near = this.cellsIn(grown(box, 1n)).flatMap((cell) => this.onSurface(cell) ?? []);
    this.reach = [...new Map(near.map((cell) => [keyOf(cell), cell])).values()];
  }

  /** New variables for the cells of the box, except where the layer beneath has a live cell. */
  unknownLayer(beneath: Layer = NO_CELLS): Layer {
    const free = this.cells.filter((cell) => beneath(cell) === DEAD);
    const variables = new Map(free.map((cell) => [keyOf(cell), this.formula.newVariable()]));
    return (cell) => variables.get(keyOf(cell)) ?? beneath(cell);
  }

  knownLayer(pattern: Pattern): Layer {
    const neighbors = isGrid(this.surface) ? this.neighborsOfReach() : [grown(this.box, 2n)];
    const near = neighbors.flatMap((rect) =>
      listCells(translated(cropped(pattern, rect), -this.origin.x, -this.origin.y)),
    );
    const alive = new Set(near.map(keyOf));
    return (cell) => (alive.has(keyOf(cell)) ? ALIVE : DEAD);
  }

  /** Those of the box's cells that live in a pattern. */
  liveCellsOf(pattern: Pattern): Cell[] {
    const known = this.knownLayer(pattern);
    return this.cells.filter((cell) => known(cell) === ALIVE);
  }

  /** Each cell has the variable of the one so far from it. */
  shifted(layer: Layer, { x, y }: Cell): Layer {
    return (cell) => this.variableAt(layer, { x: cell.x + x, y: cell.y + y });
  }

  /** Requires that one layer becomes the other, at these cells. */
  requireStep(before: Layer, after: Layer, cells = this.reach): void {
    const { formula } = this;
    for (const cell of cells) {
      const around = AROUND.map(({ x, y }) => this.variableAt(before, { x: cell.x + x, y: cell.y + y }));
      if (this.isFrozen(cell)) formula.requireEqual(before(cell), after(cell));
      else formula.transitions.push(...around, after(cell));
    }
  }

  /** The cell that a place stands for across a grid's edges, or null if it is always dead. */
  onSurface(place: Cell): Cell | null {
    if (!isGrid(this.surface)) return place;
    const cell = cellOnGrid(this.surface, place.x, place.y);
    return cell && { x: cell[0], y: cell[1] };
  }

  variableAt(layer: Layer, place: Cell): number {
    const cell = this.onSurface(place);
    return cell ? layer(cell) : DEAD;
  }

  cellsIn(rect: Rect): Cell[] {
    const left = Number(rect.x - this.origin.x);
    const top = Number(rect.y - this.origin.y);
    const columns = range(left, left + Number(rect.width) - 1);
    return range(top, top + Number(rect.height) - 1).flatMap((y) => columns.map((x) => ({ x, y })));
  }

  patternOf(cells: readonly Cell[]): Pattern {
    return translated(patternFrom(cells), this.origin.x, this.origin.y);
  }

  private isFrozen({ x, y }: Cell): boolean {
    const { surface } = this;
    return surface.edges === 'frozen' && (x === 0 || y === 0 || x === surface.columns - 1 || y === surface.rows - 1);
  }

  /** What lies within two cells of the box: beside it, or along any edge of the grid. */
  private neighborsOfReach(): Rect[] {
    const { x, y, width, height } = isGrid(this.surface) ? rectOfGrid(this.surface) : this.box;
    const sides = [x, x + width - 2n].map((left) => ({ x: left, y, width: 2n, height }));
    const ends = [y, y + height - 2n].map((top) => ({ x, y: top, width, height: 2n }));
    return [grown(this.box, 2n), ...sides, ...ends];
  }
}

/** A cell's place as one number, for use as the key of a map. */
export function keyOf({ x, y }: Cell): number {
  return y * 2 ** 22 + x;
}
