import { intersection, max, type Rect } from '../geometry';
import { EMPTY, levelFor, type ReadonlyForest, sideOf, type Tree } from './forest';

/** The cells that a tree spans, live or not. */
export function squareOf({ x, y, level }: Omit<Tree, 'root'>): Rect {
  return { x, y, width: sideOf(level), height: sideOf(level) };
}

/** The quadrants that hold live cells, in row order. */
export function liveQuadrants(forest: ReadonlyForest, { root, level, x, y }: Tree): Tree[] {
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
export function subtreesOver(forest: ReadonlyForest, tree: Tree, rect: Rect): Tree[] {
  const overlaps = (subtree: Tree): boolean => intersection(squareOf(subtree), rect) !== null;
  const lowest = levelFor(max(rect.width, rect.height));
  let subtrees = tree.root !== EMPTY && overlaps(tree) ? [tree] : [];
  while (subtrees.length > 0 && subtrees[0].level > lowest) {
    subtrees = subtrees.flatMap((subtree) => liveQuadrants(forest, subtree)).filter(overlaps);
  }
  return subtrees;
}
