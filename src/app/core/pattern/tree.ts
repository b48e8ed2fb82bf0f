import { encloses, intersection, type Rect } from '../geometry';
import { Refusal } from '../refusal';
import { lowestBit } from './bits';
import {
  EMPTY,
  type Forest,
  LEAF_LEVEL,
  LEAF_SIDE,
  MAX_LEVEL,
  type NodeId,
  type ReadonlyForest,
  sideOf,
  squareOf,
  subtreesOver,
  type Tree,
} from './forest';
import { solve } from './recurrence';
import { reframed } from './reframe';

/** The smallest rectangle that holds every live cell. */
export function treeBounds(forest: ReadonlyForest, tree: Tree): Rect | null {
  if (tree.root === EMPTY) return null;
  const { left, right, top, bottom } = marginsOf(forest, tree);
  const side = sideOf(tree.level);
  return { x: tree.x + left, y: tree.y + top, width: side - left - right, height: side - top - bottom };
}

export function treeCell(forest: ReadonlyForest, tree: Tree, x: bigint, y: bigint): boolean {
  const leaf = subtreesOver(forest, tree, { x, y, width: 1n, height: 1n }).at(0);
  return leaf !== undefined && ((forest.row(leaf.root, Number(y - leaf.y)) >> Number(x - leaf.x)) & 1) === 1;
}

/** The cells of either tree, on the lattice of `a` unless that is empty. */
export function treeUnion(forest: Forest, a: Tree, b: Tree): Tree {
  if (b.root === EMPTY) return a;
  if (a.root === EMPTY) return b;
  return combined(forest, grownOver(forest, a, treeBounds(forest, b) as Rect), b, {
    shortcut: (first, second) => {
      if (first === EMPTY) return second;
      return second === EMPTY || first === second ? first : undefined;
    },
    row: (first, second) => first | second,
  });
}

/** The cells of `a` that are not in `b`, in the square of `a`. */
export function treeDifference(forest: Forest, a: Tree, b: Tree): Tree {
  return combined(forest, a, b, {
    shortcut: (first, second) => {
      if (first === EMPTY || first === second) return EMPTY;
      return second === EMPTY ? first : undefined;
    },
    row: (first, second) => first & ~second,
  });
}

/** The cells within the rectangle, in the same square. */
export function treeInside(forest: Forest, tree: Tree, rect: Rect): Tree {
  const kept = intersection(rect, squareOf(tree));
  if (!kept) return { root: EMPTY, level: tree.level, x: tree.x, y: tree.y };
  const full = fullSquares(forest, tree.level);
  const both: Combination = {
    shortcut: (first, second, level) => {
      if (second === EMPTY) return EMPTY;
      return first === EMPTY || second === full[level] ? first : undefined;
    },
    row: (first, second) => first & second,
  };
  // The rectangle is where two full squares overlap: one from its top left corner, one up to its bottom right.
  const side = sideOf(tree.level);
  const fromCorner: Tree = { root: full[tree.level], level: tree.level, x: kept.x, y: kept.y };
  const toCorner: Tree = { ...fromCorner, x: kept.x + kept.width - side, y: kept.y + kept.height - side };
  const mask = combined(forest, { ...tree, root: reframed(forest, fromCorner, tree) }, toCorner, both);
  return combined(forest, tree, mask, both);
}

/** The cells beyond the rectangle, in the same square. */
export function treeOutside(forest: Forest, tree: Tree, rect: Rect): Tree {
  return treeDifference(forest, tree, treeInside(forest, tree, rect));
}

/** Whether both trees have the same cells in the same places, however their squares lie. */
export function sameCells(forest: Forest, a: Tree, b: Tree): boolean {
  if (a.level === b.level && a.x === b.x && a.y === b.y) return a.root === b.root;
  const first = treeBounds(forest, a);
  const second = treeBounds(forest, b);
  if (!first || !second) return first === second;
  const sameBounds = (['x', 'y', 'width', 'height'] as const).every((field) => first[field] === second[field]);
  return sameBounds && reframed(forest, b, a) === a.root;
}

/** A set operation: on whole squares where that is plain, and on rows of bits. */
interface Combination {
  shortcut(first: NodeId, second: NodeId, level: number): NodeId | undefined;
  row(first: number, second: number): number;
}

function combined(forest: Forest, a: Tree, b: Tree, { shortcut, row }: Combination): Tree {
  const root = solve(
    forest,
    {
      shortcut: (pair, level) => shortcut(pair[0], pair[1], level),
      quadrant: (pair, quadrant) => [forest.child(pair[0], quadrant), forest.child(pair[1], quadrant), EMPTY, EMPTY],
      leaf(pair, rows) {
        for (let y = 0; y < LEAF_SIDE; y++) rows[y] = row(forest.row(pair[0], y), forest.row(pair[1], y));
      },
    },
    [a.root, reframed(forest, b, a), EMPTY, EMPTY],
    a.level,
  );
  return { root, level: a.level, x: a.x, y: a.y };
}

/** The same cells in a square that also covers the rectangle. */
export function grownOver(forest: Forest, { root, level, x, y }: Tree, rect: Rect): Tree {
  for (; !encloses(squareOf({ level, x, y }), rect); level++) {
    if (level >= MAX_LEVEL) throw new Refusal(`The cells would lie too far apart: the limit is 2^${MAX_LEVEL} cells.`);
    const west = rect.x < x;
    const north = rect.y < y;
    const quadrants = [EMPTY, EMPTY, EMPTY, EMPTY];
    quadrants[Number(west) + 2 * Number(north)] = root;
    root = forest.join(quadrants[0], quadrants[1], quadrants[2], quadrants[3]);
    if (west) x -= sideOf(level);
    if (north) y -= sideOf(level);
  }
  return { root, level, x, y };
}

/** The square of live cells at each level up to the given one. */
function fullSquares(forest: Forest, topLevel: number): NodeId[] {
  const full = new Array<NodeId>(LEAF_LEVEL).fill(EMPTY);
  let node = forest.leaf(new Uint16Array(LEAF_SIDE).fill(0xffff));
  while (full.push(node) <= topLevel) node = forest.join(node, node, node, node);
  return full;
}

type Margins = Record<'left' | 'right' | 'top' | 'bottom', bigint>;

/** The empty lines on each side of a tree that has live cells. It visits only the nodes along the bounding box. */
function marginsOf(forest: ReadonlyForest, tree: Tree): Margins {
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
