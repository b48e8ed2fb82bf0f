import { encloses, type Rect } from '../geometry';
import {
  EMPTY,
  type Forest,
  LEAF_LEVEL,
  LEAF_SIDE,
  liveQuadrants,
  type NodeId,
  type ReadonlyForest,
  type Tree,
} from './forest';
import { depthOf, isLone, loneChild, recordOf } from './loners';
import { childIn, exactPopulation, type NodeArrays, NodeStore, rowIn } from './node-store';
import { chainOver, COLUMN, NODE, ROW } from './placed';
import { solve } from './recurrence';
import { sameCells, treeBounds, treeDifference, treeInside, treeUnion } from './tree';

/** An immutable set of live cells, as a quadtree in typed arrays. It is opaque outside this folder. */
export interface Pattern extends Tree, NodeArrays {}

export const EMPTY_PATTERN: Pattern = {
  root: EMPTY,
  level: LEAF_LEVEL,
  x: 0n,
  y: 0n,
  nodes: /* @__PURE__ */ new Uint32Array(4),
  leaves: /* @__PURE__ */ new Uint16Array(LEAF_SIDE),
};

export function isEmpty(pattern: Pattern): boolean {
  return pattern.root === EMPTY;
}

export function populationOf(pattern: Pattern): bigint {
  return exactPopulation(pattern, pattern.root);
}

export function boundsOf(pattern: Pattern): Rect | null {
  return treeBounds(forestOf(pattern), pattern);
}

export function translated(pattern: Pattern, dx: bigint, dy: bigint): Pattern {
  return { ...pattern, x: pattern.x + dx, y: pattern.y + dy };
}

/** The cells within the rectangle, where they are. */
export function cropped(pattern: Pattern, rect: Rect): Pattern {
  const bounds = boundsOf(pattern);
  if (!bounds || encloses(rect, bounds)) return pattern;
  const store = new NodeStore();
  return patternFromTree(store, treeInside(store, copyInto(store, pattern), rect));
}

/** The cells of either pattern. */
export function merged(a: Pattern, b: Pattern): Pattern {
  if (isEmpty(a) || isEmpty(b)) return isEmpty(a) ? b : a;
  const store = new NodeStore();
  return patternFromTree(store, treeUnion(store, copyInto(store, a), copyInto(store, b)));
}

/** The cells of `a` that are not in `b`. */
export function without(a: Pattern, b: Pattern): Pattern {
  const store = new NodeStore();
  return patternFromTree(store, treeDifference(store, copyInto(store, a), copyInto(store, b)));
}

/** Whether both have the same cells in the same places. */
export function samePattern(a: Pattern, b: Pattern): boolean {
  const store = new NodeStore();
  return sameCells(store, copyInto(store, a), copyInto(store, b));
}

/** The forest in which the pattern is a tree. */
export function forestOf({ nodes, leaves, loners }: Pattern): ReadonlyForest {
  return {
    child: (node, quadrant) => (isLone(node) ? loneChild(loners!, node, quadrant) : childIn(nodes, node, quadrant)),
    row: (leaf, y) => rowIn(leaves, leaf, y),
  };
}

/** Copies the nodes that the tree reaches out of its forest. */
export function patternFromTree(forest: ReadonlyForest, tree: Tree): Pattern {
  if (tree.root === EMPTY) return EMPTY_PATTERN;
  const { root, level, x, y } = smallestSubtree(forest, tree);
  const store = new NodeStore();
  const copy = solve(
    store,
    {
      shortcut: (source) => (source[0] === EMPTY ? EMPTY : undefined),
      quadrant: (source, quadrant) => [forest.child(source[0], quadrant), EMPTY, EMPTY, EMPTY],
      leaf(source, rows) {
        for (let row = 0; row < LEAF_SIDE; row++) rows[row] = forest.row(source[0], row);
      },
    },
    [root, EMPTY, EMPTY, EMPTY],
    level,
  );
  return { root: copy, level, x, y, ...store.arrays() };
}

/** Adds the pattern's nodes to a forest, and gives its tree there. */
export function copyInto(forest: Forest, { nodes, leaves, loners, root, level, x, y }: Pattern): Tree {
  const leafCopies = new Uint32Array(leaves.length / LEAF_SIDE);
  const nodeCopies = new Uint32Array(nodes.length / 4);
  function copyOf(node: NodeId): NodeId {
    if (!isLone(node)) return (node & 1 ? leafCopies : nodeCopies)[node >>> 1];
    const at = recordOf(node);
    return chainOver(forest, copyOf(loners![at + NODE]), loners![at + COLUMN], loners![at + ROW], depthOf(node));
  }
  const rows = new Uint16Array(LEAF_SIDE);
  for (let leaf = 1; leaf < leafCopies.length; leaf++) {
    for (let row = 0; row < LEAF_SIDE; row++) rows[row] = leaves[leaf * LEAF_SIDE + row];
    leafCopies[leaf] = forest.leaf(rows);
  }
  for (let at = 4; at < nodes.length; at += 4) {
    nodeCopies[at / 4] = forest.join(
      copyOf(nodes[at]),
      copyOf(nodes[at + 1]),
      copyOf(nodes[at + 2]),
      copyOf(nodes[at + 3]),
    );
  }
  return { root: copyOf(root), level, x, y };
}

/** The lowest node that still holds all of the tree's cells. */
function smallestSubtree(forest: ReadonlyForest, tree: Tree): Tree {
  while (tree.level > LEAF_LEVEL) {
    const quadrants = liveQuadrants(forest, tree);
    if (quadrants.length > 1) break;
    tree = quadrants[0];
  }
  return tree;
}
