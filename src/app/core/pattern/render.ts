import { clamp, type Raster, type Rect, type Span } from '../geometry';
import { countsByField } from './bits';
import {
  EMPTY,
  LEAF_LEVEL,
  LEAF_SIDE,
  type NodeId,
  type ReadonlyForest,
  sideOf,
  subtreesOver,
  type Tree,
} from './forest';
import { populationsIn } from './node-store';
import { forestOf, type Pattern } from './pattern';

/*
 * The tree is cut into blocks: its own squares, of the largest size that fits in a sample. Each block goes whole to
 * the sample under its center, and a sample's shade is the mean density of its blocks. So the work is at most four
 * blocks a sample, whatever the pattern, and a cell is never shown more than one sample from its place.
 */

/** Samples of a very long shape would each take countless blocks, so past this many along an axis the blocks grow. */
const MAX_BLOCKS_LEVEL = 16;

/** Keeps a lone cell in an enormous block from rounding to nothing. */
const FAINTEST = 1e-9;

/** Every other block of a leaf's row, by block level. */
const EVEN_BLOCKS = [0x5555, 0x3333, 0x0f0f, 0x00ff];

/** The blocks along one axis of the picture. */
interface Axis {
  /** The first block's first cell. */
  readonly start: bigint;
  readonly sampleOfBlock: Int32Array;
  readonly blocksInSample: Int32Array;
}

export function renderPattern(pattern: Pattern, raster: Raster): Uint8Array<ArrayBuffer> {
  return renderTree(forestOf(pattern), pattern, raster, populationsIn(pattern));
}

/** One shade a sample, row by row: 0 where no cell lives, else 1 to 255 by density. */
export function renderTree(
  forest: ReadonlyForest,
  tree: Tree,
  raster: Raster,
  populationOf: (node: NodeId, level: number) => number,
): Uint8Array<ArrayBuffer> {
  const view: Rect = { x: raster.x.start, y: raster.y.start, width: raster.x.cells, height: raster.y.cells };
  const shades = new Uint8Array(raster.x.samples * raster.y.samples);
  const subtrees = shades.length > 0 ? subtreesOver(forest, tree, view) : [];
  if (subtrees.length === 0) return shades;
  const blockLevel = blockLevelFor(raster);
  const columns = axisOf(raster.x, tree.x, blockLevel);
  const rows = axisOf(raster.y, tree.y, blockLevel);
  const picture = new Picture(forest, populationOf, blockLevel, columns, rows);
  const inBlocks = (cells: bigint): number => Number(cells >> BigInt(blockLevel));
  for (const { root, level, x, y } of subtrees) {
    picture.addNode(root, level, inBlocks(x - columns.start), inBlocks(y - rows.start));
  }
  picture.shade(shades);
  return shades;
}

function blockLevelFor({ x, y }: Raster): number {
  const log2 = (value: bigint): number => value.toString(2).length - 1;
  const fitting = Math.min(log2(x.cells / BigInt(x.samples)), log2(y.cells / BigInt(y.samples)));
  return Math.max(fitting, log2(x.cells) - MAX_BLOCKS_LEVEL, log2(y.cells) - MAX_BLOCKS_LEVEL);
}

function axisOf({ start, cells, samples }: Span, latticeOrigin: bigint, blockLevel: number): Axis {
  const side = sideOf(blockLevel);
  const overhang = BigInt.asUintN(blockLevel, start - latticeOrigin);
  const sampleOfBlock = new Int32Array(Number((overhang + cells + side - 1n) / side));
  const blocksInSample = new Int32Array(samples);
  const [sampleCount, lastCell] = [BigInt(samples), cells - 1n];
  for (let block = 0, center = side / 2n - overhang; block < sampleOfBlock.length; block++, center += side) {
    sampleOfBlock[block] = Number((clamp(center, 0n, lastCell) * sampleCount) / cells);
    blocksInSample[sampleOfBlock[block]]++;
  }
  return { start: start - overhang, sampleOfBlock, blocksInSample };
}

