import { TRANSFER_LEVEL } from '../../../../../assembly/states/layout';
import type { Raster, Rect } from '../../geometry';
import type { Tree } from '../../pattern/forest';
import { boundsOf, type Pattern } from '../../pattern/pattern';
import { renderStates, renderTree } from '../../pattern/render';
import { highestState, occupancyOf, patternOfStates, sameStates } from '../../pattern/states';
import { grownOver, treeBounds, treeCell } from '../../pattern/tree';
import { Refusal } from '../../refusal';
import { lacksState, type Rule } from '../../rules/rule';
import { isGrid, rectOfGrid, type Surface } from '../../rules/surface';
import type { CellCodec } from '../tree/cell-codec';
import type { StateHeap } from './state-heap';

/** Cells of up to 256 states. On a grid, the tree always starts at the grid's corner. */
export class StateCodec implements CellCodec {
  readonly tileLevel = TRANSFER_LEVEL;

  constructor(
    readonly heap: StateHeap,
    private readonly rule: Rule,
    private readonly surface: Surface,
  ) {}

  count(tree: Tree, other?: Tree): bigint {
    const { heap } = this;
    return heap.countNewIn(tree, other && heap.withRoom(() => heap.inSquareOf(tree, other)));
  }

  bounds(tree: Tree): Rect | null {
    return treeBounds(occupancyOf(this.heap.stateForest()), tree);
  }

  isAlive(tree: Tree, x: bigint, y: bigint): boolean {
    return treeCell(occupancyOf(this.heap.stateForest()), tree, x, y);
  }

  render(tree: Tree, raster: Raster): Uint8Array<ArrayBuffer> {
    const { heap } = this;
    if (this.rule.states > 2) return renderStates(heap.stateForest(), tree, raster);
    return renderTree(occupancyOf(heap.stateForest()), tree, raster, (node, level) => heap.cellsIn(node, level));
  }

  extract(tree: Tree, rect?: Rect): Pattern {
    const { heap } = this;
    const wanted = rect ? heap.withRoom(() => heap.part(tree, 'inside', rect)) : tree;
    return patternOfStates(heap.stateForest(), wanted, sameStates(this.rule.states));
  }

  sameCells(a: Tree, b: Tree): boolean {
    return this.heap.withRoom(() => this.heap.sameCells(a, b));
  }

  pasted(tree: Tree, pattern: Pattern): Tree {
    const { heap, rule, surface } = this;
    const highest = highestState(pattern);
    if (highest >= rule.states) throw new Refusal(lacksState(rule, highest));
    if (isGrid(surface)) return heap.part(heap.overlaid(tree, pattern, false), 'inside', rectOfGrid(surface));
    const bounds = boundsOf(pattern);
    return bounds ? heap.overlaid(grownOver(heap, tree, bounds), pattern, false) : tree;
  }

  erased(tree: Tree, pattern: Pattern): Tree {
    return this.heap.overlaid(tree, pattern, true);
  }

  cleared(tree: Tree, rect: Rect): Tree {
    return this.heap.part(tree, 'outside', rect);
  }
}
