import { EMPTY, LEAF_LEVEL, type NodeId, type ReadonlyForest } from '../pattern/forest';
import { QuadTable } from '../pattern/quad-table';

/** A tree's distinct live nodes, numbered from 1 at the root, level by level, in the order first met. 0 is empty. */
export class NumberedTree {
  /** For each level, the number of its first node. Those of the level below follow its last. */
  readonly firstOfLevel: number[] = [];
  private readonly numbers = new QuadTable();

  constructor(
    private readonly forest: ReadonlyForest,
    root: NodeId,
    rootLevel: number,
  ) {
    this.numberOf(root);
    for (let level = rootLevel, number = 1; level >= LEAF_LEVEL; level--) {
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
