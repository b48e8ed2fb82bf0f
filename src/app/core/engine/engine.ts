import { DEFAULT_MEMORY_MB, MEGABYTE } from '../limits';
import { checkSurface } from '../rules/surface';
import type { World } from '../world';
import { GRID_ENGINE } from './grid/grid-universe';
import type { PacerFactory } from './plane/pacer';
import { PLANE_ENGINE } from './plane/plane-universe';
import type { EngineKind, EngineOptions, Universe } from './universe';

interface Module {
  readonly bytes: number;
}

/** A world goes to the first that runs it. */
const ENGINES: readonly EngineKind<Module>[] = [GRID_ENGINE, PLANE_ENGINE];

/** Makes universes, each on the engine that it needs. An engine is loaded when it is first needed. */
export class Engine {
  private readonly options: EngineOptions;
  private readonly loaded = new Map<EngineKind<Module>, Module>();

  /**
   * `memoryMb` caps the memory that all planes share, and the size of any one grid. `newPacer` lets a test say when a
   * plane changes its form.
   */
  constructor({ memoryMb = DEFAULT_MEMORY_MB, newPacer }: { memoryMb?: number; newPacer?: PacerFactory } = {}) {
    this.options = { capBytes: memoryMb * MEGABYTE, newPacer };
  }

  /** A universe that starts as the world, less any cells outside its grid. Dispose of it when done. */
  create(world: World): Universe {
    checkSurface(world.surface, world.rule);
    const kind = ENGINES.find((engine) => engine.runs(world.rule, world.surface))!;
    const module = this.loaded.get(kind) ?? kind.load(this.options);
    this.loaded.set(kind, module);
    return kind.create(module, world);
  }

  /** The WebAssembly memory of every engine. A grid's checkpoints lie outside it. */
  memoryBytes(): number {
    return [...this.loaded.values()].reduce((sum, module) => sum + module.bytes, 0);
  }
}
