import { EMPTY, type Forest, LEAF_SIDE, type NodeId, sideOf, type Tree } from './forest';
import { type Operands, type Recurrence, solve } from './recurrence';

/** The node that holds the tree's cells within any square, whether or not it lines up with the tree's own nodes. */
export function reframed(forest: Forest, tree: Tree, square: Omit<Tree, 'root'>): NodeId {
  const { level } = square;
  const dx = square.x - tree.x;
  const dy = square.y - tree.y;
  const column = dx >> BigInt(level);
  const row = dy >> BigInt(level);
  const at = (right: bigint, down: bigint): NodeId => alignedNode(forest, tree, level, column + right, row + down);
  const recurrence = windowInto(forest, lowBits(dx, level), lowBits(dy, level));
  return solve(forest, recurrence, [at(0n, 0n), at(1n, 0n), at(0n, 1n), at(1n, 1n)], level);
}

/** The square at a column and row of the lattice, of the given level, that starts at the tree's corner. */
function alignedNode(forest: Forest, tree: Tree, level: number, column: bigint, row: bigint): NodeId {
  const depth = Math.max(0, tree.level - level);
  if (column < 0n || row < 0n || column >= sideOf(depth) || row >= sideOf(depth)) return EMPTY;
  const east = lowBits(column, depth);
  const south = lowBits(row, depth);
  let node = tree.root;
  for (let bit = depth - 1; bit >= 0; bit--) node = forest.child(node, east[bit] + 2 * south[bit]);
  for (let grown = tree.level; grown < level; grown++) node = forest.join(node, EMPTY, EMPTY, EMPTY);
  return node;
}

/** The lowest bits of an integer in two's complement, least significant first. */
function lowBits(value: bigint, count: number): number[] {
  return Array.from(BigInt.asUintN(count, value).toString(2).padStart(count, '0'), Number).reverse();
}

/** One square's worth of a 2×2 block of squares, from an offset into the first. */
function windowInto(forest: Forest, xBits: number[], yBits: number[]): Recurrence {
  const firstOffsetBit = xBits.findIndex((bit, index) => bit + yBits[index] > 0);
  const alignedLevel = firstOffsetBit < 0 ? Infinity : firstOffsetBit;
  const [leafX, leafY] = [xBits, yBits].map((bits) => bits[0] + 2 * bits[1] + 4 * bits[2] + 8 * bits[3]);
  const quarter = (block: Operands, x: number, y: number): NodeId =>
    forest.child(block[(x >> 1) + (y & 2)], (x & 1) + 2 * (y & 1));
  return {
    shortcut: (block, level) =>
      level <= alignedLevel || (block[0] | block[1] | block[2] | block[3]) === EMPTY ? block[0] : undefined,
    quadrant(block, quadrant, level) {
      const x = xBits[level - 1] + (quadrant & 1);
      const y = yBits[level - 1] + (quadrant >> 1);
      return [quarter(block, x, y), quarter(block, x + 1, y), quarter(block, x, y + 1), quarter(block, x + 1, y + 1)];
    },
    leaf(block, rows) {
      for (let y = 0; y < LEAF_SIDE; y++) {
        const west = y + leafY < LEAF_SIDE ? 0 : 2;
        const from = (y + leafY) % LEAF_SIDE;
        rows[y] = (forest.row(block[west], from) | (forest.row(block[west + 1], from) << LEAF_SIDE)) >>> leafX;
      }
    },
  };
}