/** Sums the densities of the blocks in each sample. Positions are in blocks. */
class Picture {
  private readonly sums: Float32Array;
  private readonly width: number;
  private readonly densityOfCell: number;

  constructor(
    private readonly forest: ReadonlyForest,
    private readonly populationOf: (node: NodeId, level: number) => number,
    private readonly blockLevel: number,
    private readonly columns: Axis,
    private readonly rows: Axis,
  ) {
    this.width = columns.blocksInSample.length;
    this.sums = new Float32Array(this.width * rows.blocksInSample.length);
    this.densityOfCell = 4 ** -blockLevel;
  }

  addNode(node: NodeId, level: number, left: number, top: number): void {
    if (node === EMPTY) return;
    const side = 1 << Math.max(0, level - this.blockLevel);
    if (left >= this.columns.sampleOfBlock.length || left + side <= 0) return;
    if (top >= this.rows.sampleOfBlock.length || top + side <= 0) return;
    if (side === 1) return this.addBlock(node, level, left, top);
    if (level === LEAF_LEVEL) return this.addBlocksOfLeaf(node, left, top);
    const half = side >> 1;
    this.addNode(this.forest.child(node, 0), level - 1, left, top);
    this.addNode(this.forest.child(node, 1), level - 1, left + half, top);
    this.addNode(this.forest.child(node, 2), level - 1, left, top + half);
    this.addNode(this.forest.child(node, 3), level - 1, left + half, top + half);
  }

  shade(shades: Uint8Array): void {
    const { sums, width } = this;
    const blocksAcross = this.columns.blocksInSample;
    this.rows.blocksInSample.forEach((blocksDown, row) => {
      for (let column = 0, at = row * width; column < width; column++, at++) {
        if (sums[at] === 0) continue;
        shades[at] = Math.max(1, Math.round((255 * sums[at]) / (blocksDown * blocksAcross[column])));
      }
    });
  }

  private addBlock(node: NodeId, level: number, left: number, top: number): void {
    const density = this.populationOf(node, level) * this.densityOfCell;
    const at = this.rows.sampleOfBlock[top] * this.width + this.columns.sampleOfBlock[left];
    // Counts past the range of a number give NaN, which also takes the faintest shade.
    this.sums[at] += density > FAINTEST ? Math.min(density, 1) : FAINTEST;
  }

  private addBlocksOfLeaf(leaf: NodeId, left: number, top: number): void {
    const { blockLevel } = this;
    const side = 1 << blockLevel;
    const evenBlocks = EVEN_BLOCKS[blockLevel];
    const endColumn = Math.min(LEAF_SIDE, (this.columns.sampleOfBlock.length - left) * side);
    const endRow = Math.min(LEAF_SIDE, (this.rows.sampleOfBlock.length - top) * side);
    const visible = ((1 << endColumn) - 1) & (-1 << (Math.max(0, -left) * side));
    for (let y = Math.max(0, -top) * side; y < endRow;) {
      const rowStart = this.rows.sampleOfBlock[top + (y >> blockLevel)] * this.width;
      // Even and odd blocks are counted apart, so that each count has room to spill into its neighbor's bits.
      let even = 0;
      let odd = 0;
      for (const end = y + side; y < end; y++) {
        const counts = countsByField(this.forest.row(leaf, y) & visible, blockLevel);
        even += counts & evenBlocks;
        odd += (counts >> side) & evenBlocks;
      }
      this.addEveryOtherBlock(even, rowStart, left);
      this.addEveryOtherBlock(odd, rowStart, left + 1);
    }
  }

  private addEveryOtherBlock(counts: number, rowStart: number, left: number): void {
    const bitsPerCount = 2 << this.blockLevel;
    for (let block = left; counts !== 0; counts >>= bitsPerCount, block += 2) {
      const count = counts & ((1 << bitsPerCount) - 1);
      if (count !== 0) this.sums[rowStart + this.columns.sampleOfBlock[block]] += count * this.densityOfCell;
    }
  }
}
