import { DEFAULT_MEMORY_MB, MEGABYTE } from '../limits';
import { EMPTY_PATTERN } from '../pattern/pattern';
import { Refusal } from '../refusal';
import type { Rule } from '../rules/rule';
import { checkSurface, isGrid, isOrdinary, type Surface, whyNotOn } from '../rules/surface';
import type { World } from '../world';
import { GRID_ENGINE } from './grid/grid-universe';
import type { PacerFactory } from './plane/pacer';
import { PLANE_ENGINE } from './plane/plane-universe';
import type { EngineKind, EngineOptions, Universe } from './universe';

interface Memory {
  readonly bytes: number;
}

/** Each engine's code. That for many states is fetched when a world first needs it, unless a program links it. */
const ENGINES: Partial<Record<ReturnType<typeof engineFor>, EngineKind<Memory>>> = {
  grid: GRID_ENGINE,
  plane: PLANE_ENGINE,
};

function engineFor(rule: Rule, surface: Surface): 'grid' | 'plane' | 'states' {
  if (!isOrdinary({ rule, surface })) return 'states';
  return isGrid(surface) ? 'grid' : 'plane';
}

export function linkStateEngine(engine: EngineKind<Memory>): void {
  ENGINES.states = engine;
}

/** Null if the worlds can be created at once, and otherwise a promise that holds when they can. */
export function fetchEnginesFor(worlds: readonly Pick<World, 'rule' | 'surface'>[]): Promise<void> | null {
  if (worlds.every(({ rule, surface }) => ENGINES[engineFor(rule, surface)])) return null;
  return import('./states/state-universe').then(
    ({ STATE_ENGINE }) => linkStateEngine(STATE_ENGINE),
    () =>
      Promise.reject(new Refusal('The engine for this rule could not be loaded. Check the connection, and reload.')),
  );
}

/** Makes universes, each on the engine that it needs. An engine's memory is set up when it is first needed. */
export class Engine {
  private readonly options: EngineOptions;
  private readonly loaded = new Map<EngineKind<Memory>, Memory>();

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
    const kind = ENGINES[engineFor(world.rule, world.surface)];
    if (!kind) throw new Error(`The engine for ${world.rule.notation} has not been fetched.`);
    const memory = this.loaded.get(kind) ?? kind.load(this.options);
    this.loaded.set(kind, memory);
    return kind.create(memory, world);
  }

  /** Only the engine can tell whether a rule file brings empty space to life, and so needs a grid. */
  canRun(rule: Rule, surface: Surface): boolean {
    if (rule.kind !== 'tree') return whyNotOn(surface, rule) === null;
    try {
      this.create({ rule, surface, generation: 0n, pattern: EMPTY_PATTERN }).dispose();
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  /** The WebAssembly memory of every engine. A grid's checkpoints lie outside it. */
  memoryBytes(): number {
    return [...this.loaded.values()].reduce((sum, memory) => sum + memory.bytes, 0);
  }
}
