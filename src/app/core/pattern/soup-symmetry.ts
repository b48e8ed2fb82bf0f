import type { Cell } from '../geometry';
import { Refusal } from '../refusal';

/** A turn or a mirror about the origin. */
type Move = (x: number, y: number) => [x: number, y: number];

const SAME: Move = (x, y) => [x, y];
const HALF_TURN: Move = (x, y) => [-x, -y];
const QUARTER_TURNS: Move[] = [(x, y) => [-y, x], (x, y) => [y, -x]];
const UPSIDE_DOWN: Move = (x, y) => [x, -y];
const SIDEWAYS: Move = (x, y) => [-x, y];
const DIAGONAL: Move = (x, y) => [y, x];
const ANTIDIAGONAL: Move = (x, y) => [-y, -x];

const GROUPS = {
  C1: { moves: [SAME], name: 'no symmetry' },
  C2: { moves: [SAME, HALF_TURN], name: 'half turn' },
  C4: { moves: [SAME, HALF_TURN, ...QUARTER_TURNS], name: 'quarter turns' },
  'D2_+': { moves: [SAME, UPSIDE_DOWN], name: 'one mirror' },
  D2_x: { moves: [SAME, DIAGONAL], name: 'one diagonal mirror' },
  'D4_+': { moves: [SAME, HALF_TURN, UPSIDE_DOWN, SIDEWAYS], name: 'two mirrors' },
  D4_x: { moves: [SAME, HALF_TURN, DIAGONAL, ANTIDIAGONAL], name: 'two diagonal mirrors' },
  D8: {
    moves: [SAME, HALF_TURN, ...QUARTER_TURNS, UPSIDE_DOWN, SIDEWAYS, DIAGONAL, ANTIDIAGONAL],
    name: 'four mirrors',
  },
};

/** How far the center lies to the left of a cell's, and above it, in half cells. */
const CENTERS = { cell: [0, 0], edge: [1, 0], 'top edge': [0, 1], corner: [1, 1] };

/** Catagolue's sixteen square symmetries. One that leaves the center free has none. */
const SYMMETRIES = {
  C1: ['C1'],
  C2_1: ['C2', 'cell'],
  C2_2: ['C2', 'top edge'],
  C2_4: ['C2', 'corner'],
  C4_1: ['C4', 'cell'],
  C4_4: ['C4', 'corner'],
  'D2_+1': ['D2_+', 'cell'],
  'D2_+2': ['D2_+', 'top edge'],
  D2_x: ['D2_x'],
  'D4_+1': ['D4_+', 'cell'],
  'D4_+2': ['D4_+', 'edge'],
  'D4_+4': ['D4_+', 'corner'],
  D4_x1: ['D4_x', 'cell'],
  D4_x4: ['D4_x', 'corner'],
  D8_1: ['D8', 'cell'],
  D8_4: ['D8', 'corner'],
  // Not one of the sixteen. It makes the soups that version 1 of a stored search called C2_2.
  C2_2_v1: ['C2', 'edge'],
} satisfies Record<string, [keyof typeof GROUPS, (keyof typeof CENTERS)?]>;

export type SoupSymmetry = keyof typeof SYMMETRIES;

const NAMES = /* @__PURE__ */ Object.keys(SYMMETRIES) as SoupSymmetry[];

/** Those that are offered. */
export const SOUP_SYMMETRIES = /* @__PURE__ */ NAMES.filter((name) => name !== 'C2_2_v1');

export function parseSymmetry(text: string): SoupSymmetry {
  const symmetry = NAMES.find((name) => name.toLowerCase() === text.trim().toLowerCase());
  if (symmetry) return symmetry;
  throw new Refusal(`The symmetry "${text.slice(0, 40)}" is unknown. It is one of ${SOUP_SYMMETRIES.join(', ')}.`);
}

/** `quarter turns, on a cell` */
export function describeSymmetry(symmetry: SoupSymmetry): string {
  const [group, center] = SYMMETRIES[symmetry];
  const isOnEdge = center !== 'cell' && center !== 'corner';
  const place = center && (isOnEdge ? ', on an edge' : `, on a ${center}`);
  return `${GROUPS[group].name}${place ?? ''}`;
}

/** The cells that a symmetry makes of one. Its center lies on cell (0, 0), or on that cell's top or left edge. */
export function imagesUnder(symmetry: SoupSymmetry): (cell: Cell) => Cell[] {
  const [group, center = 'cell'] = SYMMETRIES[symmetry];
  const [left, up] = CENTERS[center];
  return ({ x, y }) =>
    GROUPS[group].moves.map((move) => {
      const [across, down] = move(2 * x + left, 2 * y + up);
      return { x: (across - left) >> 1, y: (down - up) >> 1 };
    });
}

/** The largest size within this one that has the symmetry's center, and is square if it must be. */
export function symmetricSize(symmetry: SoupSymmetry, width: number, height: number): [width: number, height: number] {
  const [group, center] = SYMMETRIES[symmetry];
  const isSquare = GROUPS[group].moves.some((move) => move(1, 0)[0] === 0);
  const sides = isSquare ? [Math.min(width, height), Math.min(width, height)] : [width, height];
  const [columns, rows] = sides.map((side, axis) => {
    const isFree = !center || (group === 'D2_+' && axis === 0);
    return isFree || side % 2 !== CENTERS[center][axis] ? side : side - 1;
  });
  return [columns, rows];
}
