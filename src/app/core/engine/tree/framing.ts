import { EMPTY, type Forest, LEAF_LEVEL, type NodeId, sideOf, type Tree } from '../../pattern/forest';

/** The smallest square that has quadrants, and so a center. */
export const SMALLEST_LEVEL = LEAF_LEVEL + 1;

/** The same cells in the middle of a square of at least this level. */
export function padded(forest: Forest, tree: Tree, level: number): Tree {
  if (tree.level >= level) return tree;
  if (tree.level === LEAF_LEVEL) {
    const root = forest.join(tree.root, EMPTY, EMPTY, EMPTY);
    return padded(forest, { root, level: SMALLEST_LEVEL, x: tree.x, y: tree.y }, level);
  }
  let { root } = tree;
  for (let reached = tree.level; reached < level; reached++) root = withBorder(forest, root);
  return aroundSameCenter(tree, root, level);
}

/** The same cells without empty borders, in a square of no less than this level. */
export function trimmed(forest: Forest, tree: Tree, lowestLevel: number): Tree {
  let { root, level } = tree;
  for (; level > lowestLevel && hasEmptyBorder(forest, root); level--) root = centerOf(forest, root);
  return level === tree.level ? tree : aroundSameCenter(tree, root, level);
}

function aroundSameCenter(tree: Tree, root: NodeId, level: number): Tree {
  const shift = sideOf(tree.level - 1) - sideOf(level - 1);
  return { root, level, x: tree.x + shift, y: tree.y + shift };
}

function withBorder(forest: Forest, node: NodeId): NodeId {
  return forest.join(
    forest.join(EMPTY, EMPTY, EMPTY, forest.child(node, 0)),
    forest.join(EMPTY, EMPTY, forest.child(node, 1), EMPTY),
    forest.join(EMPTY, forest.child(node, 2), EMPTY, EMPTY),
    forest.join(forest.child(node, 3), EMPTY, EMPTY, EMPTY),
  );
}

function centerOf(forest: Forest, node: NodeId): NodeId {
  const inner = (quadrant: number): NodeId => forest.child(forest.child(node, quadrant), 3 - quadrant);
  return forest.join(inner(0), inner(1), inner(2), inner(3));
}

function hasEmptyBorder(forest: Forest, node: NodeId): boolean {
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const child = forest.child(node, quadrant);
    for (let part = 0; part < 4; part++) if (part !== 3 - quadrant && forest.child(child, part) !== EMPTY) return false;
  }
  return true;
}
