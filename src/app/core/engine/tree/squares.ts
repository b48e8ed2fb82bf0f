// A heap's tree as a list of its live squares of one level, and back. See assembly/hashlife/placed.ts.
import { PLACED_ROW } from '../../../../../assembly/layout';
import type { Point } from '../../geometry';
import { EMPTY, type Tree } from '../../pattern/forest';
import { coverOf, type Extent, FIELDS, type Placed, treeOver } from '../../pattern/placed';
import { addressOf, type Heap, nodeAt } from './heap';

/** What `assemble` returns when the heap is full. */
const NO_ROOM = 1;

/** The tree's live squares of a level, counted from its corner; null if there are more than `most`. */
export function squaresOf(heap: Heap, tree: Tree, level: number, most: number): Placed | null {
  const depth = tree.level - level;
  const count = heap.countSquares(tree.root, depth, Math.floor(most) + 1);
  if (count > most) return null;
  const list = heap.list(count);
  heap.wasm.listSquares(addressOf(tree.root), depth, 0, 0, list.byteOffset);
  return list.slice();
}

/** The tree of some squares of a level, with column and row 0 at `origin`. Call it only inside `withRoom`. */
export function treeOfSquares(heap: Heap, placed: Placed, level: number, origin: Point): Tree {
  if (placed.length === 0) return { root: EMPTY, level, x: origin.x, y: origin.y };
  const { wasm } = heap;
  // Each try that finds the heap full asks for one more node, which makes it grow.
  for (;;) {
    heap.reserve(1);
    const list = heap.list(placed.length / FIELDS);
    list.set(placed);
    const start = list.byteOffset;
    const end = start + list.byteLength;
    const extentOf = (field: number): Extent => ({
      least: wasm.extremeOf(start, end, field, false),
      most: wasm.extremeOf(start, end, field, true),
    });
    const cover = coverOf(extentOf(0), extentOf(PLACED_ROW));
    const root = wasm.assemble(start, end, cover.depth, cover.left, cover.top);
    if (root !== NO_ROOM) return treeOver(cover, nodeAt(root), level, origin);
  }
}
