import fc from 'fast-check';
import { anySoup } from '../../../../testing/arbitraries';
import { engine } from '../../../../testing/engine';
import { GOSPER_GUN } from '../../../../testing/known-patterns';
import { bodyOf, cellsOf, patternOf, patternOfCells } from '../../../../testing/patterns';
import { worldWith } from '../../../../testing/worlds';
import { paletteOf } from '../../display/palette';
import { populationOf } from '../../pattern/pattern';
import { seededRandom } from '../../random';
import { painted } from './figure';
import { cellsOfPicture } from './halftone';
import { patternInPicture, type Pixels } from './lattice';
import { noteIn, withNote } from './png-note';
import { stripOf } from './strip';

const LIGHT = { background: '#ffffff', creature: '#17663f', grid: '#dddddd' };
const DARK = { background: '#101010', creature: '#70e0a0', grid: '#303030' };

function pictureOf(
  cells: Parameters<typeof worldWith>[0],
  cellSize: number,
  gridLines: boolean,
  colors = LIGHT,
): Pixels {
  const figure = { area: null, cellSize, colors, gridLines, showsChanges: false, frames: 1, stride: 1n };
  const { panels, layout } = stripOf(engine, worldWith(cells), figure, () => undefined);
  return { ...layout, words: painted(panels[0].picture, paletteOf(colors), layout.lined) };
}

describe('a picture of a pattern', () => {
  const looks = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.boolean(), fc.constantFrom(LIGHT, DARK));

  it('comes back cell for cell by its note, at any size and in any colors', () => {
    fc.assert(
      fc.property(anySoup, looks, (soup, [cellSize, lines, colors]) => {
        const pattern = patternOfCells([[0, 0], ...soup]);
        const picture = pictureOf(pattern, cellSize, lines, colors);
        const note = noteIn(
          withNote(new Uint8Array(40), { width: picture.width, cellSize, background: colors.background }),
        );
        expect(bodyOf(patternInPicture(picture, note)!)).toBe(bodyOf(pattern));
      }),
      { numRuns: 40 },
    );
  });

  it('comes back by its pixels alone', () => {
    fc.assert(
      fc.property(looks, ([cellSize, lines, colors]) => {
        // With smaller cells, the lines are most of the picture.
        const picture = pictureOf(GOSPER_GUN, cellSize, lines && cellSize > 3, colors);
        expect(bodyOf(patternInPicture(picture, null)!)).toBe(GOSPER_GUN);
      }),
      { numRuns: 48 },
    );
  });

  it('comes back after it was scaled by no whole number', () => {
    const { width, height, words } = pictureOf(GOSPER_GUN, 10, false);
    const [wide, high] = [width, height].map((side) => Math.floor(side * 1.37));
    const scaled = new Uint32Array(wide * high).map(
      (_, at) => words[Math.floor(Math.floor(at / wide) / 1.37) * width + Math.floor((at % wide) / 1.37)],
    );
    const outdated = { width, cellSize: 10, background: LIGHT.background };
    expect(bodyOf(patternInPicture({ width: wide, height: high, words: scaled }, outdated)!)).toBe(GOSPER_GUN);
  });

  it('is told from noise and from a blank', () => {
    const random = seededRandom(1);
    for (const word of [() => random() | 0xff000000, () => 0xffffffff]) {
      expect(patternInPicture({ width: 60, height: 40, words: new Uint32Array(2400).map(word) }, null)).toBeNull();
    }
  });
});

describe('any other picture', () => {
  const PLAIN = { height: 2, threshold: 0.5, dithers: false, inverts: false };
  const ramp = { width: 8, height: 4, darkness: new Uint8Array(32).map((_, at) => 36 * (at % 8)) };

  it('lives where it is darker than the threshold, at the height asked for', () => {
    expect(cellsOf(cellsOfPicture(ramp, PLAIN))).toEqual(cellsOf(patternOf('2b2o$2b2o!')));
    expect(cellsOf(cellsOfPicture(ramp, { ...PLAIN, threshold: 0.8, inverts: true }))).toEqual(
      cellsOf(patternOf('o$o!')),
    );
  });

  it('is dithered to as many cells as it is dark', () => {
    const gray = { width: 1, height: 1, darkness: Uint8Array.of(64) };
    expect(Number(populationOf(cellsOfPicture(gray, { ...PLAIN, height: 100, dithers: true })))).toBeCloseTo(2500, -2);
  });
});
