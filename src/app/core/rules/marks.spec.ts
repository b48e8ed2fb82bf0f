import fc from 'fast-check';
import { engine } from '../../../testing/engine';
import { GLIDER } from '../../../testing/known-patterns';
import { bodyOf, cellsOf } from '../../../testing/patterns';
import {
  nextCells,
  patternOfStateCells,
  type StateCell,
  stateCellsOf,
  stateSoup,
} from '../../../testing/reference-states';
import { later, worldWith } from '../../../testing/worlds';
import { literal } from '../library/literal';
import { carriedUnder, liveCells } from '../marked';
import { nextMark, setOf } from './marks';
import { parseRule } from './parse-rule';

describe('Super rules', () => {
  it('give a newborn cell the state that its parents agree on', () => {
    const child = (...parents: number[]) => nextMark(0, true, setOf(...parents));
    expect([child(1), child(5), child(9), child(21), child(3, 21), child(7, 11)]).toEqual([1, 1, 9, 21, 21, 11]);
    expect([child(7), child(15, 17), child(7, 15), child(9, 11), child(9, 15), child(3, 9)]).toEqual([
      13, 13, 13, 1, 1, 1,
    ]);
  });

  it('leave each trail, and none from state 13 on', () => {
    const dead = [1, 3, 5, 7, 9, 11, 13, 25].map((mark) => nextMark(mark, false, 0));
    expect(dead).toEqual([2, 4, 4, 8, 10, 12, 0, 0]);
  });

  it('change labels beside certain states, and wipe them beside a boundary', () => {
    const cases = [
      [14, 0, 0],
      [16, 1, 14],
      [16, 2, 16],
      [18, 22, 22],
      [20, 18, 18],
      [22, 20, 20],
      [24, 9, 18],
      [24, 6, 0],
    ];
    for (const [mark, beside, next] of cases) expect(nextMark(mark, false, setOf(beside))).toBe(next);
  });

  it('run on the engine as they do a cell at a time', () => {
    const rules = ['LifeSuper', 'B2-a/S12Super:T12,9', 'B2/S34HSuper', 'B13/S012VSuper'];
    const property = fc.property(fc.constantFrom(...rules), fc.nat(), (notation, seed) => {
      const cells = stateSoup(12, 9, 26, seed).map(([x, y, state]): StateCell => [
        x,
        y,
        1 + ((state + x * y * 7 + 2500) % 25),
      ]);
      const world = worldWith(patternOfStateCells(cells), notation);
      expect(stateCellsOf(later(engine, world, 1).pattern)).toEqual(nextCells(world.rule, world.surface, cells));
    });
    fc.assert(property, { numRuns: 40 });
  });

  it('run birth on 0 against a live background on the plane, as the two-state rule does', () => {
    const [marked, plain] = ['B0123478/S01234678Super', 'B0123478/S01234678'].map((rule) =>
      later(engine, worldWith(GLIDER, rule), 8),
    );
    expect(cellsOf(liveCells(marked))).toEqual(cellsOf(plain.pattern));
    expect(bodyOf(plain.pattern)).toBe(GLIDER);
  });

  it('give way to the live cell where another rule lacks a mark', () => {
    const marked = { rule: parseRule('LifeSuper'), pattern: literal(['BCIJ!']) };
    const under = (rule: string) => stateCellsOf(carriedUnder(parseRule(rule), marked)).join(' ');
    expect([under('LifeHistory'), under('B3/S23')]).toEqual(['0,0,2 1,0,3 2,0,1', '1,0,1 2,0,1']);
  });
});
