import { engine } from '../../../testing/engine';
import { expectRefusal } from '../../../testing/files';
import { GLIDER } from '../../../testing/known-patterns';
import { patternOfStateCells, stateSoup } from '../../../testing/reference-states';
import { at } from '../../../testing/sessions';
import { later, worldWith } from '../../../testing/worlds';
import { withUniverse } from '../engine/universe';
import { literal } from '../library/literal';
import { isLive } from '../rules/families';
import { census } from './census';
import { identify } from './identify';
import { inspect, stateAt } from './inspect';
import { findSettling } from './settling';

const world = (body: string, rule: string) => worldWith(literal([body]), rule);
const LOOP = 'bBAC$C3bC$b3C!';

describe('identify, beyond two states', () => {
  const expectVerdict = (body: string, rule: string, known: object, effort = 1) =>
    expect(identify(engine, world(body, rule), { effort }))
      .withContext(rule)
      .toEqual(jasmine.objectContaining(known));

  it('finds still lifes, oscillators and spaceships', () => {
    expectVerdict('bA$3A$bA!', 'Star Wars', { kind: 'still-life', apgcode: 'xs5_272' });
    expectVerdict(LOOP, 'WireWorld', { kind: 'oscillator', period: 8 });
    expectVerdict('BA$BA!', '/2/3', { kind: 'spaceship', period: 1, dx: 1, dy: 0, apgcode: 'xq1_33_3' });
    expectVerdict('BA$BA!', '/2/3:T9,9', { kind: 'oscillator', period: 9 });
    expectVerdict(GLIDER, 'R1,C0,M0,S2..3,B3..3,NM', {
      kind: 'spaceship',
      period: 4,
      dx: 1,
      dy: 1,
      apgcode: 'xq4_153',
    });
    expectVerdict(GLIDER, 'AntiLife', { kind: 'spaceship', period: 4, dx: 1, dy: 1 });
  });

  it('dates an end, and says how far it looked otherwise', () => {
    expectVerdict('A!', '/2/5', { kind: 'dies', generation: 4n });
    expectVerdict('A4C!', 'WireWorld', { kind: 'settles', generation: 6n, population: 5n });
    expect(identify(engine, world('B!', 'Langtons-Ant'), { effort: 0.01 })).toEqual(
      jasmine.objectContaining({ kind: 'unknown', limit: 164 }),
    );
    const wire = world('A4C!', 'WireWorld');
    expect(findSettling(engine, wire, later(engine, wire, 50))?.generation).toBe(6n);
    expect(findSettling(engine, world('B!', 'Langtons-Ant'), world('B!', 'Langtons-Ant'))).toBeNull();
  });

  it('looks past History marks, and takes no census of other states', () => {
    expectVerdict('BA$2BA$2AC!', 'LifeHistory', { kind: 'spaceship', apgcode: 'xq4_153' });
    expect(census(engine, world('2AD$2A!', 'LifeHistory')).objects[0].apgcode).toBe('xs4_33');
    for (const rule of ['/2/3', 'Bosco', 'WireWorld', 'B03/S23'])
      expectRefusal(() => census(engine, world('A!', rule)), /Census does not apply/);
  });
});

describe('inspect', () => {
  const explained = (body: string, rule: string, x: number, y: number) =>
    withUniverse(engine.create(world(body, rule)), (universe) => inspect(universe, at(x, y)).explanation);

  it('speaks in each family’s terms', () => {
    expect(explained('AB!', '/2/4', 0, 0)).toMatch(/^Alive with 0 neighbors.*dies\. It goes on to state 2, dying\.$/);
    expect(explained('AB!', '/2/3', 1, 0)).toMatch(/^Dying, in state 2: is dead next/);
    expect(explained('3A!', 'R2,C0,M1,S3..4,B9..9,NM', 0, 0)).toBe(
      'Alive with 2 neighbors, 3 with itself, one of the survival counts (3 to 4): survives.',
    );
    expect(explained('AC!', 'WireWorld', 1, 0)).toBe(
      'In state 3 (wire), with 1 to the W: the rule’s table makes it state 1 (electron head).',
    );
    expect(explained('2AF$2A!', 'LifeHistory', 1, 0)).toBe(
      'Alive beside a boundary: dies. It goes on to state 2 (was on).',
    );
    expect(explained('A!', 'AntiLife', 0, 0)).toMatch(
      /^Dead with 8 neighbors.*is born\..*background, which is alive now/,
    );
  });

  it('agrees with the engine about every cell', () => {
    for (const notation of ['345/2/4', 'LifeHistory', 'R3,C3,S5-12,B6-9,NC', 'R2,C0,M1,S7..11,B7..9,NM']) {
      const start = worldWith('o!', `${notation}:T9,8`);
      const now = engine.create({ ...start, pattern: patternOfStateCells(stateSoup(9, 8, start.rule.states, 3)) });
      const next = engine.create(later(engine, { ...start, pattern: now.extract() }, 1));
      for (let index = 0; index < 72; index++) {
        const cell = at((index % 9) - 4, Math.floor(index / 9) - 4);
        const saysLives = /survives|is born/.test(inspect(now, cell).explanation);
        expect(saysLives)
          .withContext(`${notation} at ${index}`)
          .toBe(isLive(start.rule, stateAt(next, cell)));
      }
      for (const universe of [now, next]) universe.dispose();
    }
  });
});
