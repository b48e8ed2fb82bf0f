import fc from 'fast-check';
import { engine } from '../../../testing/engine';
import { bodyOf, cellsOf, patternOf, patternOfCells } from '../../../testing/patterns';
import { anySoup } from '../../../testing/arbitraries';
import { sessionOf } from '../../../testing/sessions';
import { worldWith } from '../../../testing/worlds';
import { identify } from '../analysis/identify';
import { orientationsUnder, orientedUnder } from '../editing/turning';
import { evolved } from '../engine/evolve';
import { readPattern } from '../formats/read';
import { renderPattern } from '../pattern/render';
import { parseRule } from '../rules/parse-rule';
import { PLANE, type Surface } from '../rules/surface';
import { centeredOn, HOME, panned, showing, viewOf, viewportOf, zoomed } from './camera';
import { paint } from './paint';
import { paletteOf } from './palette';
import { cellAt, distance, middlePixelOf, rasterOf } from './viewport';

const HEXAGONAL = parseRule('B2/S34H');
const palette = paletteOf({ background: '#ffffff', creature: '#000000', grid: '#888888' });
const stageOn = (surface: Surface) => ({
  surface,
  screen: { width: 150, height: 110, pixelRatio: 1 },
  hasHexagons: true,
});
const stage = stageOn(PLANE);
const at = (x: number | bigint, y: number | bigint) => ({ x: BigInt(x), y: BigInt(y) });

describe('hexagonal cells', () => {
  it('have their six neighbors at one distance, and the other two further off', () => {
    const viewport = viewportOf({ ...HOME, zoom: 11 }, stage);
    const distanceTo = ([x, y]: number[]) =>
      distance(middlePixelOf(viewport, at(0, 0)), middlePixelOf(viewport, at(x, y)));
    for (const neighbor of [
      [1, 0],
      [1, 1],
      [0, 1],
      [-1, 0],
      [-1, -1],
      [0, -1],
    ])
      expect(Math.abs(distanceTo(neighbor) - 64)).toBeLessThan(1);
    for (const corner of [
      [1, -1],
      [-1, 1],
    ])
      expect(distanceTo(corner)).toBeGreaterThan(110);
  });

  it('are painted just where the pointer finds them, however far from the origin', () => {
    const surfaces = fc.constantFrom<Surface>(PLANE, { edges: 'torus', columns: 9, rows: 8 });
    fc.assert(
      fc.property(
        surfaces,
        fc.integer({ min: 1, max: 9 }),
        fc.bigInt(-(10n ** 30n), 10n ** 30n),
        (surface, zoom, far) => {
          const middle = surface === PLANE ? at(far, far / 3n) : at(0, 0);
          const viewport = viewportOf(centeredOn({ ...HOME, zoom }, middle), stageOn(surface));
          const pixels = new Uint32Array(150 * 110);
          const shades = renderPattern(patternOf('o!', middle.x, middle.y), rasterOf(viewport));
          paint(pixels, { viewport, shades, tints: null }, palette, false);
          const isUnder = (index: number) => {
            const cell = cellAt(viewport, { x: index % 150, y: Math.floor(index / 150) });
            return cell.x === middle.x && cell.y === middle.y;
          };
          const painted = [...pixels.keys()].filter((index) => pixels[index] === palette.shades[255]);
          const near = [...pixels.keys()].filter((index) => index % 7 === 0);
          expect(painted.length > 0 && painted.filter((index) => index % 7 === 0).join()).toBe(
            near.filter(isUnder).join(),
          );
        },
      ),
      { numRuns: 20 },
    );
  });

  it('come to a point at the top', () => {
    const viewport = viewportOf(centeredOn({ ...HOME, zoom: 10 }, at(0, 0)), stage);
    const widthAt = (y: number) =>
      Array.from({ length: 150 }, (_, x) => cellAt(viewport, { x, y })).filter(({ x, y }) => x === 0n && y === 0n)
        .length;
    expect([widthAt(26), widthAt(28) < 8, widthAt(34), widthAt(55)]).toEqual([0, true, 26, 48]);
  });

  it('stay under the pointer in a zoom, move with a pan, and come back in a stored view', () => {
    const camera = centeredOn({ ...HOME, zoom: 7 }, at(100, -70));
    const pixel = middlePixelOf(viewportOf(camera, stage), at(102, -68));
    expect(cellAt(viewportOf(zoomed(camera, stage, 2, pixel, null), stage), pixel)).toEqual(at(102, -68));
    const moved = viewportOf(panned(camera, stage, { x: 0, y: 28 }), stage);
    expect(middlePixelOf(moved, at(102, -68))).toEqual({ x: pixel.x, y: pixel.y - 28 });
    expect(viewportOf(showing(stage, viewOf(camera, stage)), stage)).toEqual(viewportOf(camera, stage));
  });
});

describe('turning hexagons', () => {
  it('keeps xp12_387 an oscillator, and six turns bring it back', () => {
    const { world } = readPattern('xp12_387', { rule: HEXAGONAL });
    const work = sessionOf(world, engine);
    const shapes = new Set<string>();
    for (let turn = 0; turn < 6; turn++) {
      work.transform('rotate-right');
      shapes.add(work.body());
      expect(identify(engine, work.session.world())).toEqual(jasmine.objectContaining({ apgcode: 'xp12_387' }));
    }
    expect([shapes.size > 2, work.cells()]).toEqual([true, cellsOf(world.pattern)]);
  });

  it('turns a row clockwise by 60°, as a selection and as a ghost', () => {
    const work = sessionOf(worldWith('3o!', 'B2/S34H'), engine);
    work.editor.selectAll();
    work.transform('rotate-right');
    expect(work.cells()).toEqual([
      [0, -1],
      [1, 0],
      [2, 1],
    ]);
    work.raiseGhost(patternOf('3o!'));
    work.transform('rotate-left');
    expect(bodyOf(work.editor.ghost.held!.cells)).toBe('o$o$o!');
  });

  it('commutes with a step, in each of the twelve orientations', () => {
    fc.assert(
      fc.property(anySoup, fc.constantFrom(...orientationsUnder(HEXAGONAL)), (cells, transforms) => {
        const step = (pattern: ReturnType<typeof patternOf>) => evolved(engine, worldWith(pattern, 'B2o3m/S2-m4H'), 1n);
        const soup = patternOfCells(cells);
        expect(bodyOf(step(orientedUnder(HEXAGONAL, soup, transforms)))).toBe(
          bodyOf(orientedUnder(HEXAGONAL, step(soup), transforms)),
        );
      }),
    );
  });
});
