import fc from 'fast-check';
import { type Form, MeasuringPacer } from './pacer';

/** A made-up pattern: its size, and what each form takes on it. */
interface Model {
  nodes: number;
  tiles: number;
  population: number;
  /** For the whole of a leap. */
  leapMs(count: number): number;
  /** For the generation after this one. It is null if the tiles are too small. */
  tilesMs(generation: number): number | null;
}

const CIRCUIT = { nodes: 4000, tiles: 900, population: 36_000 };
const SOUP = { nodes: 5300, tiles: 1024, population: 500_000 };
const GIANT = { nodes: 22_000, tiles: 22_000, population: 130_000 };

/** Does what a universe does with its pacer, on a clock of its own. */
class Simulation {
  readonly spent: Record<Form, number> = { tree: 0, tiles: 0 };
  private readonly pacer = new MeasuringPacer();
  private generation = 0;

  constructor(public model: Model) {}

  /** Says how long it took. */
  advance(count: number): number {
    const { pacer, model, spent } = this;
    const before = spent.tree + spent.tiles;
    const size = () => ({ ...model, population: () => model.population });
    let tilesAhead = 0;
    let leapDoneMs = 0;
    while (count > 0) {
      // A leap's estimate of its progress lags behind the truth.
      const leapt = count * (leapDoneMs / model.leapMs(count)) ** 1.5;
      const generation = BigInt(this.generation);
      const { form, ms, adoptsTiles } = pacer.turn({ generation, count, tilesAhead, leapt, size });
      let completed = 0;
      if (form === 'tree' && adoptsTiles && tilesAhead > 0) {
        completed = tilesAhead;
      } else if (form === 'tree') {
        const leftMs = model.leapMs(count) - leapDoneMs;
        const takenMs = Math.min(leftMs, Math.max(ms, 0.01));
        leapDoneMs += takenMs;
        completed = takenMs === leftMs ? count : 0;
        this.record(form, completed, takenMs);
      } else {
        tilesAhead += this.runTiles(tilesAhead, count, ms);
        completed = tilesAhead === count ? count : 0;
      }
      if (completed > 0) tilesAhead = leapDoneMs = 0;
      this.generation += completed;
      count -= completed;
    }
    return spent.tree + spent.tiles - before;
  }

  private runTiles(ahead: number, count: number, ms: number): number {
    if (this.model.tilesMs(0) === null) {
      this.spent.tiles += ms;
      this.pacer.forfeit();
      return 0;
    }
    let generations = 0;
    let takenMs = ahead === 0 ? this.model.tiles / 1000 : 0;
    do takenMs += this.model.tilesMs(this.generation + ahead + generations++)!;
    while (takenMs < ms && ahead + generations < count);
    this.record('tiles', generations, takenMs);
    return generations;
  }

  private record(form: Form, generations: number, ms: number): void {
    this.spent[form] += ms;
    this.pacer.record(generations, ms);
  }
}

const msFor = (model: Model, count: number) => new Simulation(model).advance(count);

describe('The pacer', () => {
  it('leaves a pattern of few nodes for its size to HashLife, however few generations are asked for', () => {
    const camelship = { ...GIANT, leapMs: (count: number) => 20 * Math.log2(count), tilesMs: () => 7 };
    expect([256, 1024, 32_768].map((count) => msFor(camelship, count))).toEqual([160, 200, 300]);
  });

  it('leaves a short run of a soup to the tiles, and spends little on trials in a long one', () => {
    const soup = { ...SOUP, leapMs: (count: number) => count / 2, tilesMs: () => 0.03 };
    const short = new Simulation(soup);
    short.advance(1000);
    expect(short.spent.tree).toBe(0);
    const long = new Simulation(soup);
    long.advance(100_000);
    expect(long.spent.tree).toBeGreaterThan(0);
    expect(long.spent.tree).toBeLessThan(long.spent.tiles / 7);
  });

  it('waits out the slow start of a leap while the tiles slow down on a growing pattern', () => {
    const breeder = { ...CIRCUIT, leapMs: () => 100, tilesMs: (generation: number) => 0.003 + generation * 4e-6 };
    // The tiles alone would take 590 ms.
    expect(msFor(breeder, 16_384)).toBeLessThan(140);
  });

  it('never takes twice as long as the tiles alone, nor three times as long as HashLife alone', () => {
    const anyMs = fc.integer({ min: 30, max: 5000 });
    const property = fc.property(anyMs, anyMs, fc.integer({ min: 11, max: 14 }), (leapMs, tilesMs, exponent) => {
      const count = 2 ** exponent;
      const ms = msFor({ ...CIRCUIT, leapMs: () => leapMs, tilesMs: () => tilesMs / count }, count);
      expect(ms).toBeLessThan(Math.min(2 * tilesMs, 3 * leapMs));
    });
    fc.assert(property, { numRuns: 100 });
  });

  it('takes no longer for fewer generations, beyond the cost of its trials', () => {
    const gun = { ...CIRCUIT, leapMs: (count: number) => 8 * Math.log2(count), tilesMs: () => 0.035 };
    const times = Array.from({ length: 12 }, (_, at) => msFor(gun, 256 * 2 ** at));
    times.forEach((ms, at) => expect(ms).toBeLessThanOrEqual(1.2 * Math.min(...times.slice(at))));
  });

  it('gives most of a run of short steps to the faster form, and changes over in both directions', () => {
    const chaotic = { ...CIRCUIT, leapMs: () => 50, tilesMs: () => 0.01 };
    const regular = { ...chaotic, leapMs: () => 1 };
    const run = new Simulation(chaotic);
    const msPerStep = (model: Model) => {
      run.model = model;
      return Array.from({ length: 1000 }, () => run.advance(1024)).reduce((sum, ms) => sum + ms) / 1000;
    };
    // A step on the tiles takes 11.1 ms.
    expect(msPerStep(chaotic)).toBeLessThan(12.2);
    expect(msPerStep(regular)).toBeLessThan(3.5);
    expect(msPerStep(chaotic)).toBeLessThan(12.2);
  });

  it('keeps a leap of ten minutes, and times the tiles only briefly meanwhile', () => {
    const run = new Simulation({ ...CIRCUIT, leapMs: () => 600_000, tilesMs: () => 1 });
    run.advance(2 ** 24);
    expect(run.spent.tree).toBeCloseTo(600_000, 0);
    expect(run.spent.tiles).toBeLessThan(1000);
  });

  it('offers the tiles a pattern that they refused ever more seldom', () => {
    const run = new Simulation({ ...GIANT, leapMs: () => 100_000, tilesMs: () => null });
    run.advance(1024);
    expect(run.spent.tiles).toBeGreaterThan(0);
    expect(run.spent.tiles).toBeLessThan(400);
  });
});
