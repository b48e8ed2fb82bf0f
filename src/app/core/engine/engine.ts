import { DEFAULT_MEMORY_MB, MEGABYTE } from '../limits';
import { checkSurface } from '../rules/surface';
import type { World } from '../world';
import { GRID_ENGINE } from './grid/grid-universe';
import { PLANE_ENGINE } from './plane/plane-universe';
import type { EngineKind, Universe } from './universe';
import type { ModuleExports, WasmModule } from './wasm-module';

type Module = WasmModule<ModuleExports>;

/** A world goes to the first that runs it. */
const ENGINES: readonly EngineKind<Module>[] = [GRID_ENGINE, PLANE_ENGINE];

/** Makes universes, each on the engine that it needs. An engine is loaded when it is first needed. */
export class Engine {
  private readonly capBytes: number;
  private readonly loaded = new Map<EngineKind<Module>, Module>();

  /** `memoryMb` caps the heap that all planes share, and the size of any one grid. */
  constructor({ memoryMb = DEFAULT_MEMORY_MB }: { memoryMb?: number } = {}) {
    this.capBytes = memoryMb * MEGABYTE;
  }

  /** A universe that starts as the world, less any cells outside its grid. Dispose of it when done. */
  create(world: World): Universe {
    checkSurface(world.surface, world.rule);
    const kind = ENGINES.find((engine) => engine.runs(world.rule, world.surface))!;
    const module = this.loaded.get(kind) ?? kind.load(this.capBytes);
    this.loaded.set(kind, module);
    return kind.create(module, world);
  }

  /** The WebAssembly memory of every engine. A grid's checkpoints lie outside it. */
  memoryBytes(): number {
    return [...this.loaded.values()].reduce((sum, module) => sum + module.buffer.byteLength, 0);
  }
}
