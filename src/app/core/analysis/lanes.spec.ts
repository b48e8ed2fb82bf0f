import fc from 'fast-check';
import { engine } from '../../../testing/engine';
import { BLOCK, CORDERSHIP, GLIDER, GOSPER_GUN, LWSS } from '../../../testing/known-patterns';
import { patternOf } from '../../../testing/patterns';
import { at } from '../../../testing/sessions';
import { together } from '../../../testing/worlds';
import { describeLaneAt, headingOf, laneNumber } from '../lane';
import { type Pattern, translated } from '../pattern/pattern';
import { ORIENTATIONS, oriented } from '../pattern/transform';
import { CONWAY } from '../rules/rule';
import { lanesIn } from './lanes';
import { Sandbox } from './sandbox';

describe('lanes', () => {
  const sandbox = new Sandbox(engine, CONWAY);
  const namesIn = (pattern: Pattern) =>
    lanesIn(sandbox, pattern).map((lane) => `${headingOf(lane)} ${laneNumber(lane)}`);

  it('are numbered by x − y, x + y or the row', () => {
    expect(namesIn(patternOf(GLIDER))).toEqual(['southeast -1']);
    expect(namesIn(patternOf(GLIDER, 7, 2))).toEqual(['southeast 4']);
    expect(namesIn(patternOf('3o$2bo$bo!', 7, 2))).toEqual(['northeast 10']);
    expect(namesIn(patternOf(LWSS, 0, 20))).toEqual(['west 22']);
    expect(namesIn(patternOf(GLIDER, 2n ** 70n, 0))).toEqual([`southeast ${2n ** 70n - 1n}`]);
  });

  it('stay the same as a spaceship flies', () => {
    const anyShip = fc.tuple(fc.constantFrom(GLIDER, LWSS), fc.constantFrom(...ORIENTATIONS), fc.bigInt(-99n, 99n));
    fc.assert(
      fc.property(anyShip, fc.bigInt(1n, 50n), ([body, transforms, x], generations) => {
        const ship = translated(oriented(patternOf(body), transforms), x, 3n);
        expect(namesIn(ship).length).toBe(1);
        expect(namesIn(sandbox.evolved(ship, generations))).toEqual(namesIn(ship));
      }),
    );
  });

  it('are found once for a stream, for a large spaceship too, and not for what stays', () => {
    expect(namesIn(sandbox.evolved(patternOf(GOSPER_GUN), 300n))).toEqual(['southeast 13']);
    expect(namesIn(patternOf(CORDERSHIP)).length).toBe(1);
    expect(namesIn(patternOf(BLOCK))).toEqual([]);
  });

  it('are named under the pointer', () => {
    const lanes = lanesIn(sandbox, together(patternOf(GLIDER), patternOf(LWSS, 0, 20)));
    expect(describeLaneAt(at(40, 40), lanes)).toBe('southeast lane -1');
    expect(describeLaneAt(at(-9, 23), lanes)).toBe('west lane 22');
    expect(describeLaneAt(at(40, 10), lanes)).toBe('southeast lane 30, northeast lane 50');
  });
});
