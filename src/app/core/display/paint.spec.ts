import { parseRule } from '../rules/parse-rule';
import { CONWAY } from '../rules/rule';
import { HOME, viewportOf } from './camera';
import { paint } from './paint';
import { paletteOf } from './palette';
import { TRAIL_LENGTH, Tint, agedTrails, tintChanges, tintGhost, tintHighlight } from './tints';

const palette = paletteOf({ background: '#ffffff', creature: '#102030', grid: '#ff0000' });
const LETTERS = new Map([[0xffffffff, '.'], [0xff302010, 'O'], [0xff0000ff, '+']]); // prettier-ignore

function painted(width: number, height: number, shades: number[], gridLines: boolean) {
  const surface = { edges: 'torus', columns: 2, rows: 2 } as const;
  const viewport = viewportOf(HOME, { surface, screen: { width, height, pixelRatio: 1 } });
  const pixels = new Uint32Array(width * height);
  paint(pixels, { viewport, shades: Uint8Array.from(shades), tints: null }, palette, gridLines);
  const letters = [...pixels].map((pixel) => LETTERS.get(pixel) ?? '?').join('');
  return letters.match(new RegExp(`.{${width}}`, 'g'))!.join(' ');
}

describe('painting', () => {
  it('fills each cell inside lines of one pixel', () => {
    expect(painted(9, 8, [255, 0, 0, 255], true)).toBe(
      '+++++++++ +OOO+.... +OOO+.... +OOO+.... +++++++++ +...+OOOO +...+OOOO +...+OOOO',
    );
  });

  it('leaves the lines out when they are off, or when cells are too small for them', () => {
    expect(painted(8, 8, [0, 255, 0, 0], false).slice(0, 17)).toBe('....OOOO ....OOOO');
    expect(painted(4, 4, [0, 255, 0, 0], true)).toBe('..OO ..OO .... ....');
  });

  it('decides on lines for each axis, down to cells of three pixels', () => {
    expect(painted(6, 4, [0, 255, 0, 0], true)).toBe('+..+OO +..+OO +..+.. +..+..');
    expect(painted(4, 6, [0, 255, 0, 0], true)).toBe('++++ ..OO ..OO ++++ .... ....');
  });

  it('shows the faintest shade at half strength, and denser ones stronger', () => {
    const reds = [0, 1, 64, 255].map((shade) => palette.shades[shade] & 0xff);
    expect(reds).toEqual([255, 128, 76, 16]);
  });
});

describe('a highlight', () => {
  it('has a halo that neither covers other cells nor wraps to the next row', () => {
    const now = Uint8Array.of(0, 0, 0, 255, 0, 0, 255, 0, 0, 0, 0, 0);
    const tints = new Uint8Array(12);
    tintHighlight(tints, now, Uint8Array.of(0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0, 0), 4, 1);
    expect([...tints]).toEqual([0, 0, Tint.halo, Tint.highlight, 0, 0, 0, Tint.halo, 0, 0, 0, 0]);
  });
});

describe('tints under many states', () => {
  const rule = parseRule('LifeHistory');

  it('mark the cells that start or cease to live, and not those that become empty or stop being so', () => {
    const tints = new Uint8Array(4);
    tintChanges(tints, Uint8Array.of(1, 2, 0, 5), Uint8Array.of(2, 1, 1, 5), rule);
    expect([...tints]).toEqual([Tint.comingDeath, Tint.comingBirth, Tint.comingBirth, 0]);
  });

  it('leave a new cell the color of its state', () => {
    const empty = new Uint8Array(2);
    expect(agedTrails(empty, empty, Uint8Array.of(1, 2), rule)).toEqual(empty);
  });

  it("tell a ghost's states apart, from each other and from placed cells", () => {
    const tints = new Uint8Array(6);
    tintGhost(tints, new Uint8Array(6), Uint8Array.of(1, 2, 3, 4, 5, 6), rule);
    const marked = paletteOf({ background: '#ffffff', creature: '#102030', grid: '#ff0000' }, rule);
    const colors = [...marked.shades.slice(0, 7), ...Array.from(tints, (tint) => marked.tints[tint])];
    expect(new Set(colors).size).toBe(13);
    expect(colors).not.toContain(0);
  });
});

describe('trails', () => {
  it('mark the newborn, and fade the dead a little with each picture', () => {
    const aged = agedTrails(
      Uint8Array.of(0, Tint.newborn, 0, 3, 1),
      Uint8Array.of(0, 255, 255, 0, 0),
      Uint8Array.of(255, 255, 0, 0, 0),
      CONWAY,
    );
    expect([...aged]).toEqual([Tint.newborn, 0, TRAIL_LENGTH, 2, 0]);
  });
});
