import fc from 'fast-check';
import { soupOf } from '../../../testing/arbitraries';
import { solidSquare } from '../../../testing/arbitrary-cells';
import { engine } from '../../../testing/engine';
import {
  BLINKER,
  BLOCK,
  CORDERSHIP,
  DIEHARD,
  GLIDER,
  GOSPER_GUN,
  LWSS,
  PENTADECATHLON,
  PULSAR,
  QUEEN_BEE_SHUTTLE,
  R_PENTOMINO,
  RELAY,
} from '../../../testing/known-patterns';
import { bodyOf, cellsOf, patternOf, patternOfCells } from '../../../testing/patterns';
import { anyTinyWorld, later, together, worldWith } from '../../../testing/worlds';
import { boundsOf, type Pattern } from '../pattern/pattern';
import { Refusal } from '../refusal';
import type { World } from '../world';
import { census } from './census';

const countsIn = (world: World) =>
  Object.fromEntries(census(engine, world).objects.map((row) => [row.apgcode, row.count]));
const counts = (cells: Pattern | string, notation?: string) => countsIn(worldWith(cells, notation));

/** Each cell of the settled world is in exactly one row. */
function expectAccounted(world: World): void {
  const { generation, objects } = census(engine, world);
  const listed = objects.flatMap(({ cells }) => cellsOf(cells));
  expect(listed.map(String).sort()).toEqual(
    cellsOf(later(engine, world, generation).pattern)
      .map(String)
      .sort(),
  );
}

describe('census', () => {
  it('counts what the R-pentomino leaves, most common first', () => {
    const { generation, objects } = census(engine, worldWith(R_PENTOMINO));
    expect(generation).toBe(1103n);
    expect(objects.map(({ count, apgcode }) => `${count} ${apgcode}`)).toEqual([
      '8 xs4_33',
      '6 xq4_153',
      '4 xp2_7',
      '4 xs6_696',
      '1 xs5_253',
      '1 xs6_356',
      '1 xs7_2596',
    ]);
    expect(bodyOf(objects[0].picture)).toBe(BLOCK);
    expect(boundsOf(objects[0].picture)).toEqual({ x: 0n, y: 0n, width: 2n, height: 2n });
  });

  it('counts groups apart when each evolves alone as it does with the rest', () => {
    expect(counts('2ob2o$2ob2o!')).toEqual({ xs4_33: 2 });
    expect(counts('2b3o2$o5bo$o5bo$o5bo2$2b3o!')).toEqual({ xp2_7: 4 });
    // No two parts of this still life are stable, but each of its five islands is.
    const triplePseudo = '6b2o$2bobo2bo$bob2obo$bo4b2o$2ob2o$3b2ob2o$2o4bo$bob2obo$o2bobo$2o!';
    expect(counts(triplePseudo)).toEqual({ xs6_bd: 2, xs8_32qk: 2, xs4_33: 1 });
  });

  it('counts cells that touch, or need one another, as one object', () => {
    expect(counts('2o$obo$b2o$3b2o$3bobo$4b2o!')).toEqual({ xs12_g8o653z11: 1 });
    expect(counts('2o$o$3bo$2b2o!')).toEqual({ xp2_318c: 1 });
    expect(counts('2o$2o2$4o$o2bo!')).toEqual({ xs10_32qr: 1 });
  });

  it('keeps an object whole in every phase, sparks and all', () => {
    for (const body of [LWSS, PULSAR, PENTADECATHLON, QUEEN_BEE_SHUTTLE, RELAY, CORDERSHIP]) {
      const first = counts(body);
      expect(Object.values(first)).toEqual([1]);
      for (const phase of [1, 2, 7, 11]) expect(countsIn(later(engine, worldWith(body), phase))).toEqual(first);
    }
  });

  it('counts objects a trillion cells apart, and says where they are', () => {
    const pattern = together(patternOf(BLOCK, -(10n ** 12n), 5), patternOf(BLOCK, 3, 10n ** 12n));
    const [blocks] = census(engine, worldWith(pattern)).objects;
    expect(blocks.count).toBe(2);
    expect(cellsOf(blocks.cells)).toEqual(cellsOf(pattern));
  });

  it('finds nothing where the pattern dies', () => {
    expect(census(engine, worldWith(DIEHARD))).toEqual({ generation: 130n, objects: [], found: [] });
  });

  it('refuses what does not settle, and what is too large to count', () => {
    expect(() => counts(GOSPER_GUN)).toThrowError(Refusal, /period-30 gun/);
    expect(() => counts(R_PENTOMINO, 'B1/S1')).toThrowError(Refusal, /did not settle.*bound of 40,005/);
    expect(() => counts(solidSquare(40), 'B/S012345678')).toThrowError(Refusal, /1,500,000 cells/);
  });

  it('accounts for every live cell that a soup leaves on the plane', () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom('B3/S23', 'B36/S125', 'B2-a/S12', 'B2/S34H'), (seed, rule) =>
        expectAccounted(worldWith(patternOfCells(soupOf(12, 12, seed)), rule)),
      ),
      { numRuns: 20 },
    );
  });
});

describe('census, on grids', () => {
  it('counts gliders that circle a torus, though they only change places', () => {
    const pattern = together(patternOf(GLIDER, -20, -20), patternOf(GLIDER), patternOf(BLINKER, 10, -10));
    expect(counts(pattern, 'B3/S23:T40,40')).toEqual({ xq4_153: 2, xp2_7: 1 });
  });

  it('knows a glider while it crosses any kind of joined edge', () => {
    for (const suffix of ['T20,20', 'T20+3,20', 'K20*,20', 'K20,20*', 'C20,20', 'S20']) {
      const world = worldWith(patternOf(GLIDER, -2, 5), `B3/S23:${suffix}`);
      for (const age of [0, 11, 12, 13, 14, 18]) {
        expect(countsIn(later(engine, world, age)))
          .withContext(`${suffix} at ${age}`)
          .toEqual({ xq4_153: 1 });
      }
    }
  });

  it('joins cells across an edge only where the edges join', () => {
    const halves = patternOf('2o16b2o$2o16b2o!', -10, 0);
    expect(counts(halves, 'B3/S23:P20,20')).toEqual({ xs4_33: 2 });
    expect(counts(patternOf('2o17bo!', -10, 0), 'B3/S23:T20,20')).toEqual({ xp2_7: 1 });
  });

  it('counts what exists only against a wall, or on the frozen ring', () => {
    const grid = (edges: 'walls' | 'frozen', body: string): World => ({
      ...worldWith(patternOf(body, -2, -5)),
      surface: { edges, columns: 10, rows: 10 },
    });
    expect(countsIn(grid('walls', '4o$o2bo!'))).toEqual({ xs6_9f: 1 });
    expect(countsIn(grid('frozen', 'o3bo!'))).toEqual({ xs1_1: 2 });
  });

  it('accounts for every live cell, under any rule and edges', () => {
    fc.assert(fc.property(anyTinyWorld, expectAccounted), { numRuns: 100 });
  });
});
