import fc from 'fast-check';
import { at, rectOf } from '../../../testing/sessions';
import { contains } from '../geometry';
import { PLANE, rectOfGrid } from '../rules/surface';
import {
  HOME,
  type Stage,
  centeredOn,
  fitted,
  following,
  panned,
  revealing,
  showing,
  viewOf,
  viewportOf,
  zoomed,
} from './camera';
import { cellAt, cellSize, pixelsOf, rasterOf, visibleCells } from './viewport';
import { sampleEdges } from './axis';

const RUNS = { numRuns: 200 };
const screen = { width: 1280, height: 672, pixelRatio: 1 };
const plane: Stage = { surface: PLANE, screen };
const anyPixel = fc.record({ x: fc.nat(1279), y: fc.nat(671) });
const anySide = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 16_384 }));
const anyGrid = fc.record({ edges: fc.constant('torus' as const), columns: anySide, rows: anySide });
const farAway = fc.bigInt({ min: -(10n ** 30n), max: 10n ** 30n });

describe('the camera', () => {
  it('letterboxes a grid whose cells must be square', () => {
    const surface = { edges: 'torus', columns: 8, rows: 8 } as const;
    const viewport = viewportOf(HOME, { surface, screen, cellShape: 1 });
    expect(pixelsOf(viewport, rectOfGrid(surface))).toEqual({ x: 304, y: 0, width: 672, height: 672 });
    expect(visibleCells(viewport)).toEqual(rectOfGrid(surface));
  });

  it('comes back from its view as it was, and shows all of that view on a phone', () => {
    const phone = { surface: PLANE, screen: { width: 390, height: 748, pixelRatio: 1 } };
    const property = fc.property(fc.integer({ min: -60, max: 10 }), farAway, farAway, (zoom, x, y) => {
      const camera = centeredOn({ ...HOME, zoom }, { x, y });
      const view = viewOf(camera, plane);
      expect(viewportOf(showing(plane, view), plane)).toEqual(viewportOf(camera, plane));
      expect(50n * viewOf(showing(phone, view), phone).width).toBeGreaterThanOrEqual(49n * view.width);
    });
    fc.assert(property, RUNS);
  });

  it('fits any grid exactly, with cells equal to one pixel', () => {
    const property = fc.property(anyGrid, (surface) => {
      const viewport = viewportOf(HOME, { surface, screen });
      expect(visibleCells(viewport)).toEqual(rectOfGrid(surface));
      expect(pixelsOf(viewport, rectOfGrid(surface))).toEqual({ x: 0, y: 0, width: 1280, height: 672 });
      const edges = [...sampleEdges(viewport.x)];
      const widths = edges.slice(1).map((edge, i) => edge - edges[i]);
      expect(Math.max(...widths) - Math.min(...widths)).toBeLessThanOrEqual(1);
    });
    fc.assert(property, RUNS);
  });

  it('never shows anything outside a grid', () => {
    const property = fc.property(
      anyGrid,
      fc.nat(30),
      anyPixel,
      fc.integer({ min: -1e6, max: 1e6 }),
      (surface, levels, about, by) => {
        const stage = { surface, screen };
        const camera = panned(zoomed(HOME, stage, levels, about, null), stage, { x: by, y: -by });
        const { x, y, width, height } = visibleCells(viewportOf(camera, stage));
        const corners = [at(x, y), at(x + width - 1n, y + height - 1n)];
        expect(corners.every((corner) => contains(rectOfGrid(surface), corner))).toBeTrue();
      },
    );
    fc.assert(property, RUNS);
  });

  it('draws the cell under the pointer under the pointer, at any zoom and distance', () => {
    const property = fc.property(farAway, fc.integer({ min: -40, max: 11 }), anyPixel, (far, zoom, pixel) => {
      const viewport = viewportOf(centeredOn({ ...HOME, zoom }, at(far, -far)), plane);
      const { x, y, width, height } = pixelsOf(viewport, { ...cellAt(viewport, pixel), width: 1n, height: 1n });
      expect(pixel.x >= x && pixel.x < x + width && pixel.y >= y && pixel.y < y + height).toBeTrue();
      expect(rasterOf(viewport).x.samples).toBeLessThanOrEqual(screen.width);
    });
    fc.assert(property, RUNS);
  });

  it('zooms in about the pointer, and pans by exactly the pixels asked', () => {
    const property = fc.property(farAway, fc.integer({ min: 0, max: 10 }), anyPixel, (far, zoom, pixel) => {
      const camera = centeredOn({ ...HOME, zoom }, at(far, far));
      const cell = cellAt(viewportOf(camera, plane), pixel);
      expect(cellAt(viewportOf(zoomed(camera, plane, 1, pixel, null), plane), pixel)).toEqual(cell);
      expect(cellAt(viewportOf(panned(camera, plane, pixel), plane), { x: 0, y: 0 })).toEqual(cell);
    });
    fc.assert(property, RUNS);
  });

  it('zooms from 64 px a cell out to a pattern of any size', () => {
    const closest = zoomed(HOME, { ...plane, screen: { ...screen, pixelRatio: 1.5 } }, 99, { x: 0, y: 0 }, null);
    expect(cellSize(viewportOf(closest, { ...plane, screen: { ...screen, pixelRatio: 1.5 } }))).toBe(96);
    const huge = { x: -(10n ** 900n), y: 7n, width: 3n * 10n ** 900n, height: 10n };
    for (const camera of [fitted(plane, huge), zoomed(fitted(plane, huge), plane, -1, { x: 640, y: 336 }, huge)]) {
      const { x, width } = pixelsOf(viewportOf(camera, plane), huge);
      expect(x > 0 && width > 200 && x + width < 1280).toBeTrue();
    }
  });

  it('squares the cells of a stretched grid as it zooms in, up to 64 px', () => {
    const stage: Stage = { surface: { edges: 'torus', columns: 100, rows: 100 }, screen };
    const sides = [0, 1, 99].map((levels) => {
      const { x, y } = viewportOf(zoomed(HOME, stage, levels, { x: 0, y: 0 }, null), stage);
      return [Number(x.pixels) / 100, Number(y.pixels) / 100];
    });
    expect(sides).toEqual([[12.8, 6.72], [18.55, 18.55], [64, 64]]); // prettier-ignore
  });

  it('follows a pattern only once it leaves the view', () => {
    const camera = fitted(plane, rectOf(0, 0, 3, 3));
    expect(following(camera, plane, rectOf(4, 4, 3, 3))).toBe(camera);
    const moved = following(camera, plane, rectOf(10, 30, 3, 3));
    expect(cellAt(viewportOf(moved, plane), { x: 640, y: 336 })).toEqual(at(11, 31));
  });

  it('reveals a cell, near or far', () => {
    const camera = fitted(plane, null);
    for (const cell of [at(41, 0), at(0, -22), at(10n ** 12n, 5)]) {
      expect(contains(visibleCells(viewportOf(revealing(camera, plane, cell), plane)), cell)).toBeTrue();
    }
  });
});
