import { max } from '../geometry';
import { MAX_MACROCELL_NODES } from '../limits';
import { grouped } from '../numbers';
import { LEAF_LEVEL, levelFor, MAX_LEVEL } from '../pattern/forest';
import { NodeStore } from '../pattern/node-store';
import { boundsOf, copyInto, type Pattern } from '../pattern/pattern';
import { QuadTable } from '../pattern/quad-table';
import { reframed } from '../pattern/reframe';
import { fullNotation } from '../rules/suffix';
import type { Work } from '../world';
import { DOLLAR, DOT, NEWLINE, SPACE, STAR } from './ascii';
import { type ByteWriter, TooLarge } from './byte-writer';
import { commentLines } from './comments';
import { macrocellSquare } from './macrocell';
import { NumberedTree } from './numbered-tree';
import { settingsLines } from './settings-comment';

export function writeMacrocell(out: ByteWriter, { rule, surface, generation, pattern, info }: Work): void {
  out.lines(['[M2] (Vivarium)', `#R ${fullNotation(rule, surface)}`, ...(generation > 0n ? [`#G ${generation}`] : [])]);
  // Golly shows only the #C lines of this format.
  out.lines(commentLines(info, { name: '#C Name:', author: '#C Author:', comment: '#C' }));
  out.lines(settingsLines('#C', surface));
  const level = rootLevelFor(pattern);
  if (level === null) return;
  const store = new NodeStore();
  const root = reframed(store, copyInto(store, pattern), macrocellSquare(level));
  new NodeWriter(out, new NumberedTree(store, root, level)).writeUpTo(level);
}

/** The format has no position, so the root must be centered and reach the farthest cell. Null if there is none. */
function rootLevelFor(pattern: Pattern): number | null {
  const bounds = boundsOf(pattern);
  if (!bounds) return null;
  const { x, y, width, height } = bounds;
  const level = levelFor(2n * [-x, x + width, 1n - y, y + height - 1n].reduce(max));
  if (level > MAX_LEVEL) throw new TooLarge(`its cells pass the limit of 2^${MAX_LEVEL - 1} from the origin`);
  return level;
}

/** Writes each node after its children, and remembers the number that it has in the file. */
class NodeWriter {
  private written = 0;
  private readonly numbers: Uint32Array;
  private readonly blocks = new QuadTable();
  private readonly blockNumbers = [0];

  constructor(
    private readonly out: ByteWriter,
    private readonly tree: NumberedTree,
  ) {
    this.numbers = new Uint32Array(tree.count + 1);
  }

  writeUpTo(rootLevel: number): void {
    for (let level = LEAF_LEVEL; level <= rootLevel; level++) {
      this.tree.forEachOfLevel(level, (node) => this.writeNode(node, level));
    }
  }

  private writeNode(node: number, level: number): void {
    const children = [0, 1, 2, 3].map((quadrant) =>
      level === LEAF_LEVEL ? this.blockNumber(node, quadrant) : this.numbers[this.tree.child(node, quadrant)],
    );
    this.out.decimal(level);
    for (const child of children) {
      this.out.byte(SPACE);
      this.out.decimal(child);
    }
    this.numbers[node] = this.endLine();
  }

  /** The number of an 8×8 quarter of a leaf, which is written when first met. */
  private blockNumber(leaf: number, quadrant: number): number {
    const halves = [0, 0];
    for (let y = 0; y < 8; y++) {
      const row = (this.tree.row(leaf, (quadrant >> 1) * 8 + y) >> ((quadrant & 1) * 8)) & 255;
      halves[y >> 2] |= row << ((y & 3) * 8);
    }
    if (halves[0] === 0 && halves[1] === 0) return 0;
    const block = this.blocks.numberOf(halves[0] >>> 0, halves[1] >>> 0, 0, 0);
    return (this.blockNumbers[block] ??= this.writeBlock(halves[0], halves[1]));
  }

  /** Each half holds four rows, a byte each. */
  private writeBlock(upper: number, lower: number): number {
    while (upper !== 0 || lower !== 0) {
      for (let row = upper & 255; row !== 0; row >>= 1) this.out.byte(row & 1 ? STAR : DOT);
      this.out.byte(DOLLAR);
      upper = (upper >>> 8) | (lower << 24);
      lower >>>= 8;
    }
    return this.endLine();
  }

  private endLine(): number {
    if (this.written === MAX_MACROCELL_NODES) {
      throw new TooLarge(`it passes the limit of ${grouped(MAX_MACROCELL_NODES)} nodes`);
    }
    this.out.byte(NEWLINE);
    return ++this.written;
  }
}
