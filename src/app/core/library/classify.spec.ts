import { engine } from '../../../testing/engine';
import lexicon from '../../../assets/library/lexicon.json';
import { bodyOf, patternOf } from '../../../testing/patterns';
import { populationOf } from '../pattern/pattern';
import { CONWAY } from '../rules/rule';
import { PLANE } from '../rules/surface';
import { classify } from './classify';
import type { LibraryEntry } from './entry';

const LIBRARY = lexicon as readonly LibraryEntry[];

/** Its stream has period 120, but a snake catches the spare gliders as a boat that is there only every other time. */
const TWICE_ITS_REMARK = 'Simkin glider gun';

const namesOf = (entries: readonly LibraryEntry[]) => entries.map(({ name }) => name);

describe('the library’s data', () => {
  function repeatsWithin(generations: number, cells: string): boolean {
    const pattern = patternOf(cells);
    const universe = engine.create({ rule: CONWAY, surface: PLANE, generation: 0n, pattern });
    let repeats = false;
    while (!repeats && universe.generation < generations) {
      universe.advance(1n);
      repeats = universe.population() === populationOf(pattern) && bodyOf(universe.extract()) === bodyOf(pattern);
    }
    universe.dispose();
    return repeats;
  }

  it('has all 682 patterns, with at least 50 classics first', () => {
    const classics = LIBRARY.filter(({ note }) => note);
    expect(LIBRARY.length).toBe(682);
    expect(classics.length).toBeGreaterThanOrEqual(50);
    expect(LIBRARY.slice(0, classics.length)).toEqual(classics);
    for (const name of [
      'glider',
      'cow',
      'B-heptomino',
      'Gosper glider gun',
      'R-pentomino',
      'acorn',
      'diehard',
      'pulsar',
    ]) {
      expect(namesOf(classics)).toContain(name);
    }
  });

  it('has the periods that the remarks state', () => {
    const stated = ({ remark }: LibraryEntry) => Number(/\bp(\d+)/.exec(remark ?? '')?.[1]);
    const compared = LIBRARY.filter((entry) => entry.period && stated(entry));
    expect(compared.length).toBeGreaterThan(300);
    for (const entry of compared) {
      expect(entry.period)
        .withContext(entry.name)
        .toBe(stated(entry) * (entry.name === TWICE_ITS_REMARK ? 2 : 1));
    }
  });

  it('has the kinds that the names and remarks state', () => {
    const kinds = {
      block: 'still life',
      pulsar: 'oscillator',
      LWSS: 'spaceship',
      'B-52 bomber': 'gun',
      'space rake': 'puffer',
      cow: 'fuse',
      ants: 'wick',
      acorn: 'methuselah',
      Justyna: 'methuselah',
      syringe: 'settles',
      '7x9 eater': 'settles',
      'Z-hexomino': 'dies',
      sawtooth: 'other',
    };
    expect(Object.fromEntries(LIBRARY.map(({ name, kind }) => [name, kind]))).toEqual(jasmine.objectContaining(kinds));
  });

  // A search that finds nothing is slow, so only a tenth of those are redone; the next test covers them all.
  it('is what a fresh derivation gives', () => {
    for (const entry of LIBRARY.filter(({ period }, index) => period || index % 10 === 0)) {
      const { kind, period, apgcode } = classify(engine, entry);
      expect([kind, period, apgcode]).withContext(entry.name).toEqual([entry.kind, entry.period, entry.apgcode]);
    }
  });

  it('leaves no pattern that repeats without a period', () => {
    expect(repeatsWithin(4, LIBRARY[0].cells)).toBeTrue();
    expect(namesOf(LIBRARY.filter(({ period, cells }) => !period && repeatsWithin(120, cells)))).toEqual([]);
  });
});
