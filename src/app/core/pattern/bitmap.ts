import type { Point } from '../geometry';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, levelFor, type NodeId, subtreesOver } from './forest';
import { NodeStore } from './node-store';
import { forestOf, type Pattern } from './pattern';

/** One bit a cell, row by row. Bit 0 of a word is its leftmost cell; bits past `width` are not cells. */
export interface Bitmap {
  readonly words: Uint32Array;
  readonly wordsPerRow: number;
  readonly width: number;
  readonly height: number;
}

/** The bitmap's live cells, with its top left at `origin`. */
export function patternFromBitmap({ words, wordsPerRow, width, height }: Bitmap, origin: Point): Pattern {
  return patternFromTiles(origin, width, height, (rows, left, top) => {
    const count = Math.min(LEAF_SIDE, height - top);
    for (let y = 0, at = top * wordsPerRow + (left >> 5); y < count; y++, at += wordsPerRow) {
      rows[y] = words[at] >>> (left & 31);
    }
  });
}

/** Sets or clears the pattern's cells in a bitmap whose top left is at `origin`. Cells beyond it are left out. */
export function drawOnBitmap(pattern: Pattern, bitmap: Bitmap, origin: Point, alive: boolean): void {
  const { words, wordsPerRow, width, height } = bitmap;
  const forest = forestOf(pattern);

  function drawLeaf(leaf: NodeId, left: number, top: number): void {
    const cutOff = Math.max(0, -left);
    const x = left + cutOff;
    const visible = (1 << Math.min(LEAF_SIDE, width - x)) - 1;
    const shift = x & 31;
    for (let y = Math.max(0, top), end = Math.min(height, top + LEAF_SIDE); y < end; y++) {
      const cells = (forest.row(leaf, y - top) >> cutOff) & visible;
      const at = y * wordsPerRow + (x >> 5);
      paint(at, cells << shift);
      if (shift > LEAF_SIDE) paint(at + 1, cells >>> (32 - shift));
    }
  }

  function paint(at: number, cells: number): void {
    if (cells !== 0) words[at] = alive ? words[at] | cells : words[at] & ~cells;
  }

  function draw(node: NodeId, level: number, left: number, top: number): void {
    const side = 1 << level;
    if (node === EMPTY || left >= width || top >= height || left + side <= 0 || top + side <= 0) return;
    if (level === LEAF_LEVEL) return drawLeaf(node, left, top);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const east = quadrant & 1;
      const south = quadrant >> 1;
      draw(forest.child(node, quadrant), level - 1, left + (east << (level - 1)), top + (south << (level - 1)));
    }
  }

  const rect = { x: origin.x, y: origin.y, width: BigInt(width), height: BigInt(height) };
  for (const { root, level, x, y } of subtreesOver(forest, pattern, rect)) {
    draw(root, level, Number(x - origin.x), Number(y - origin.y));
  }
}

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
