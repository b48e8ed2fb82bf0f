import type { Raster, Rect } from '../../geometry';
import { EMPTY, type Tree } from '../../pattern/forest';
import { type Pattern, patternFromTree } from '../../pattern/pattern';
import { reframed } from '../../pattern/reframe';
import { renderTree } from '../../pattern/render';
import {
  sameCells,
  treeBounds,
  treeCell,
  treeDifference,
  treeInside,
  treeOutside,
  treeUnion,
} from '../../pattern/tree';
import type { CellCodec } from '../tree/cell-codec';
import { countOnlyIn } from '../tree/counting';
import { SMALLEST_LEVEL, trimmed } from '../tree/framing';
import type { Heap } from '../tree/heap';
import { TILE_LEVEL } from './tiles';

/** Cells of two states, each a bit of a leaf. */
export class BitCodec implements CellCodec {
  readonly tileLevel = TILE_LEVEL;

  constructor(readonly heap: Heap) {}

  count(tree: Tree, other?: Tree): bigint {
    const { heap } = this;
    const excluded = other ? heap.withRoom(() => reframed(heap, other, tree)) : EMPTY;
    return countOnlyIn(heap, tree.root, excluded, tree.level);
  }

  bounds(tree: Tree): Rect | null {
    return treeBounds(this.heap, tree);
  }

  isAlive(tree: Tree, x: bigint, y: bigint): boolean {
    return treeCell(this.heap, tree, x, y);
  }

  render(tree: Tree, raster: Raster): Uint8Array<ArrayBuffer> {
    return renderTree(this.heap, tree, raster, (node, level) => this.heap.population(node, level));
  }

  extract(tree: Tree, rect?: Rect): Pattern {
    const { heap } = this;
    return patternFromTree(heap, rect ? heap.withRoom(() => treeInside(heap, tree, rect)) : tree);
  }

  sameCells(a: Tree, b: Tree): boolean {
    const { heap } = this;
    // Populations are cached, and nearly always tell two trees apart. Past 2^53 they are inexact.
    const population = heap.population(a.root, a.level);
    if (population !== heap.population(b.root, b.level) && Number.isSafeInteger(population)) return false;
    return heap.withRoom(() => sameCells(heap, a, b));
  }

  pasted(tree: Tree, pattern: Pattern): Tree {
    return this.withoutBorders(treeUnion(this.heap, tree, this.heap.treeOf(pattern)));
  }

  erased(tree: Tree, pattern: Pattern): Tree {
    return this.withoutBorders(treeDifference(this.heap, tree, this.heap.treeOf(pattern)));
  }

  cleared(tree: Tree, rect: Rect): Tree {
    return this.withoutBorders(treeOutside(this.heap, tree, rect));
  }

  private withoutBorders(tree: Tree): Tree {
    return trimmed(this.heap, tree, SMALLEST_LEVEL);
  }
}
