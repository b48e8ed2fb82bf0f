import { intersection, max, type Rect } from '../geometry';

/**
 * Names a node in a forest. Two squares have the same id just when they have the same size and cells, but 0 is the
 * empty square of every size.
 */
export type NodeId = number;

export const EMPTY: NodeId = 0;

/** A node of level n is a square of 2^n cells a side. Leaves are 16×16. */
export const LEAF_LEVEL = 4;
export const LEAF_SIDE = 16;

/** The largest square that joining two patterns may need: room for light speed both ways up to the last generation. */
export const MAX_LEVEL = 4096;

/** Quadtree nodes down to the leaves, whatever those hold. */
export interface Branches {
  /** Quadrants are 0 NW, 1 NE, 2 SW and 3 SE. The children of `EMPTY` are `EMPTY`. */
  child(node: NodeId, quadrant: number): NodeId;
}

/** Quadtree nodes to read. */
export interface ReadonlyForest extends Branches {
  /** One row of a leaf, from the top. Bit 0 is its leftmost cell. */
  row(leaf: NodeId, y: number): number;
}

/** A store of shared quadtree nodes. Patterns and the HashLife heap are both forests, so tree algorithms serve both. */
export interface Forest extends ReadonlyForest {
  leaf(rows: Uint16Array): NodeId;
  join(nw: NodeId, ne: NodeId, sw: NodeId, se: NodeId): NodeId;
}

/** A square of a forest, placed with its top left cell at `x`, `y`, which may be any integers. */
export interface Tree {
  readonly root: NodeId;
  readonly level: number;
  readonly x: bigint;
  readonly y: bigint;
}

export function sideOf(level: number): bigint {
  return 1n << BigInt(level);
}

/** The level of the smallest square with at least this side. */
export function levelFor(side: bigint): number {
  return side <= LEAF_SIDE ? LEAF_LEVEL : (side - 1n).toString(2).length;
}

/** The cells that a tree spans, live or not. */
export function squareOf({ x, y, level }: Omit<Tree, 'root'>): Rect {
  return { x, y, width: sideOf(level), height: sideOf(level) };
}

/** The quadrants that hold live cells, in row order. */
export function liveQuadrants(forest: Branches, { root, level, x, y }: Tree): Tree[] {
  const half = sideOf(level - 1);
  const quadrants: Tree[] = [];
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const child = forest.child(root, quadrant);
    if (child === EMPTY) continue;
    quadrants.push({ root: child, level: level - 1, x: quadrant & 1 ? x + half : x, y: quadrant & 2 ? y + half : y });
  }
  return quadrants;
}

/**
 * The live subtrees that overlap the rectangle: at most four, of one level, and no larger than needed. Positions
 * within them, taken from the rectangle's corner, are as small as the rectangle, however large the tree is.
 */
export function subtreesOver(forest: Branches, tree: Tree, rect: Rect): Tree[] {
  const overlaps = (subtree: Tree): boolean => intersection(squareOf(subtree), rect) !== null;
  const lowest = levelFor(max(rect.width, rect.height));
  let subtrees = tree.root !== EMPTY && overlaps(tree) ? [tree] : [];
  while (subtrees.length > 0 && subtrees[0].level > lowest) {
    subtrees = subtrees.flatMap((subtree) => liveQuadrants(forest, subtree)).filter(overlaps);
  }
  return subtrees;
}
