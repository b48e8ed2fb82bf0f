import { nameKey, patternNameInUrl } from './lexicon-link';

describe('a dragged link', () => {
  it('names a pattern as the library does', () => {
    const names = {
      'lexicon/Gosper_glider_gun': 'Gosper glider gun',
      'lexicon/eater;block_frob_(2)': 'eater/block frob',
      'lexicon/Koks_galaxy?x=1#top': "Kok's galaxy",
      'lexicon/cells/25P3H1V0.1.cells': '25P3H1V0.1',
      'patterns/gosperglidergun.rle': 'Gosper glider gun',
      'wiki/Baker%27s_dozen\r\nA title': "baker's dozen",
      'wiki/R-pentomino/': 'R-pentomino',
    };
    for (const [path, name] of Object.entries(names)) {
      expect(nameKey(patternNameInUrl(`https://example.org/${path}`)!)).toBe(nameKey(name));
    }
  });

  it('gives the name readably, even with a broken escape', () => {
    expect(patternNameInUrl('# comment\r\nhttps://example.org/wiki/100%_new_ship')).toBe('100% new ship');
  });

  it('is not any other link, nor a pattern that cites one', () => {
    const texts = ['https://example.org/', 'https://example.org/?to=/wiki/Cow', '#C https://example.org/wiki/Cow\n3o!'];
    expect([...texts, 'https://example.org/wiki/Cow\n.O.\nOOO'].map(patternNameInUrl)).toEqual([
      null,
      null,
      null,
      null,
    ]);
  });
});
