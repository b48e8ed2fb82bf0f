import { TRANSFER_LEVEL, TRANSFER_SIDE } from '../../../../../assembly/states/layout';
import type { Rect } from '../../geometry';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, type NodeId, type Tree } from '../../pattern/forest';
import type { Pattern } from '../../pattern/pattern';
import { solve } from '../../pattern/recurrence';
import { reframed } from '../../pattern/reframe';
import { foldStates, type StateForest, stateForestOf } from '../../pattern/states';
import { sameCells, treeInside, treeOutside } from '../../pattern/tree';
import { countOnlyIn } from '../tree/counting';
import { addressOf, Heap, nodeAt } from '../tree/heap';
import binary from '../states.wasm';
import { type KernelRule, type ProgramExports, KernelRuleLoader } from './kernel-rule';

/** See assembly/states. */
interface StateExports extends ProgramExports {
  transfer(): number;
  pack(level: number, at: number, stride: number): number;
  unpack(node: number, level: number, at: number, stride: number): void;
  evolveBlock(block: number, generations: number): void;
}

/** A cell is so many levels of the heap's tree, and a generation as many doublings of its time. */
export const MAGNIFIED = 2;

const BITS_PER_CELL = 8;

/** Nearly all of a leap's time is lookups here, which a table that is mostly empty slows with page faults. */
const GROWTH = 4;

/** HashLife's heap, with cells of many states in it. Its trees are placed and sized in those cells. */
export class StateHeap extends Heap {
  private readonly states = this.wasm as unknown as StateExports;
  private readonly programs = new KernelRuleLoader(this.states);

  constructor(capBytes: number, share: number) {
    super(capBytes, share, binary, GROWTH);
    this.table.set(0, this.states.evolveBlock);
  }

  override useRule(program: KernelRule): void {
    this.programs.load(program);
  }

  /** The heap as a tree with a byte a cell. */
  stateForest(): StateForest {
    return { child: (node, quadrant) => this.child(node, quadrant), cells: (leaf) => this.unpacked(leaf, LEAF_LEVEL) };
  }

  /** A node's cells, which hold until the next call. It is no larger than the transfer buffer. */
  unpacked(node: NodeId, level: number): Uint8Array {
    const cells = this.transfer(level).fill(0);
    this.states.unpack(addressOf(node), level + MAGNIFIED, cells.byteOffset, 1 << level);
    return cells;
  }

  /** Call it only inside `withRoom`, since it makes nodes. */
  packed(cells: Uint8Array, level = TRANSFER_LEVEL): NodeId {
    this.reserve((TRANSFER_SIDE ** 2) >> 3);
    this.transfer(level).set(cells);
    return nodeAt(this.states.pack(level + MAGNIFIED, this.states.transfer(), 1 << level));
  }

  /** Exact up to 2^53. */
  cellsIn(node: NodeId, level: number): number {
    return this.population(node, level + MAGNIFIED) / BITS_PER_CELL;
  }

  /** How many cells of a tree are empty in another node of its square. */
  countNewIn({ root, level }: Tree, other: NodeId = EMPTY): bigint {
    return countOnlyIn(this, root, other, level + MAGNIFIED) / BigInt(BITS_PER_CELL);
  }

  // All that follows is only for use within `withRoom`.

  /** The pattern's cells within a square. */
  treeIn(pattern: Pattern, square: Omit<Tree, 'root'>): Tree {
    const forest = stateForestOf(pattern, square);
    const root = foldStates(forest, forest.tree, (cells) => this.packed(cells, LEAF_LEVEL), this.join.bind(this));
    return { ...forest.tree, root };
  }

  /** The tree with the pattern's cells put in it, or emptied. */
  overlaid(tree: Tree, pattern: Pattern, erases: boolean): Tree {
    const root = solve(
      this,
      {
        shortcut: ([under, over]) => {
          if (over === EMPTY) return under;
          if (under !== EMPTY) return undefined;
          return erases ? EMPTY : over;
        },
        quadrant: ([under, over], quadrant) => [this.child(under, quadrant), this.child(over, quadrant), EMPTY, EMPTY],
        leaf: ([under, over], rows) => {
          for (let y = 0; y < LEAF_SIDE; y++) {
            // A row of a cell and its opposite, two further on, cover the cell.
            const covered = this.row(over, y) | this.row(over, y ^ 2);
            rows[y] = (this.row(under, y) & ~covered) | (erases ? 0 : this.row(over, y));
          }
        },
      },
      [tree.root, this.treeIn(pattern, tree).root, EMPTY, EMPTY],
      tree.level + MAGNIFIED,
    );
    return { ...tree, root };
  }

  /** The cells on one side of a rectangle's outline, in the same square. */
  part(tree: Tree, side: 'inside' | 'outside', { x, y, width, height }: Rect): Tree {
    const rect = { x: 4n * x, y: 4n * y, width: 4n * width, height: 4n * height };
    return { ...tree, root: (side === 'inside' ? treeInside : treeOutside)(this, magnified(tree), rect).root };
  }

  /** The node with a tree's cells in the square of another. */
  inSquareOf(other: Tree, tree: Tree): NodeId {
    return reframed(this, magnified(tree), magnified(other));
  }

  sameCells(a: Tree, b: Tree): boolean {
    return sameCells(this, magnified(a), magnified(b));
  }

  private transfer(level: number): Uint8Array {
    return new Uint8Array(this.buffer, this.states.transfer(), 4 ** level);
  }
}

/** The tree as the heap sees it. */
function magnified({ root, level, x, y }: Tree): Tree {
  return { root, level: level + MAGNIFIED, x: 4n * x, y: 4n * y };
}
