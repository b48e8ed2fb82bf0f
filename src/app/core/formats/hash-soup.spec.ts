import { bodyOf } from '../../../testing/patterns';
import { readPattern } from './read';
import { populationOf, samePattern } from '../pattern/pattern';
import { SOUP_SYMMETRIES } from '../pattern/soup-symmetry';
import { Refusal } from '../refusal';
import { soupPattern } from './hash-soup';
import { settingsFrom, soupAddress } from '../search/settings';

describe('a Catagolue soup', () => {
  it('is the SHA-256 of its name, two bytes a row with the high bit on the left', () => {
    // The digest of "abc" in FIPS 180 begins ba78 16bf.
    expect(bodyOf(soupPattern('abc', 'C1'))).toMatch(/^ob3obo2b4o\$3bob2obob6o\$/);
  });

  it('has as many cells as apgsearch gives it, in each symmetry', () => {
    const populations = SOUP_SYMMETRIES.map((symmetry) => Number(populationOf(soupPattern('k_test0', symmetry))));
    expect(populations).toEqual([131, 262, 262, 262, 504, 524, 256, 262, 136, 492, 512, 524, 504, 524, 520, 544]);
  });

  it('opens from its own address, whatever the seed and the rule', () => {
    for (const rule of ['B36/S23', 'B2-a/S12', 'B2/S34H', 'B2/S', `MAP${'AB/+'.repeat(21)}AA`]) {
      const settings = settingsFrom({ rule, symmetry: 'd4_+2', seed: 'a b/é?' });
      const { world } = readPattern(soupAddress(settings, 7));
      expect([world.rule.notation, world.info.name]).toEqual([rule, 'Soup a b/é?7']);
      expect(samePattern(world.pattern, soupPattern('a b/é?7', 'D4_+2'))).toBeTrue();
    }
  });

  it('opens from an address as people pass it on', () => {
    const texts = [
      '\ufeffhttps://catagolue.hatsya.com/hashsoup/D2_%2B1/k_test0/b3s23/\r\n',
      'catagolue.appspot.com/hashsoup/D2_+1/k_test0',
      'See <https://catagolue.hatsya.com/hashsoup/D2_+1/k_test0/b3s23?x=1>.',
      '[InternetShortcut]\r\nURL=https://catagolue.hatsya.com/hashsoup/D2_+1/k_test0/b3s23\r\n',
    ];
    for (const text of texts)
      expect(populationOf(readPattern(text).world.pattern))
        .withContext(text)
        .toBe(256n);
  });

  it('is not read from the comments of a file that has cells', () => {
    const text = '#C https://catagolue.hatsya.com/hashsoup/C1/k_test0/b3s23\n3o!';
    expect(populationOf(readPattern(text).world.pattern)).toBe(3n);
  });

  it('is refused with the cause if its address is cut off or of another symmetry', () => {
    expect(() => readPattern('https://catagolue.hatsya.com/hashsoup/C1')).toThrowError(Refusal, /symmetry, name/);
    expect(() => readPattern('https://catagolue.hatsya.com/hashsoup/C5/k_1/b3s23')).toThrowError(Refusal, /C5/);
  });
});
