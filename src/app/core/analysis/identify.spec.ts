import fc from 'fast-check';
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
import { cellsOf, patternOf } from '../../../testing/patterns';
import { evolved } from '../../../testing/reference-life';
import { anyTinyWorld, later, together, worldWith } from '../../../testing/worlds';
import { EMPTY_PATTERN, type Pattern, translated } from '../pattern/pattern';
import { type Transform, transformed } from '../pattern/transform';
import { Refusal } from '../refusal';
import type { World } from '../world';
import { identify } from './identify';
import type { Periodic, Verdict } from './verdict';

const verdictOn = (cells: Pattern | string, notation?: string) => identify(engine, worldWith(cells, notation));
const oscillator = (period: number, apgcode: string): Verdict => ({
  kind: 'oscillator',
  period,
  dx: 0,
  dy: 0,
  apgcode,
});
const settles = (generation: bigint, population: bigint, period: bigint, spaceships: number): Verdict => ({
  kind: 'settles',
  generation,
  population,
  into: { period, spaceships },
});
const gliderGun = (period: number): Verdict => ({ kind: 'gun', period, fires: ['xq4_153'] });

describe('identify, on periodic patterns', () => {
  it('tells still lifes, oscillators and spaceships', () => {
    expect(verdictOn(BLOCK)).toEqual({ kind: 'still-life', period: 1, dx: 0, dy: 0, apgcode: 'xs4_33' });
    expect(verdictOn(PULSAR)).toEqual(oscillator(3, 'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401'));
    expect(verdictOn(PENTADECATHLON)).toEqual(oscillator(15, 'xp15_4r4z4r4'));
    expect(verdictOn(GLIDER)).toEqual({ kind: 'spaceship', period: 4, dx: 1, dy: 1, apgcode: 'xq4_153' });
    expect(verdictOn(LWSS)).toEqual({ kind: 'spaceship', period: 4, dx: -2, dy: 0, apgcode: 'xq4_6frc' });
  });

  it('keeps the pieces of a loop or a Cordership together', () => {
    expect(verdictOn(RELAY)).toEqual(jasmine.objectContaining({ kind: 'oscillator', period: 60 }));
    expect(verdictOn(CORDERSHIP)).toEqual(jasmine.objectContaining({ kind: 'spaceship', period: 96, dx: -8, dy: -8 }));
  });

  it('gives oscillators that lie apart their common period', () => {
    const pattern = together(patternOf(PULSAR), patternOf(BLINKER, 10n ** 12n, 7));
    expect(verdictOn(pattern)).toEqual(oscillator(6, 'ov_p6'));
  });

  it('runs other rules', () => {
    expect(verdictOn('bo$o!', 'B2/S')).toEqual(oscillator(2, 'xp2_12'));
    const bomber = 'b3o$o5b2o$o4bo$o8bo$9bo$2bo6bo$bo$bo4$5bobo$5b3o$5b2o!';
    expect(verdictOn(bomber, 'B36/S23')).toEqual(jasmine.objectContaining({ period: 48, dx: -8, dy: -8 }));
  });

  it('confirms a still life of 2^80 cells without listing them', () => {
    expect(verdictOn(solidSquare(40), 'B/S012345678')).toEqual(
      jasmine.objectContaining({ kind: 'still-life', apgcode: `ov_s${2n ** 80n}` }),
    );
  });

  it('finds the same kind, period and apgcode in any position, orientation and phase', () => {
    const bodies = fc.constantFrom(BLOCK, BLINKER, GLIDER, LWSS, PULSAR, PENTADECATHLON, QUEEN_BEE_SHUTTLE, RELAY);
    const turns = fc.array(fc.constantFrom<Transform>('rotate-right', 'flip-horizontal'), { maxLength: 4 });
    const offset = fc.bigInt(-(10n ** 30n), 10n ** 30n);
    const essence = ({ kind, period, apgcode }: Periodic) => ({ kind, period, apgcode });
    fc.assert(
      fc.property(bodies, turns, offset, offset, fc.nat(60), (body, transforms, dx, dy, phase) => {
        const turned = transforms.reduce((pattern, transform) => transformed(pattern, transform), patternOf(body));
        const world = later(engine, worldWith(translated(turned, dx, dy)), phase);
        expect(essence(identify(engine, world) as Periodic)).toEqual(essence(verdictOn(body) as Periodic));
      }),
      { numRuns: 40 },
    );
  });
});

describe('identify, on guns', () => {
  it('finds the period and what is fired, at any age', () => {
    for (const age of [0, 17, 1000]) {
      expect(identify(engine, later(engine, worldWith(GOSPER_GUN), age))).toEqual(gliderGun(30));
    }
  });

  it('looks past a lead-in and the gliders that it sends elsewhere', () => {
    const pattern = together(patternOf(GOSPER_GUN), patternOf('o$obo$3o$2bo!', -60, 60));
    expect(verdictOn(pattern)).toEqual(gliderGun(30));
  });

  it('counts everything that stays behind in the period', () => {
    const figureEight = patternOf('3o$3o$3o$3b3o$3b3o$3b3o!', 0, -30);
    expect(verdictOn(together(patternOf(GOSPER_GUN), figureEight))).toEqual(gliderGun(120));
  });

  it('does not call it a gun when a distant eater takes every glider', () => {
    const eater = patternOf('2o$obo$2bo$2b2o!', 1023, 1009);
    expect(verdictOn(together(patternOf(GOSPER_GUN), eater)).kind).toBe('settles');
  });
});

