import { engine } from '../../../testing/engine';
import parts from '../../../assets/library/parts.json';
import { patternOf } from '../../../testing/patterns';
import { together, worldWith } from '../../../testing/worlds';
import { cycleOf } from '../analysis/cycle';
import { lanesIn } from '../analysis/lanes';
import { partAt } from '../analysis/part';
import { Sandbox } from '../analysis/sandbox';
import { laneKey } from '../lane';
import { isEmpty, type Pattern, populationOf, without } from '../pattern/pattern';
import { range } from '../rules/rule';
import { type PartEntry, portsOf, summaryOfPart } from './parts';

const PARTS = parts as unknown as PartEntry[];
/** No two gliders on one lane can be closer. */
const CLOSEST_GLIDERS = 14;

describe('the Parts shelf', () => {
  const sandbox = new Sandbox(engine, worldWith('!').rule);
  const lanesOf = (...ships: Pattern[]) => ships.flatMap((each) => lanesIn(sandbox, each).map(laneKey)).sort();

  /** What is there besides the part once the gliders are through, or null if the part is harmed. */
  function sentThrough(part: PartEntry, input: Pattern, gliders: number, apart: number) {
    const cells = patternOf(part.cells);
    const glider = cycleOf(sandbox, input)!;
    const stream = range(1, gliders).map((place) => partAt(sandbox, glider, BigInt(-place * apart)).pattern);
    const generations = Math.ceil((gliders * apart + 600) / part.period) * part.period;
    const end = sandbox.evolved(together(cells, ...stream), BigInt(generations));
    return isEmpty(without(cells, end)) ? without(end, cells) : null;
  }

  it('has two dozen parts of every role, each with a sentence', () => {
    expect(PARTS.length).toBe(24);
    expect(new Set(PARTS.map(({ role }) => role)).size).toBe(5);
    expect(new Set(PARTS.map(({ note }) => note)).size).toBe(24);
  });

  it('states the repeat times that the Life Lexicon does', () => {
    const named = (name: string) => summaryOfPart(PARTS.find((part) => part.name === name)!);
    expect(named('Snark')).toBe('reflector, repeat time 43');
    expect(named('boojum reflector')).toBe('reflector, repeat time 202');
    expect(named('rectifier')).toBe('reflector, repeat time 106');
    expect(named('p8 bouncer')).toBe('reflector, period 8, repeat time 24');
  });

  for (const part of PARTS) {
    const { name, role, period, repeatTime = 0 } = part;
    const { inputs, outputs } = portsOf(part);
    const cells = patternOf(part.cells);

    it(`has the period and the lanes of the ${name}`, () => {
      expect(cycleOf(sandbox, cells)?.period).toBe(period);
      expect(outputs.length).toBe({ eater: 0, reflector: 1, duplicator: 2, gun: 1, spaceship: 1 }[role]);
      expect(inputs.length > 0).toBe(role !== 'gun' && role !== 'spaceship');
      if (role === 'spaceship') expect(lanesOf(sandbox.evolved(cells, 101n))).toEqual(lanesOf(...outputs));
      if (role !== 'gun') return;
      const fired = without(sandbox.evolved(cells, BigInt(10 * repeatTime)), cells);
      expect([populationOf(fired), lanesOf(fired)]).toEqual([50n, lanesOf(...outputs)]);
    });

    inputs.forEach((input, index) => {
      it(`sends gliders through input ${index + 1} of the ${name}, no sooner than its repeat time`, () => {
        const worksAt = (gliders: number, apart: number) => {
          const left = sentThrough(part, input, gliders, apart);
          const hasAllGliders = left !== null && populationOf(left) === BigInt(5 * gliders * outputs.length);
          return hasAllGliders && String(lanesOf(left)) === String(lanesOf(...outputs));
        };
        expect(worksAt(1, repeatTime)).toBeTrue();
        expect(worksAt(4, repeatTime)).toBeTrue();
        expect(worksAt(4, repeatTime + period)).toBeTrue();
        if (repeatTime - period >= CLOSEST_GLIDERS) expect(worksAt(4, repeatTime - period)).toBeFalse();
      });
    });
  }
});
