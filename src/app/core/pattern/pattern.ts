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
import { depthOf, isLone, loneChild, recordOf } from './scattered';
import { childIn, exactPopulation, type NodeArrays, NodeStore, rowIn } from './node-store';
import { chainOver, COLUMN, NODE, ROW } from './placed';
import { solve } from './recurrence';
import { sameCells, treeBounds, treeDifference, treeInside, treeUnion } from './tree';

/**
 * An immutable set of cells that are not empty, as a quadtree in typed arrays. Other folders may read its position,
 * the sizes of its arrays and whether it has `layers`, but only this folder and the engines walk its nodes.
 */
export interface Pattern extends Tree, NodeArrays {
  /** Only if some cell has a state past 1. Layer n has the cells whose state, less one, has bit n set. */
  readonly layers?: readonly Pattern[];
}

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

/** The cells, all in state 1. */
export function flattened(pattern: Pattern): Pattern {
  const { layers, ...cells } = pattern;
  return layers ? cells : pattern;
}

/** Cells with the states that the layers spell. */
export function layered(cells: Pattern, layers: readonly Pattern[]): Pattern {
  const depth = layers.findLastIndex((layer) => !isEmpty(layer)) + 1;
  return depth === 0 ? cells : { ...cells, layers: layers.slice(0, depth) };
}

/** The pattern with its cells and each of its layers changed alike. */
export function layerByLayer(pattern: Pattern, change: (cells: Pattern) => Pattern): Pattern {
  return layered(change(flattened(pattern)), pattern.layers?.map(change) ?? []);
}

export function translated(pattern: Pattern, dx: bigint, dy: bigint): Pattern {
  return layerByLayer(pattern, (cells) => ({ ...cells, x: cells.x + dx, y: cells.y + dy }));
}

/** The pattern with the top left of its box at (0, 0). */
export function cornered(pattern: Pattern): Pattern {
  const { x, y } = boundsOf(pattern) ?? { x: 0n, y: 0n };
  return translated(pattern, -x, -y);
}

/** The cells within the rectangle, where they are. */
export function cropped(pattern: Pattern, rect: Rect): Pattern {
  const bounds = boundsOf(pattern);
  if (!bounds || encloses(rect, bounds)) return pattern;
  return layerByLayer(pattern, (cells) => {
    const store = new NodeStore();
    return patternFromTree(store, treeInside(store, copyInto(store, cells), rect));
  });
}

/** The cells of either pattern. Where both have one, it has the state of `b`. */
export function merged(a: Pattern, b: Pattern): Pattern {
  if (isEmpty(a) || isEmpty(b)) return isEmpty(a) ? b : a;
  const store = new NodeStore();
  const cells = patternFromTree(store, treeUnion(store, copyInto(store, a), copyInto(store, b)));
  return layered(
    cells,
    layerPairs(a, b).map(([under, over]) => merged(without(under, b), over)),
  );
}

/** The cells of `a` where `b` has none. */
export function without(a: Pattern, b: Pattern): Pattern {
  return layerByLayer(a, (cells) => {
    const store = new NodeStore();
    return patternFromTree(store, treeDifference(store, copyInto(store, cells), copyInto(store, b)));
  });
}

/** Whether both have the same cells, in the same places and states. */
export function samePattern(a: Pattern, b: Pattern): boolean {
  const store = new NodeStore();
  return [[a, b], ...layerPairs(a, b)].every(([p, q]) => sameCells(store, copyInto(store, p), copyInto(store, q)));
}

function layerPairs({ layers: a = [] }: Pattern, { layers: b = [] }: Pattern): [Pattern, Pattern][] {
  return (a.length > b.length ? a : b).map((_, bit) => [a[bit] ?? EMPTY_PATTERN, b[bit] ?? EMPTY_PATTERN]);
}

/** The forest in which the pattern is a tree. */
export function forestOf({ nodes, leaves, scattered }: Pattern): ReadonlyForest {
  return {
    child: (node, quadrant) => (isLone(node) ? loneChild(scattered!, node, quadrant) : childIn(nodes, node, quadrant)),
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
  return copy === EMPTY ? EMPTY_PATTERN : { root: copy, level, x, y, ...store.arrays() };
}

/** Adds the pattern's nodes to a forest, and gives its tree there. */
export function copyInto(forest: Forest, { nodes, leaves, scattered, root, level, x, y }: Pattern): Tree {
  const leafCopies = new Uint32Array(leaves.length / LEAF_SIDE);
  const nodeCopies = new Uint32Array(nodes.length / 4);
  function copyOf(node: NodeId): NodeId {
    if (!isLone(node)) return (node & 1 ? leafCopies : nodeCopies)[node >>> 1];
    const at = recordOf(node);
    return chainOver(
      forest,
      copyOf(scattered![at + NODE]),
      scattered![at + COLUMN],
      scattered![at + ROW],
      depthOf(node),
    );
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
