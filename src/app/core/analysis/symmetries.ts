import { range, type Rule } from '../rules/rule';
import type { Cell } from './cells';

/** A rotation or reflection of the lattice. */
export type Symmetry = (cell: Cell) => Cell;

export const SQUARE_SYMMETRIES = /* @__PURE__ */ turnsAndMirrors(4, ({ x, y }) => ({ x: -y, y: x }));

/** Hexagons are stored slanted, so a sixth of a turn shears the square lattice. A MAP rule may slant either way. */
const HEXAGON_SYMMETRIES = [
  /* @__PURE__ */ turnsAndMirrors(6, ({ x, y }) => ({ x: x - y, y: x })),
  /* @__PURE__ */ turnsAndMirrors(6, ({ x, y }) => ({ x: -y, y: x + y })),
];

const known = /* @__PURE__ */ new WeakMap<Rule, Symmetry[]>();

/** The symmetries under which the rule acts the same: up to 8 of the square, or up to 12 of the hexagon. */
export function symmetriesOf(rule: Rule): Symmetry[] {
  const symmetries = known.get(rule) ?? findSymmetries(rule);
  known.set(rule, symmetries);
  return symmetries;
}

/** The table-index bits of the cells that touch a cell. Among hexagons, two of the corners do not. */
export function touchingMask(rule: Rule): number {
  return symmetriesOf(rule).reduce((mask, symmetry) => mask & imagesOf(symmetry).reduce((all, bit) => all | bit), 511);
}

function findSymmetries(rule: Rule): Symmetry[] {
  const kept = (symmetries: Symmetry[]): Symmetry[] => symmetries.filter((symmetry) => preserves(symmetry, rule));
  const square = kept(SQUARE_SYMMETRIES);
  // A rule that ignores its neighbors has every symmetry, and keeps those of its own lattice.
  if (square.length === SQUARE_SYMMETRIES.length && rule.neighborhood !== 'hexagonal') return square;
  return HEXAGON_SYMMETRIES.map(kept).reduce((most, next) => (next.length > most.length ? next : most), square);
}

function preserves(symmetry: Symmetry, { table }: Rule): boolean {
  const images = imagesOf(symmetry);
  const imageOf = (cells: number): number => images.reduce((sum, image, bit) => sum + ((cells >> bit) & 1) * image, 0);
  return table.every((next, neighborhood) => next === table[imageOf(neighborhood)]);
}

/** Where each bit of a table index goes; 0 if it leaves the 3×3 neighborhood. */
function imagesOf(symmetry: Symmetry): number[] {
  return range(0, 8).map((bit) => {
    const { x, y } = symmetry({ x: (bit % 3) - 1, y: Math.floor(bit / 3) - 1 });
    return Math.abs(x) > 1 || Math.abs(y) > 1 ? 0 : 1 << (3 * (y + 1) + x + 1);
  });
}

/** Every multiple of the turn, alone and after a reflection in the diagonal. */
function turnsAndMirrors(count: number, turn: Symmetry): Symmetry[] {
  const spun = (cell: Cell, turns: number): Cell => (turns === 0 ? cell : spun(turn(cell), turns - 1));
  return range(0, count - 1).flatMap((turns): Symmetry[] => {
    const [east, south] = [spun({ x: 1, y: 0 }, turns), spun({ x: 0, y: 1 }, turns)];
    const moved = (x: number, y: number): Cell => ({ x: x * east.x + y * south.x, y: x * east.y + y * south.y });
    return [({ x, y }) => moved(x, y), ({ x, y }) => moved(y, x)];
  });
}
