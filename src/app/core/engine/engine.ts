import { DEFAULT_MEMORY_MB, MEGABYTE } from '../limits';
import { EMPTY_PATTERN } from '../pattern/pattern';
import { Refusal } from '../refusal';
import type { Rule } from '../rules/rule';
import { checkSurface, isTwoStateWorld, whyNotOn } from '../rules/rule-on-surface';
import { isGrid, type Surface } from '../rules/surface';
import type { World } from '../world';
import { GridEngine } from './grid/grid-universe';
import { PlaneEngine } from './plane/plane-engine';
import { StateEngine } from './states/state-engine';
import { MeasuringPacer, type PacerFactory } from './tree/pacer';
import type { EngineOptions, Universe, UniverseFactory } from './universe';

type FactoryClass = new (options: EngineOptions) => UniverseFactory;

function factoryClassFor(world: World): FactoryClass {
  if (!isTwoStateWorld(world)) return StateEngine;
  return isGrid(world.surface) ? GridEngine : PlaneEngine;
}

/** Makes universes, each on the engine that it needs. An engine's memory is set up when it is first needed. */
export class Engine {
  private readonly options: EngineOptions;
  private readonly loaded = new Map<FactoryClass, UniverseFactory>();

  /**
   * `memoryMb` caps the memory that all planes share, and the size of any one grid. `newPacer` lets a test say when a
   * plane changes its form.
   */
  constructor({ memoryMb = DEFAULT_MEMORY_MB, newPacer }: { memoryMb?: number; newPacer?: PacerFactory } = {}) {
    this.options = { capBytes: memoryMb * MEGABYTE, newPacer: newPacer ?? (() => new MeasuringPacer()) };
  }

  /** A universe that starts as the world, less any cells outside its grid. Dispose of it when done. */
  create(world: World): Universe {
    checkSurface(world.surface, world.rule);
    const Factory = factoryClassFor(world);
    const factory = this.loaded.get(Factory) ?? new Factory(this.options);
    this.loaded.set(Factory, factory);
    return factory.create(world);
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
    return [...this.loaded.values()].reduce((sum, factory) => sum + factory.bytes, 0);
  }
}
