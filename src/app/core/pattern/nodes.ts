// A pattern as numbered nodes, for the formats that store a quadtree. They reach the forest only through this file.
import { EMPTY, type Forest, LEAF_LEVEL, type NodeId, type ReadonlyForest, type Tree } from './forest';
import { NodeStore } from './node-store';
import { copyInto, forestOf, type Pattern, patternFromTree } from './pattern';
import { doubled, QuadTable } from './quad-table';
import { reframed } from './reframe';

export { LEAF_LEVEL, LEAF_SIDE, levelFor, MAX_LEVEL } from './forest';

/** Where a root lies: its level, and its top left cell. */
export type Square = Omit<Tree, 'root'>;

/** A pattern's distinct live nodes, numbered from 1 at the root, level by level, in the order first met. 0 is empty. */
export class NodeWalk {
  /** For each level, the number of its first node. Those of the level below follow its last. */
  readonly firstOfLevel: number[] = [];
  private readonly numbers = new QuadTable();
  private readonly forest: ReadonlyForest;

  /** The root is the pattern's own, unless it must be another square that holds every cell. */
  constructor(
    pattern: Pattern,
    readonly square: Square = pattern,
  ) {
    const store = square === pattern && !pattern.scattered ? null : new NodeStore();
    this.forest = store ?? forestOf(pattern);
    this.numberOf(store ? reframed(store, copyInto(store, pattern), square) : pattern.root);
    for (let level = square.level, number = 1; level >= LEAF_LEVEL; level--) {
      this.firstOfLevel[level] = number;
      const end = (this.firstOfLevel[level - 1] = this.numbers.next);
      for (; number < end && level > LEAF_LEVEL; number++) {
        for (let quadrant = 0; quadrant < 4; quadrant++) this.child(number, quadrant);
      }
    }
  }

  get count(): number {
    return this.numbers.next - 1;
  }

  forEachOfLevel(level: number, visit: (number: number) => void): void {
    for (let number = this.firstOfLevel[level]; number < this.firstOfLevel[level - 1]; number++) visit(number);
  }

  child(number: number, quadrant: number): number {
    return this.numberOf(this.forest.child(this.numbers.keys[number * 4], quadrant));
  }

  row(number: number, y: number): number {
    return this.forest.row(this.numbers.keys[number * 4], y);
  }

  private numberOf(node: NodeId): number {
    return node === EMPTY ? 0 : this.numbers.numberOf(node, 0, 0, 0);
  }
}

/** Whether scattered cells would take more nodes than this. It gives up counting there, so the answer is cheap. */
export function scattersPast(pattern: Pattern, mostNodes: number): boolean {
  if (!pattern.scattered) return false;
  const store = new NodeStore();
  let isPast = false;
  const counting: Forest = {
    ...forestOf(pattern),
    leaf: (rows) => store.leaf(rows),
    join(nw, ne, sw, se) {
      const node = isPast ? EMPTY : store.join(nw, ne, sw, se);
      isPast ||= node / 2 > mostNodes;
      return node;
    },
  };
  copyInto(counting, pattern);
  return isPast;
}

/** Builds a pattern from nodes under a file's own numbers, in any order. 0 is empty, and no other node may be. */
export class NodeBuilder {
  private children = new Uint32Array(8);

  setChild(node: number, quadrant: number, child: number): void {
    while (node * 4 >= this.children.length) this.children = doubled(this.children);
    this.children[node * 4 + quadrant] = child;
  }

  child(node: number, quadrant: number): number {
    return this.children[node * 4 + quadrant] ?? 0;
  }

  /** `row` gives one row of a leaf, from the top, with its leftmost cell as bit 0. */
  build(root: number, square: Square, row: (leaf: number, y: number) => number): Pattern {
    return patternFromTree({ child: (node, quadrant) => this.child(node, quadrant), row }, { ...square, root });
  }
}
