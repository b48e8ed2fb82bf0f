import { PLANE } from '../../rules/surface';
import type { World } from '../../world';
import { SMALLEST_LEVEL } from '../tree/framing';
import { Heap } from '../tree/heap';
import { LeapStepper } from '../tree/leap-stepper';
import type { Steppers } from '../tree/stepper';
import { TreeUniverse } from '../tree/tree-universe';
import type { EngineOptions, Universe, UniverseFactory } from '../universe';
import { BitCodec } from './bit-codec';
import { TileStepper } from './tile-stepper';
import { Tiles } from './tiles';

/** The part of the cap that is kept for tiles, which need far less memory than HashLife does for the same cells. */
const TILE_SHARE = 1 / 8;

/** The infinite plane under rules of two states. All its universes share one heap and one set of tiles. */
export class PlaneEngine implements UniverseFactory {
  private readonly heap: Heap;
  private readonly tiles: Tiles;

  constructor(private readonly options: EngineOptions) {
    this.heap = new Heap(options.capBytes, 1 - TILE_SHARE);
    this.tiles = new Tiles(this.heap, Math.floor(options.capBytes * TILE_SHARE));
  }

  get bytes(): number {
    return this.heap.bytes + this.tiles.bytes;
  }

  create({ rule, generation, pattern }: World): Universe {
    const { heap, tiles } = this;
    const tree = heap.withRoom(() => heap.treeOf(pattern));
    heap.useRule(rule);
    tiles.useRule(rule);
    const newSteppers = (): Steppers => ({
      tree: new LeapStepper({ heap, ruleAt: () => rule, smallestLevel: SMALLEST_LEVEL, levelsPerCell: 0 }),
      tiles: new TileStepper(heap, tiles, rule),
    });
    const setting = { rule, surface: PLANE, cells: new BitCodec(heap), newSteppers, newPacer: this.options.newPacer };
    return new TreeUniverse(setting, generation, tree);
  }
}
