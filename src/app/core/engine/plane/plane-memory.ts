import type { EngineOptions } from '../universe';
import { Heap } from './heap';
import { MeasuringPacer, type PacerFactory } from './pacer';
import { Tiles } from './tiles';

/** The part of the cap that is kept for tiles, which take far less than the work of a tree on the same cells. */
const TILE_SHARE = 1 / 8;

/** What all planes of an engine share. */
export class PlaneMemory {
  readonly heap: Heap;
  readonly tiles: Tiles;
  readonly newPacer: PacerFactory;

  constructor({ capBytes, newPacer }: EngineOptions) {
    this.heap = new Heap(capBytes, 1 - TILE_SHARE);
    this.tiles = new Tiles(this.heap, Math.floor(capBytes * TILE_SHARE));
    this.newPacer = newPacer ?? ((leader) => new MeasuringPacer(leader));
  }

  get bytes(): number {
    return this.heap.bytes + this.tiles.bytes;
  }
}
