import { Engine } from './engine/engine';
import { evolved } from './engine/evolve';
import type { Written } from './formats/format';
import { liveCells, withoutMarks } from './marked';
import type { Pattern } from './pattern/pattern';
import { unmarked } from './rules/families';
import { type Rule } from './rules/rule';

/**
 * A world at one generation, as a script holds it. Marks that are not counted are worked out only when the world is
 * written, so that until then a History or Super pattern runs on the far quicker engines for two states.
 */
export class Evolution {
  /** The cells that the population and the bounds are about. */
  readonly counted: Written;

  private constructor(
    /** What has to be stepped for the counted cells to be right. */
    readonly running: Written,
    /** The world with all its states, at this generation or an earlier one. */
    private marked: Written,
    private readonly countsMarks: boolean,
  ) {
    this.counted = countsMarks ? running : { ...running, rule: unmarked(running.rule), pattern: liveCells(running) };
  }

  static of(world: Written, { marks = false }: { marks?: boolean } = {}): Evolution {
    return new Evolution(marks ? world : withoutMarks(world), world, marks);
  }

  get rule(): Rule {
    return this.marked.rule;
  }

  later(engine: Engine, count: bigint): Evolution {
    const running = advanced(engine, this.running, count);
    const hasAllStates = running.rule === this.rule;
    return new Evolution(running, hasAllStates ? running : this.marked, this.countsMarks);
  }

  /** The world with other cells, which are made from those that it has in all its states. */
  edited(engine: Engine, change: (world: Written) => Pattern): Evolution {
    const world = this.whole(engine);
    return Evolution.of({ ...world, pattern: change(world), board: undefined }, { marks: this.countsMarks });
  }

  /** The world with all its states. */
  whole(engine: Engine): Written {
    const behind = this.running.generation - this.marked.generation;
    if (behind > 0n) this.marked = advanced(engine, this.marked, behind);
    return this.marked;
  }
}

function advanced(engine: Engine, world: Written, count: bigint): Written {
  return { ...world, generation: world.generation + count, pattern: evolved(engine, world, count) };
}
