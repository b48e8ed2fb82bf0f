import fc from 'fast-check';
import { GLIDER, GOSPER_GUN } from '../../testing/known-patterns';
import {
  canonical,
  cells,
  census,
  difference,
  equals,
  fromCells,
  placements,
  read,
  step,
  transform,
  translate,
  type Turn,
  union,
  write,
} from './api';
import { nameOf } from './library-api';

const TURNS: Turn[] = ['rotate-right', 'rotate-left', 'rotate-half', 'flip-horizontally', 'flip-vertically'];
const EATER = '2o$obo$2bo$2b2o!';
const small = fc.integer({ min: -4, max: 4 });
const anyLife = fc.array(fc.tuple(small, small), { maxLength: 8 }).map((list) => fromCells(list));

describe('the API’s pattern algebra', () => {
  const glider = read(GLIDER);

  it('moves and turns cells, and keeps the rule and the generation', () => {
    const hook = step(read('3o$o!', { rule: 'B/S012345678' }), 5);
    const turned = TURNS.map((how) => cells(transform(translate(hook, 10, 20n), how)).join(' '));
    expect(turned).toEqual([
      '10,20 11,20 11,21 11,22',
      '10,20 10,21 10,22 11,22',
      '12,20 10,21 11,21 12,21',
      '10,20 11,20 12,20 12,21',
      '10,20 10,21 11,21 12,21',
    ]);
    expect(translate(hook, 2n ** 70n, 0)).toEqual(jasmine.objectContaining({ generation: 5n, rule: 'B/S012345678' }));
    expect(equals(step(glider, 4), translate(glider, 1, 1))).toBeTrue();
    expect(equals(step(glider, 4), glider)).toBeFalse();
  });

  it('goes round a torus, and refuses to lose cells past a wall', () => {
    const onTorus = read(GLIDER, { rule: 'B3/S23:T8,8' });
    expect(equals(translate(onTorus, 803, 803), step(onTorus, 12))).toBeTrue();
    expect(() => translate(read(GLIDER, { rule: 'B3/S23:P8,8' }), 3, 0)).toThrowError(
      '2 cells would fall outside the grid.',
    );
  });

  it('keeps states and marks', () => {
    const marked = read('x = 3, y = 1, rule = LifeHistory\nABD!');
    expect(write(transform(marked, 'flip-horizontally'))).toContain('DBA!');
    expect(union(glider, translate(marked, 9, 0)).population).toBe(6n);
    expect(() => union(glider, read('x = 2, y = 1, rule = /2/3\nAB!'))).toThrowError(/state 2/);
    expect(canonical(read('x = 2, y = 1, rule = /2/3\nAB!'))).not.toBe(canonical(read('2o!')));
  });

  it('joins and subtracts as sets do', () => {
    fc.assert(
      fc.property(anyLife, anyLife, (a, b) => {
        const [ofA, ofB] = [a, b].map((life) => cells(life).map(String));
        expect(new Set(cells(union(a, b)).map(String))).toEqual(new Set([...ofA, ...ofB]));
        expect(cells(difference(a, b)).map(String)).toEqual(ofA.filter((cell) => !ofB.includes(cell)));
      }),
    );
  });

  it('has one canonical form for all copies of a pattern, from which it can be read', () => {
    fc.assert(
      fc.property(anyLife, fc.array(fc.constantFrom(...TURNS)), small, (life, turns, dx) => {
        expect(canonical(translate(turns.reduce(transform, life), dx, 7))).toBe(canonical(life));
        expect(read(`x = 0, y = 0\n${canonical(life)}`).population).toBe(life.population);
      }),
    );
    expect(new Set([0, 1, 2, 3].map((count) => canonical(step(glider, count)))).size).toBe(2);
  });

  it('refuses bad arguments by name', () => {
    expect(() => translate(glider, 0.5, 0)).toThrowError(/whole numbers/);
    expect(() => transform(glider, 'constructor' as Turn)).toThrowError(/one of rotate-right/);
    expect(() => placements(glider, glider, undefined as never)).toThrowError(/An area has/);
    expect(() => placements(glider, glider, { within: { x: 0, y: 0, width: 1e4, height: 1e4 } })).toThrowError(/limit/);
  });

  it('locates and names objects', () => {
    const { found } = census(union(translate(read('2o$2o!'), -20, 5), translate(glider, 2n ** 20n, 9)));
    expect(found).toEqual([
      { apgcode: 'xs4_33', x: -20, y: 5, dx: 0, dy: 0 },
      { apgcode: 'xq4_153', x: 2 ** 20, y: 9, dx: 1, dy: 1 },
    ]);
    expect(census(translate(glider, 2n ** 60n, 0)).found[0].x).toBe(2n ** 60n);
    expect(['xq4_153', 'xs4_33', 'xs1_1'].map(nameOf)).toEqual(['glider', 'block', undefined]);
  });

  it('lists outcomes with examples, under a gun too', () => {
    const [eaten] = placements(glider, read(EATER), { within: { x: 10, y: 10, width: 1, height: 1 } });
    expect(eaten).toEqual(jasmine.objectContaining({ objects: { xs7_178c: 1 }, survives: true, settles: true }));
    expect(equals(eaten.example, union(glider, translate(read(EATER), 10, 10)))).toBeTrue();

    const outcomes = placements(read(GOSPER_GUN), read(EATER), { within: { x: 42n, y: 30n, width: 5n, height: 1n } });
    expect(outcomes[0].survives).toBeTrue();
    expect(outcomes.find(({ settles }) => !settles)?.streams).toEqual([{ apgcode: 'xq4_153', dx: 1, dy: 1 }]);
  });
});
