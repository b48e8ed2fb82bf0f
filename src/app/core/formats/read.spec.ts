import { GLIDER } from '../../../testing/known-patterns';
import { bytesOf, cellsIn, cornerIn, expectUnreadable, GLIDER_RLE, noticesOn } from '../../../testing/files';
import { boundsOf } from '../pattern/pattern';
import { CONWAY } from '../rules/rule';
import { PLANE } from '../rules/surface';
import { readPattern } from './read';

const FILE = `#O José\n${GLIDER_RLE}`;
const codes = (text: string) => [...text].map((character) => character.charCodeAt(0));

describe('readPattern', () => {
  it('reads every common encoding and line end', () => {
    const files = [
      bytesOf(`\ufeff${FILE}`),
      Uint8Array.from(codes(`\ufeff${FILE}`).flatMap((code) => [code & 255, code >> 8])),
      Uint8Array.from(codes(`\ufeff${FILE}`).flatMap((code) => [code >> 8, code & 255])),
      ...['\r\n', '\r', '\r\r\n'].map((end) => bytesOf(FILE.replaceAll('\n', end))),
      bytesOf(FILE.replaceAll(' ', '\u00a0').replace('2b', '2\u200bb') + '\x1a\0\0'),
    ];
    for (const file of files) {
      expect(cellsIn(file)).toBe(GLIDER);
      expect(readPattern(file).world.info).toEqual({ name: '', author: 'José', comments: [] });
    }
  });

  it('reads the cells of a file in another encoding, and quotes the letters that it could not', () => {
    const latin1 = Uint8Array.from(codes(FILE));
    expect(cellsIn(latin1)).toBe(GLIDER);
    expect(readPattern(latin1).notices).toEqual([jasmine.stringMatching(/not UTF-8.*Jos\ufffd/)]);
  });

  it('keeps an accent in UTF-8 among any amount of plain English', () => {
    const prose = `#C ${'It is the first of the guns that was found, and one of the smallest. '.repeat(3)}\n`;
    for (const file of [FILE + prose, prose + FILE, prose.repeat(40) + FILE]) {
      expect(readPattern(bytesOf(file)).world.info.author).toBe('José');
    }
  });

  it('counts lines alike whatever ends them', () => {
    for (const end of ['\r\n', '\r', '\r\r\n']) expectUnreadable(['x = 1, y = 1', '', 'o?'].join(end), /Line 3/);
  });

  it('keeps control characters out of names and messages', () => {
    expect(readPattern(`#N a\x1b[2Jb\n${GLIDER_RLE}`).world.info.name).toBe('a [2Jb');
    expectUnreadable('x = 1, y = 1\no\x1bo!', /U\+001B/);
  });

  it('says what a file is when it is no pattern', () => {
    const others: [string | Uint8Array, RegExp][] = [
      [' \n', /empty/],
      ['!Name: nothing here', /no cells/],
      ['#C x = 3, y = 3, rule = B3/S23', /no cells/],
      ['hello world, look at this good book about blobs\n', /No pattern/],
      ['100$ or so, Bob!', /No pattern/],
      ['<!DOCTYPE html>\n<script>\nx = 1, y = 2\n</script><style>\n *\n *\n</style><h1>Not Found</h1>', /web page/],
      ['<svg xmlns="http://www.w3.org/2000/svg"/>', /image/],
      ['https://example.org/glider.rle', /link/],
      ['https://example.org/#v1.abcd', /address bar/],
      ['@RULE WireWorld\n', /rule file/],
      [Uint8Array.from(codes('\x89PNG\r\n\x1a\n')), /PNG image/],
      [Uint8Array.from(codes('\x01\x02\x03\x04\x05\x06\n.O\nOO\n')), /binary/],
      ['o'.repeat(64 * 2 ** 20 + 1), /64 MB/],
    ];
    for (const [file, message] of others) expectUnreadable(file, message);
  });

  describe('on a grid', () => {
    const onTorus = (size: string, cells: string) => `${size}, rule = B3/S23:T10,8\n${cells}`;

    it("centers a pattern by its header's size, unless it has a position", () => {
      expect(cornerIn(onTorus('x = 3, y = 1', '3o!'))).toEqual([-1n, 0n]);
      expect(cornerIn(onTorus('x = 10, y = 8', '3o!'))).toEqual([-5n, -4n]);
      expect(cornerIn(`#CXRLE Pos=1,2\n${onTorus('x = 3, y = 1', '3o!')}`)).toEqual([1n, 2n]);
    });

    it("starts at the grid's top left if the header's size is 0", () => {
      expect(cornerIn(onTorus('x = 0, y = 0', '$b3o!'))).toEqual([-4n, -3n]);
    });

    it('says where Golly would show something else', () => {
      const under = (rule: string) => noticesOn(`x = 1, y = 1, rule = ${rule}\no!`);
      expect(under('AntiLife:T9,9')).toMatch(/Golly takes them as holes/);
      expect(under('B2o/S2m34H')).toMatch(/cannot read letters/);
      expect(under('MAPa9fkXWYqkDND5D3gACD26A')).toMatch(/QuickLife/);
      expect(under('B2/S34H') + under('LeapLife')).toBe('');
    });

    it('does not lose cells to a wrong header', () => {
      for (const size of ['x = 1, y = 1', 'x = 1000, y = 1000']) {
        expect(cornerIn(onTorus(size, '9o!'))).toEqual([-4n, 0n]);
      }
    });

    it('counts the cells that do not fit', () => {
      expect(cellsIn(onTorus('x = 12, y = 1', '12o!'))).toBe('10o!');
      expect(noticesOn(onTorus('x = 12, y = 1', '12o!'))).toMatch(/^2 cells/);
    });

    it('lets options choose the surface before any cell is cut', () => {
      const { world, notices } = readPattern(onTorus('x = 12, y = 1', '12o!'), { surface: () => PLANE });
      expect([boundsOf(world.pattern), notices]).toEqual([{ x: 0n, y: 0n, width: 12n, height: 1n }, []]);
    });

    it('lets a chosen rule stand in for an unknown one', () => {
      const { world, notices } = readPattern('x = 1, y = 1, rule = banana:P4,4\no!', { rule: CONWAY });
      expect([world.rule, world.surface.edges, notices.length]).toEqual([CONWAY, 'walls', 1]);
    });
  });
});
