import type { Point } from '../geometry';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, levelFor, type NodeId } from './forest';
import { NodeStore } from './node-store';
import type { Pattern } from './pattern';

/** Writes the sixteen rows of the leaf at `left`, `top`. What it writes past the pattern's size is dropped. */
export type TileFiller = (rows: Uint16Array, left: number, top: number) => void;

/** A pattern of `width` × `height` cells from `origin`, filled a leaf at a time. */
export function patternFromTiles(origin: Point, width: number, height: number, fill: TileFiller): Pattern {
  const store = new NodeStore();
  const rows = new Uint16Array(LEAF_SIDE);

  function leafAt(left: number, top: number): NodeId {
    fill(rows, left, top);
    if (height - top < LEAF_SIDE) rows.fill(0, height - top);
    if (width - left < LEAF_SIDE) for (let y = 0; y < LEAF_SIDE; y++) rows[y] &= (1 << (width - left)) - 1;
    return store.leaf(rows);
  }

  function nodeAt(left: number, top: number, level: number): NodeId {
    if (left >= width || top >= height) return EMPTY;
    if (level === LEAF_LEVEL) return leafAt(left, top);
    const half = 1 << (level - 1);
    return store.join(
      nodeAt(left, top, level - 1),
      nodeAt(left + half, top, level - 1),
      nodeAt(left, top + half, level - 1),
      nodeAt(left + half, top + half, level - 1),
    );
  }

  const level = levelFor(BigInt(Math.max(width, height)));
  return { root: nodeAt(0, 0, level), level, x: origin.x, y: origin.y, ...store.arrays() };
}
