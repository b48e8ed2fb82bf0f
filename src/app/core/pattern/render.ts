import { clamp, type Raster, type Rect, type Span } from '../geometry';
import { countsByField } from './bits';
import {
  type Branches,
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
import { type StateForest, stateForestOf } from './states';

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

/** Shades, or for a world of more than two `states`, states. */
export function renderPattern(pattern: Pattern, raster: Raster, states = 2): Uint8Array<ArrayBuffer> {
  const forest = states > 2 && stateForestOf(pattern);
  if (forest) return renderStates(forest, forest.tree, raster);
  return renderTree(forestOf(pattern), pattern, raster, populationsIn(pattern));
}

/** One shade a sample, row by row: 0 where no cell lives, else 1 to 255 by density. */
export function renderTree(
  forest: ReadonlyForest,
  tree: Tree,
  raster: Raster,
  populationOf: (node: NodeId, level: number) => number,
): Uint8Array<ArrayBuffer> {
  return rendered(forest, tree, raster, (...blocks) => new Densities(forest, populationOf, ...blocks));
}

/** One state a sample, row by row: that of one of its cells that are not empty, or else 0. */
export function renderStates(forest: StateForest, tree: Tree, raster: Raster): Uint8Array<ArrayBuffer> {
  return rendered(forest, tree, raster, (...blocks) => new States(forest, ...blocks));
}

function rendered(
  forest: Branches,
  tree: Tree,
  raster: Raster,
  newPicture: (blockLevel: number, columns: Axis, rows: Axis) => Picture<Branches>,
): Uint8Array<ArrayBuffer> {
  const view: Rect = { x: raster.x.start, y: raster.y.start, width: raster.x.cells, height: raster.y.cells };
  const size = raster.x.samples * raster.y.samples;
  const subtrees = size > 0 ? subtreesOver(forest, tree, view) : [];
  if (subtrees.length === 0) return new Uint8Array(size);

  const blockLevel = blockLevelFor(raster);
  const columns = axisOf(raster.x, tree.x, blockLevel);
  const rows = axisOf(raster.y, tree.y, blockLevel);
  const picture = newPicture(blockLevel, columns, rows);

  const inBlocks = (cells: bigint): number => Number(cells >> BigInt(blockLevel));
  for (const { root, level, x, y } of subtrees) {
    picture.addNode(root, level, inBlocks(x - columns.start), inBlocks(y - rows.start));
  }
  return picture.finished();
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
  const sampleCount = BigInt(samples);
  const lastCell = cells - 1n;
  for (let block = 0, center = side / 2n - overhang; block < sampleOfBlock.length; block++, center += side) {
    sampleOfBlock[block] = Number((clamp(center, 0n, lastCell) * sampleCount) / cells);
    blocksInSample[sampleOfBlock[block]]++;
  }
  return { start: start - overhang, sampleOfBlock, blocksInSample };
}

/** Walks the blocks in view. Positions are in blocks. */
abstract class Picture<Nodes extends Branches> {
  protected readonly width: number;
  protected readonly samples: Uint8Array<ArrayBuffer>;

  constructor(
    protected readonly forest: Nodes,
    protected readonly blockLevel: number,
    protected readonly columns: Axis,
    protected readonly rows: Axis,
  ) {
    this.width = columns.blocksInSample.length;
    this.samples = new Uint8Array(this.width * rows.blocksInSample.length);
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

  finished(): Uint8Array<ArrayBuffer> {
    return this.samples;
  }

  protected sampleAt(left: number, top: number): number {
    return this.rows.sampleOfBlock[top] * this.width + this.columns.sampleOfBlock[left];
  }

  protected abstract addBlock(node: NodeId, level: number, left: number, top: number): void;

  protected abstract addBlocksOfLeaf(leaf: NodeId, left: number, top: number): void;
}

/** Gives each sample the state of a cell in it. */
class States extends Picture<StateForest> {
  protected addBlock(node: NodeId, level: number, left: number, top: number): void {
    const { forest, samples } = this;
    if (samples[this.sampleAt(left, top)] !== 0) return;
    for (; level > LEAF_LEVEL; level--) {
      node = forest.child(node, 0) || forest.child(node, 1) || forest.child(node, 2) || forest.child(node, 3);
    }
    samples[this.sampleAt(left, top)] = forest.cells(node).find(Boolean)!;
  }

  protected addBlocksOfLeaf(leaf: NodeId, left: number, top: number): void {
    const { blockLevel, samples } = this;
    const cells = this.forest.cells(leaf);
    const endColumn = Math.min(LEAF_SIDE, (this.columns.sampleOfBlock.length - left) << blockLevel);
    const endRow = Math.min(LEAF_SIDE, (this.rows.sampleOfBlock.length - top) << blockLevel);
    for (let y = Math.max(0, -top) << blockLevel; y < endRow; y++) {
      for (let x = Math.max(0, -left) << blockLevel; x < endColumn; x++) {
        const state = cells[y * LEAF_SIDE + x];
        if (state !== 0) samples[this.sampleAt(left + (x >> blockLevel), top + (y >> blockLevel))] = state;
      }
    }
  }
}

/** Sums the densities of the blocks in each sample. */
class Densities extends Picture<ReadonlyForest> {
  private readonly sums = new Float32Array(this.samples.length);
  private readonly densityOfCell = 4 ** -this.blockLevel;

  constructor(
    forest: ReadonlyForest,
    private readonly populationOf: (node: NodeId, level: number) => number,
    ...blocks: [blockLevel: number, columns: Axis, rows: Axis]
  ) {
    super(forest, ...blocks);
  }

  override finished(): Uint8Array<ArrayBuffer> {
    const { sums, width, samples: shades } = this;
    const blocksAcross = this.columns.blocksInSample;
    this.rows.blocksInSample.forEach((blocksDown, row) => {
      for (let column = 0, at = row * width; column < width; column++, at++) {
        if (sums[at] === 0) continue;
        shades[at] = Math.max(1, Math.round((255 * sums[at]) / (blocksDown * blocksAcross[column])));
      }
    });
    return shades;
  }

  protected addBlock(node: NodeId, level: number, left: number, top: number): void {
    const density = this.populationOf(node, level) * this.densityOfCell;
    // Counts past the range of a number give NaN, which also takes the faintest shade.
    this.sums[this.sampleAt(left, top)] += density > FAINTEST ? Math.min(density, 1) : FAINTEST;
  }

  protected addBlocksOfLeaf(leaf: NodeId, left: number, top: number): void {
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
