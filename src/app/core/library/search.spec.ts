import lexicon from '../../../assets/library/lexicon.json';
import type { LibraryEntry } from './entry';
import { OTHER_NAMES } from './other-names';
import { findByName, type LibraryQuery, namesByApgcode, searchLibrary } from './search';

const LIBRARY = lexicon as readonly LibraryEntry[];

function search(text: string, filters: Partial<LibraryQuery> = {}, entries = LIBRARY): string[] {
  return searchLibrary(entries, { text, classicsOnly: false, ...filters }).map(({ name }) => name);
}

describe('searchLibrary', () => {
  it('lists everything in order until something is typed', () => {
    expect(search(' ')).toEqual(LIBRARY.map(({ name }) => name));
  });

  it('finds a name from its plural', () => {
    expect(['pulsars', 'Gliders', 'beehives'].map((text) => search(text)[0])).toEqual(['pulsar', 'glider', 'beehive']);
  });

  it('puts the whole name first, then names that start so, then the rest', () => {
    const entries = ['frobeater', 'two eaters', 'eater plug', 'eater', 'loaf'].map((name) => ({ ...LIBRARY[0], name }));
    expect(search('eater', {}, entries)).toEqual(['eater', 'eater plug', 'two eaters', 'frobeater']);
  });

  it('forgives case, accents, punctuation and word order', () => {
    expect(search('KOKS gálaxy')).toEqual(["Kok's galaxy"]);
    expect(search('rpentomino')[0]).toBe('R-pentomino');
    expect(search('Gosper’s glider gun')[0]).toBe('Gosper glider gun');
    expect(search('shuttle queen')[0]).toBe('queen bee shuttle');
    expect(search('lightweight space')).toEqual(['LWSS']);
    expect(search('no such thing')).toEqual([]);
  });

  it('finds by discoverer', () => {
    expect(search('flammenkamp')).toContain('101');
    expect(search('buckingham 1-2-3')).toEqual(['1-2-3']);
  });

  it('filters by kind, period and classics', () => {
    expect(search('', { kind: 'gun', period: 30, classicsOnly: true })).toEqual(['Gosper glider gun']);
    expect(search('', { kind: 'spaceship', period: 10 })).toEqual(['copperhead', 'fireship']);
  });
});

describe('findByName', () => {
  it('finds every entry by its own name and its other names', () => {
    expect(LIBRARY.filter((entry) => findByName(LIBRARY, entry.name) !== entry)).toEqual([]);
    for (const [name, others] of Object.entries(OTHER_NAMES)) {
      for (const other of others) expect(findByName(LIBRARY, other)?.name).toBe(name);
    }
  });

  it('takes LifeWiki’s spellings', () => {
    const spellings = ['gosperglidergun', 'Die hard', 'Eater 1', 'Penta-decathlon', 'Figure eight', 'Breeder 1', ''];
    const found = ['Gosper glider gun', 'diehard', 'eater1', 'pentadecathlon', 'figure-8', undefined, undefined];
    expect(spellings.map((name) => findByName(LIBRARY, name)?.name)).toEqual(found);
  });
});

describe('namesByApgcode', () => {
  it('gives common objects their best-known names', () => {
    const common = {
      xs4_33: 'block',
      xq4_153: 'glider',
      xp2_7: 'blinker',
      xs6_696: 'beehive',
      xs8_6996: 'pond',
      xs4_252: 'tub',
      xs12_g8o653z11: 'ship-tie',
    };
    expect(Object.fromEntries(namesByApgcode(LIBRARY))).toEqual(jasmine.objectContaining(common));
  });
});
