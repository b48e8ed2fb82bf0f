import { pictureIn } from './delivery';

describe('pictureIn', () => {
  const picture = new File([], 'a.png', { type: 'image/png' });
  const isTaken = (...texts: string[]) => pictureIn({ files: [picture], texts }) === picture;

  it('takes a picture that comes alone, or with its own name or address', () => {
    expect([isTaken(), isTaken('a.png'), isTaken('https://example.org/a.png', '<img\nsrc="a.png">')]).toEqual([
      true,
      true,
      true,
    ]);
  });

  it('takes no RLE file for one, whatever the system calls it', () => {
    expect(pictureIn({ files: [new File([], 'a.rle', { type: 'image/rle' })], texts: [] })).toBeUndefined();
  });

  it('leaves a thumbnail to its link, and a spreadsheet’s picture to its rows', () => {
    expect([isTaken('https://conwaylife.com/wiki/Glider'), isTaken('0\t1\n1\t0')]).toEqual([false, false]);
  });
});