describe('identify, on patterns that end', () => {
  it('finds the generation, counted from the world’s own', () => {
    expect(verdictOn(R_PENTOMINO)).toEqual(settles(1103n, 116n, 2n, 6));
    expect(identify(engine, { ...worldWith(DIEHARD), generation: 1000n })).toEqual({
      kind: 'dies',
      generation: 1130n,
      population: 0n,
    });
    expect(verdictOn(EMPTY_PATTERN)).toEqual({ kind: 'dies', generation: 0n, population: 0n });
  });

  it('says that things which only drift apart have settled already', () => {
    expect(verdictOn(together(patternOf(GLIDER, 10, 10), patternOf(BLOCK)))).toEqual(settles(0n, 9n, 1n, 1));
    expect(verdictOn(together(patternOf(CORDERSHIP), patternOf(BLOCK, 90, 90))).kind).toBe('settles');
  });

  it('waits for a glider to reach a distant block', () => {
    const collision = (distance: number) =>
      verdictOn(together(patternOf(GLIDER), patternOf(BLOCK, distance, distance)));
    const near = collision(10) as { generation: bigint };
    expect(Number(near.generation)).toBeGreaterThan(20);
    expect(collision(5010)).toEqual(jasmine.objectContaining({ generation: near.generation + 20_000n }));
  });

  it('dates the settling after a spark that leaves everything as it was', () => {
    const grazing = together(patternOf('o2bo$4bo$o3bo$b4o!'), patternOf(PENTADECATHLON, 13, 8));
    expect(verdictOn(grazing)).toEqual(settles(35n, 30n, 15n, 1));
  });
});

describe('identify, at its bounds', () => {
  it('stops an explosion by its population', () => {
    expect(verdictOn(R_PENTOMINO, 'B1/S1')).toEqual(
      jasmine.objectContaining({ kind: 'unknown', bound: 'population', limit: 40_005 }),
    );
  });

  it('gives up on a collision that is too far off, and finds it with more effort', () => {
    const world = worldWith(together(patternOf(GLIDER), patternOf(BLOCK, 2000, 2000)));
    expect(identify(engine, world, { effort: 1 / 16 })).toEqual({
      kind: 'unknown',
      generation: 4096n,
      population: 9n,
      bound: 'generations',
      limit: 4096,
    });
    expect(identify(engine, world, { effort: 1 / 4 }).kind).not.toBe('unknown');
  });

  it('refuses an effort that is not a positive number', () => {
    for (const effort of [0, -1, NaN, Infinity]) {
      expect(() => identify(engine, worldWith(BLOCK), { effort })).toThrowError(Refusal, /effort/);
    }
  });

  it('reports progress as a fraction', () => {
    const fractions: number[] = [];
    identify(engine, worldWith(R_PENTOMINO), { onProgress: (fraction) => fractions.push(fraction) });
    expect(fractions.length).toBeGreaterThan(0);
    expect(fractions.every((fraction) => fraction >= 0 && fraction <= 1)).toBeTrue();
  });
});

describe('identify, on grids', () => {
  it('calls a glider on a torus an oscillator', () => {
    expect(verdictOn(GLIDER, 'B3/S23:T8,8')).toEqual(oscillator(32, 'xp32_153'));
    expect(verdictOn(GLIDER, 'B3/S23:T137,61')).toEqual(oscillator(4 * 137 * 61, 'ov_p33428'));
  });

  it('sees a block in one piece across the edges', () => {
    const corners = patternOf('o8bo9$o8bo!', -5, -5);
    expect(verdictOn(corners, 'B3/S23:T10,10')).toEqual(jasmine.objectContaining({ apgcode: 'xs4_33' }));
  });

  it('does not call an empty grid dead under birth on 0', () => {
    expect(verdictOn(EMPTY_PATTERN, 'B0/S:T4,4')).toEqual(oscillator(2, 'xp2_ffff'));
  });

  it('finds the cycle that a list of every state finds, under any rule and edges', () => {
    fc.assert(
      fc.property(anyTinyWorld, (world) => {
        const { generation, period, population } = firstRepeat(world);
        const hasEnded = population === 0n && period === 1;
        const expected: object =
          hasEnded || generation > 0n ? { kind: hasEnded ? 'dies' : 'settles', generation, population } : { period };
        expect<object>(identify(engine, world)).toEqual(jasmine.objectContaining(expected));
      }),
      { numRuns: 150 },
    );
  });
});

function firstRepeat({ rule, surface, pattern }: World) {
  const seen = new Map<string, number>();
  let cells = cellsOf(pattern);
  for (; !seen.has(String(cells)); cells = evolved(rule, surface, cells)) seen.set(String(cells), seen.size);
  const first = seen.get(String(cells)) as number;
  return { generation: BigInt(first), period: seen.size - first, population: BigInt(cells.length) };
}
