import { LEAF_LEVEL, LEAF_SIDE, MAX_LEVEL, type ReadonlyForest } from '../pattern/forest';
import { EMPTY_PATTERN, forestOf, isEmpty, type Pattern, patternFromTree } from '../pattern/pattern';
import { doubled } from '../pattern/quad-table';
import { NumberedTree } from './numbered-tree';
import { damaged, type FieldReader, type FieldWriter } from './saved-fields';

// The saved quadtree is its level and corner, then four counts for each node from the root down, then the leaves.
// A count is NO_CHILD, NEW_CHILD, or 2 + the index on its level of a child that was met before.
const NO_CHILD = 0;
const NEW_CHILD = 1;
const LEAF_BYTES = 32;

export function writeSavedPattern(out: FieldWriter, pattern: Pattern): void {
  if (isEmpty(pattern)) return out.count(0);
  out.count(pattern.level);
  out.integer(pattern.x);
  out.integer(pattern.y);
  const tree = new NumberedTree(forestOf(pattern), pattern.root, pattern.level);
  for (let level = pattern.level; level > LEAF_LEVEL; level--) writeLevel(out, tree, level);
  tree.forEachOfLevel(LEAF_LEVEL, (leaf) => {
    for (let y = 0; y < LEAF_SIDE; y++) {
      const row = tree.row(leaf, y);
      out.byte(row & 255);
      out.byte(row >> 8);
    }
  });
}

function writeLevel(out: FieldWriter, tree: NumberedTree, level: number): void {
  const first = tree.firstOfLevel[level - 1];
  let next = first;
  tree.forEachOfLevel(level, (node) => {
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = tree.child(node, quadrant);
      out.count(child === 0 ? NO_CHILD : child === next ? NEW_CHILD : 2 + child - first);
      if (child === next) next++;
    }
  });
}

export function readSavedPattern(fields: FieldReader): Pattern {
  const level = fields.count(MAX_LEVEL);
  if (level === 0) return EMPTY_PATTERN;
  if (level < LEAF_LEVEL) throw damaged();
  const [x, y] = [fields.integer(), fields.integer()];
  return patternFromTree(readForest(fields, level), { root: 1, level, x, y });
}

/** The saved nodes as a forest, in which they have the numbers that `NumberedTree` gave them. */
function readForest(fields: FieldReader, rootLevel: number): ReadonlyForest {
  let children = new Uint32Array(8);
  let node = 1;
  let next = 2;
  for (let level = rootLevel; level > LEAF_LEVEL; level--) {
    for (const first = next; node < first; node++) {
      if (node * 4 === children.length) children = doubled(children);
      let live = 0;
      for (let at = node * 4; at < node * 4 + 4; at++) {
        const count = fields.count(1 + next - first);
        live |= children[at] = count === NO_CHILD ? 0 : count === NEW_CHILD ? next++ : first + count - 2;
      }
      if (live === 0) throw damaged();
    }
  }
  const firstLeaf = node;
  const leaves = readLeaves(fields, next - firstLeaf);
  return {
    child: (parent, quadrant) => children[parent * 4 + quadrant],
    row(leaf, y) {
      const at = (leaf - firstLeaf) * LEAF_BYTES + 2 * y;
      return leaf === 0 ? 0 : leaves[at] | (leaves[at + 1] << 8);
    },
  };
}

function readLeaves(fields: FieldReader, count: number): Uint8Array {
  const leaves = fields.bytes(count * LEAF_BYTES);
  for (let start = 0; start < leaves.length; start += LEAF_BYTES) {
    let live = 0;
    for (let at = start; at < start + LEAF_BYTES; at++) live |= leaves[at];
    if (live === 0) throw damaged();
  }
  return leaves;
}
