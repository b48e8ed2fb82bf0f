import { lowestBit } from './bits';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, type NodeId, type ReadonlyForest, type Tree } from './forest';

export type Margins = Record<'left' | 'right' | 'top' | 'bottom', bigint>;

/** The empty lines on each side of a tree that has live cells. It visits only the nodes along the bounding box. */
export function marginsOf(forest: ReadonlyForest, tree: Tree): Margins {
  return {
    left: margin(forest, tree, [0, 2], (leaves) => lowestBit(liveColumns(forest, leaves))),
    right: margin(forest, tree, [1, 3], (leaves) => Math.clz32(liveColumns(forest, leaves) << LEAF_SIDE)),
    top: margin(forest, tree, [0, 1], (leaves) => lowestBit(liveRows(forest, leaves))),
    bottom: margin(forest, tree, [2, 3], (leaves) => Math.clz32(liveRows(forest, leaves) << LEAF_SIDE)),
  };
}

/** The empty lines between the live cells and the side of the tree that the `outer` quadrants lie on. */
function margin(
  forest: ReadonlyForest,
  tree: Tree,
  outer: readonly number[],
  marginOfLeaves: (leaves: Set<NodeId>) => number,
): bigint {
  const inner = outer.map((quadrant) => 3 - quadrant);
  let nearest = new Set([tree.root]);
  let emptyHalves = '0b0';
  for (let level = tree.level; level > LEAF_LEVEL; level--) {
    const outerChildren = liveChildren(forest, nearest, outer);
    emptyHalves += outerChildren.size > 0 ? '0' : '1';
    nearest = outerChildren.size > 0 ? outerChildren : liveChildren(forest, nearest, inner);
  }
  return BigInt(emptyHalves) * BigInt(LEAF_SIDE) + BigInt(marginOfLeaves(nearest));
}

function liveChildren(forest: ReadonlyForest, nodes: Set<NodeId>, quadrants: readonly number[]): Set<NodeId> {
  const children = new Set<NodeId>();
  for (const node of nodes) children.add(forest.child(node, quadrants[0])).add(forest.child(node, quadrants[1]));
  children.delete(EMPTY);
  return children;
}

function liveColumns(forest: ReadonlyForest, leaves: Set<NodeId>): number {
  let columns = 0;
  for (const leaf of leaves) for (let y = 0; y < LEAF_SIDE; y++) columns |= forest.row(leaf, y);
  return columns;
}

function liveRows(forest: ReadonlyForest, leaves: Set<NodeId>): number {
  let rows = 0;
  for (const leaf of leaves) for (let y = 0; y < LEAF_SIDE; y++) if (forest.row(leaf, y) !== 0) rows |= 1 << y;
  return rows;
}
