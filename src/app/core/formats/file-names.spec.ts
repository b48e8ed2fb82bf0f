import { formatOfFileName, patternNameOf, safeFileName } from './file-names';

describe('file names', () => {
  it('give the format to write', () => {
    expect(['a.b.RLE', 'a.mc.gz', 'a.life', 'a.gz', 'rle'].map(formatOfFileName)).toEqual([
      { format: 'rle', gzip: false },
      { format: 'macrocell', gzip: true },
      { format: 'life106', gzip: false },
      null,
      null,
    ]);
  });

  it('are made safe from any title', () => {
    const titles = ["Kok's galaxy", '../<b>é</b>', '', 'CON', 'glider.rle'];
    expect(titles.map((title) => safeFileName(title, 'rle'))).toEqual(
      ['Koks-galaxy', 'b-é-b', 'pattern', 'CON-pattern', 'glider'].map((stem) => `${stem}.rle`),
    );
    expect(safeFileName('a'.repeat(500), 'png').length).toBe(64);
  });

  it('give a pattern its name, less folders and known extensions', () => {
    const names = {
      'Lesson 3.2.rle': 'Lesson 3.2',
      'Lesson 3.2': 'Lesson 3.2',
      'Game.of.Life.rle': 'Game.of.Life',
      'guns/v1.5/p30.MC.gz': 'p30',
      'C:\\life\\acorn.cells.txt': 'acorn',
      'all.zip': 'all',
      'gun\u202eelr.lif': 'gunelr',
    };
    expect(Object.keys(names).map(patternNameOf)).toEqual(Object.values(names));
  });
});
