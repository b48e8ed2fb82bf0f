import type { Cell } from '../geometry';
import { range, type TwoStateRule } from './rule';

/** A rotation or reflection of the lattice. */
export type Symmetry = (cell: Cell) => Cell;

export const SQUARE_SYMMETRIES = /* @__PURE__ */ turnsAndMirrors(4, ({ x, y }) => ({ x: -y, y: x }));

/** Hexagons are stored slanted, so a sixth of a turn shears the square lattice. A MAP rule may slant the other way. */
export const HEXAGON_SYMMETRIES = /* @__PURE__ */ turnsAndMirrors(6, ({ x, y }) => ({ x: x - y, y: x }));
const OTHER_SLANT = /* @__PURE__ */ turnsAndMirrors(6, ({ x, y }) => ({ x: -y, y: x + y }));

const known = /* @__PURE__ */ new WeakMap<TwoStateRule, Symmetry[]>();

/** The symmetries under which the rule acts the same: up to 8 of the square, or up to 12 of the hexagon. */
export function symmetriesOf(rule: TwoStateRule): Symmetry[] {
  const symmetries = known.get(rule) ?? findSymmetries(rule);
  known.set(rule, symmetries);
  return symmetries;
}

/** The table-index bits of the cells that touch a cell. Among hexagons, two of the corners do not. */
export function touchingMask(rule: TwoStateRule): number {
  return symmetriesOf(rule).reduce((mask, symmetry) => mask & onTableIndex(symmetry)(511), 511);
}

function findSymmetries(rule: TwoStateRule): Symmetry[] {
  const preserves = (move: (cells: number) => number): boolean =>
    rule.table.every((next, cells) => next === rule.table[move(cells)]);
  const kept = (all: Symmetry[]): Symmetry[] => all.filter((symmetry) => preserves(onTableIndex(symmetry)));
  const square = kept(SQUARE_SYMMETRIES);
  // A rule that ignores its neighbors has every symmetry, and keeps those of its own lattice.
  if (square.length === SQUARE_SYMMETRIES.length && rule.neighborhood !== 'hexagonal') return square;
  return [HEXAGON_SYMMETRIES, OTHER_SLANT]
    .map(kept)
    .reduce((most, next) => (next.length > most.length ? next : most), square);
}

/** What a symmetry does to a table index. Cells that leave the 3×3 neighborhood are dropped. */
export function onTableIndex(symmetry: Symmetry): (cells: number) => number {
  const images = range(0, 8).map((bit) => {
    const { x, y } = symmetry({ x: (bit % 3) - 1, y: Math.floor(bit / 3) - 1 });
    return Math.abs(x) > 1 || Math.abs(y) > 1 ? 0 : 1 << (3 * (y + 1) + x + 1);
  });
  return (cells) => images.reduce((sum, image, bit) => sum + ((cells >> bit) & 1) * image, 0);
}

/** Every multiple of the turn, alone and after a reflection in the diagonal. */
function turnsAndMirrors(count: number, turn: Symmetry): Symmetry[] {
  const spun = (cell: Cell, turns: number): Cell => (turns === 0 ? cell : spun(turn(cell), turns - 1));
  return range(0, count - 1).flatMap((turns): Symmetry[] => {
    const east = spun({ x: 1, y: 0 }, turns);
    const south = spun({ x: 0, y: 1 }, turns);
    const moved = (x: number, y: number): Cell => ({ x: x * east.x + y * south.x, y: x * east.y + y * south.y });
    return [({ x, y }) => moved(x, y), ({ x, y }) => moved(y, x)];
  });
}
