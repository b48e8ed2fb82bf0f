import fc from 'fast-check';
import { soupOf } from '../../../testing/arbitraries';
import { engine } from '../../../testing/engine';
import { BLOCK, DIEHARD, GLIDER, GOSPER_GUN, PULSAR, R_PENTOMINO } from '../../../testing/known-patterns';
import { patternOf, patternOfCells } from '../../../testing/patterns';
import { later, together, worldWith } from '../../../testing/worlds';
import type { World } from '../world';
import { identify } from './identify';
import { findSettling } from './settling';
import type { Settling } from './verdict';

const after = (start: World, age: bigint | number) => findSettling(engine, start, later(engine, start, age));

describe('findSettling', () => {
  it('says nothing until the run has settled, and then goes back to the exact generation', () => {
    const start = worldWith(R_PENTOMINO);
    for (const age of [0, 500, 1102]) expect(after(start, age)).toBeNull();
    for (const age of [1103, 5000, 10n ** 9n, 10n ** 100n]) {
      expect(after(start, age)).toEqual({ kind: 'settles', generation: 1103n, population: 116n });
    }
  });

  it('counts on from the generation of the start', () => {
    const start = { ...worldWith(DIEHARD), generation: 7n };
    expect(after(start, 129)).toBeNull();
    expect(after(start, 2n ** 200n)).toEqual({ kind: 'dies', generation: 137n, population: 0n });
  });

  it('finds an oscillator settled from the start', () => {
    expect(after(worldWith(PULSAR), 10n ** 50n)).toEqual({ kind: 'settles', generation: 0n, population: 48n });
  });

  it('never stops a gun', () => {
    for (const age of [100, 30_000, 10n ** 30n]) expect(after(worldWith(GOSPER_GUN), age)).toBeNull();
  });

  it('waits for a collision a billion cells away', () => {
    const collision = (distance: number) =>
      worldWith(together(patternOf(GLIDER), patternOf(BLOCK, distance, distance)));
    const near = identify(engine, collision(10)) as Settling;
    expect(after(collision(1e9 + 10), 1e4)).toBeNull();
    expect(after(collision(1e9 + 10), 5e9)).toEqual({ ...near, generation: near.generation + 4_000_000_000n });
  });

  it('notices a long period on a grid once the run is long enough', () => {
    const start = worldWith(together(patternOf(GLIDER), patternOf('2o$o!', 50, 0)), 'B3/S23:T200,200');
    expect(after(start, 100)).toBeNull();
    expect(after(start, 8 * 800)).toEqual({ kind: 'settles', generation: 1n, population: 9n });
  });

  it('agrees with identify', () => {
    const notations = fc.constantFrom('B3/S23', 'B3/S23:T24,24', 'B3/S23:P30,20', 'B36/S125', 'B36/S23:K20*,20');
    fc.assert(
      fc.property(fc.nat(), notations, (seed, notation) => {
        const start = worldWith(patternOfCells(soupOf(10, 10, seed)), notation);
        const { kind, generation, population } = identify(engine, start) as Settling;
        const verdict = { kind, generation, population };
        expect(after(start, verdict.generation + 3001n)).toEqual(verdict);
        expect(after(start, verdict.generation - 1n)).toBeNull();
      }),
      { numRuns: 20 },
    );
  });
});
