import type { Raster, Rect } from '../../geometry';
import type { Tree } from '../../pattern/forest';
import type { Pattern } from '../../pattern/pattern';
import type { Heap } from './heap';

/** How cells are stored in the trees of a heap: as a bit each under two states, and as a block of bits under more. */
export interface CellCodec {
  readonly heap: Heap;
  /** The level of the squares that its tiles hold. */
  readonly tileLevel: number;

  /** How many cells of a tree are occupied, and are empty in `other` if that is given. */
  count(tree: Tree, other?: Tree): bigint;
  bounds(tree: Tree): Rect | null;
  isAlive(tree: Tree, x: bigint, y: bigint): boolean;
  render(tree: Tree, raster: Raster): Uint8Array<ArrayBuffer>;
  extract(tree: Tree, rect?: Rect): Pattern;
  sameCells(a: Tree, b: Tree): boolean;

  // These make new nodes, so they are only for use within `Heap.withRoom`.
  pasted(tree: Tree, pattern: Pattern): Tree;
  erased(tree: Tree, pattern: Pattern): Tree;
  cleared(tree: Tree, rect: Rect): Tree;
}
