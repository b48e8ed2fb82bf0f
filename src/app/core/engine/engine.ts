import { DEFAULT_MEMORY_MB, MEGABYTE } from '../limits';
import { copyInto } from '../pattern/pattern';
import { checkSurface, isGrid } from '../rules/surface';
import type { World } from '../world';
import { opened } from './checkpoint';
import { GridMemory } from './grid/grid-memory';
import { GridUniverse } from './grid/grid-universe';
import { Heap } from './plane/heap';
import { PlaneUniverse } from './plane/plane-universe';
import type { Checkpoint, Universe } from './universe';

/** Makes universes, each on the engine that its surface needs. An engine is loaded when it is first needed. */
export class Engine {
  private readonly capBytes: number;
  private grids?: GridMemory;
  private heap?: Heap;

  /** `memoryMb` caps the heap that all planes share, and the size of any one grid. */
  constructor({ memoryMb = DEFAULT_MEMORY_MB }: { memoryMb?: number } = {}) {
    this.capBytes = memoryMb * MEGABYTE;
  }

  /** A universe that starts as the world, less any cells outside its grid. Dispose of it when done. */
  create({ rule, surface, generation, pattern }: World): Universe {
    checkSurface(surface, rule);
    if (isGrid(surface)) {
      const universe = new GridUniverse((this.grids ??= new GridMemory(this.capBytes)), rule, surface, generation);
      universe.paste(pattern);
      return universe;
    }
    const heap = (this.heap ??= new Heap(this.capBytes));
    const tree = heap.withRoom(() => copyInto(heap, pattern));
    return new PlaneUniverse(heap, rule, generation, tree);
  }

  /** A new universe in the state of a checkpoint that has not been released. */
  restore(checkpoint: Checkpoint): Universe {
    return opened(checkpoint);
  }

  /** The WebAssembly memory of both engines. A grid's checkpoints lie outside it. */
  memoryBytes(): number {
    return (this.grids?.buffer.byteLength ?? 0) + (this.heap?.buffer.byteLength ?? 0);
  }
}
