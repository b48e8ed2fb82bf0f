import { solidSquare } from '../../../../testing/arbitrary-cells';
import { engine } from '../../../../testing/engine';
import { expectRefusal } from '../../../../testing/files';
import { BLOCK, GLIDER, GOSPER_GUN, PULSAR, R_PENTOMINO } from '../../../../testing/known-patterns';
import { patternOf } from '../../../../testing/patterns';
import { rectOf } from '../../../../testing/sessions';
import { later, together, worldWith } from '../../../../testing/worlds';
import { Tint } from '../../display/tints';
import type { Pattern } from '../../pattern/pattern';
import { randomPattern } from '../../pattern/soup';
import { NO_INFO, type World } from '../../world';
import type { Figure } from './figure';
import { type Animation, writeGif } from './gif';
import { loopOf, steadyIn } from './loop';
import { stripOf } from './strip';
import { writeSvg } from './svg';

const colors = { background: '#102030', creature: '#f0e0d0', grid: '#00ff00' };
const FIGURE: Figure = {
  area: null,
  cellSize: 10,
  colors,
  gridLines: true,
  showsChanges: false,
  frames: 1,
  stride: 1n,
};

const strip = (cells: Pattern | string, changes: Partial<Figure> = {}, rule?: string) =>
  stripOf(engine, worldWith(cells, rule), { ...FIGURE, ...changes }, () => undefined);
const gif = (
  world: World,
  changes: Partial<Animation> = {},
  onProgress: (share: number) => unknown = () => undefined,
) => writeGif(engine, world, { ...FIGURE, frames: null, framesPerSecond: 30, ...changes }, onProgress);

describe('a still picture', () => {
  it('frames the pattern with a margin, as far as a grid has one, or shows the area that it is given', () => {
    const sizeOf = ({ width, height }: { width: number; height: number }) => [width, height];
    expect(sizeOf(strip(GLIDER))).toEqual([71, 71]);
    expect(sizeOf(strip(GLIDER, { cellSize: null }))).toEqual([505, 505]);
    expect(sizeOf(strip(GLIDER, { gridLines: false }, 'B3/S23:T6,6'))).toEqual([50, 50]);
    expect(sizeOf(strip(GLIDER, { area: rectOf(-5, 0, 20, 2) }))).toEqual([201, 21]);
  });

  it('lays generations side by side in one frame of reference, each labelled', () => {
    const { panels, layout } = strip(GLIDER, { frames: 3, stride: 4n, gridLines: false });
    expect(panels.map(({ label }) => label?.text)).toEqual(['Generation 0', 'Generation 4', 'Generation 8']);
    expect([layout.width, new Set(panels.map(({ y }) => y)).size]).toEqual([90, 1]);
    expect(panels.map(({ picture }) => picture.shades.indexOf(255))).toEqual([2 * 9 + 3, 3 * 9 + 4, 4 * 9 + 5]);
  });

  it('tints coming births and deaths', () => {
    const { tints } = strip('3o!', { showsChanges: true, area: rectOf(0, -1, 3, 3), gridLines: false }).panels[0]
      .picture;
    const { comingBirth: born, comingDeath: dies } = Tint;
    expect([...tints!]).toEqual([0, born, 0, dies, 0, dies, 0, born, 0]);
  });

  it('merges a huge pattern down and keeps lone cells, unless it was given a cell size', () => {
    const { width, panels } = strip('o999999999bo!', { cellSize: null });
    expect([width, panels[0].picture.shades.filter(Boolean).length]).toEqual([4096, 2]);
    expectRefusal(() => strip('o999999999bo!'), /limit of 4,096 px. Leave the cell size empty/);
    expectRefusal(() => strip(GOSPER_GUN, { cellSize: 200 }), /at most 102/);
  });
});

describe('an SVG', () => {
  it('draws a rectangle for each run', () => {
    const svg = writeSvg(strip(GLIDER), colors, NO_INFO);
    expect(svg).toContain('fill="rgb(240,224,208)" transform="scale(10)" d="M3 2h1v1H3zM4 3h1v1H4zM2 4h3v1H2z"');
    expect(svg).toContain('stroke="#00ff00" d="M0.5 0V71M10.5 0V71');
  });

  it('shows markup in the info as text', () => {
    const info = { name: '</title><script>', author: 'A & B\0', comments: [']]>"'] };
    expect(writeSvg(strip(GLIDER), colors, info)).toContain(
      '<title>&#60;/title&#62;&#60;script&#62;</title>\n<desc>A &#38; B \n]]&#62;&#34;</desc>',
    );
  });

  it('sends a large soup to PNG', () => {
    const soup = strip(randomPattern(rectOf(0, 0, 1200, 1200), 0.5, 1), { cellSize: null });
    expectRefusal(() => writeSvg(soup, colors, NO_INFO), /Use PNG/);
  });
});

describe('a GIF', () => {
  it('is one period long where there is one', () => {
    const eaten = together(patternOf(GOSPER_GUN), patternOf('2o$obo$2bo$2b2o!', 34, 20));
    const lengths = [BLOCK, PULSAR, GLIDER, GOSPER_GUN, eaten, R_PENTOMINO].map((cells) => gif(worldWith(cells)));
    expect(lengths.map(({ frames, period }) => `${frames} ${period}`)).toEqual([
      '1 1',
      '3 3',
      '4 4',
      '30 30',
      '30 30',
      '60 null',
    ]);
    expect(gif(worldWith(GOSPER_GUN), { stride: 4n }).frames).toBe(15);
    expect(gif(worldWith(GLIDER), { area: rectOf(0, 0, 20, 20) }).period).toBeNull();
  });

  it('keeps to a gun, however many gliders it has fired', () => {
    expect(gif(later(engine, worldWith(GOSPER_GUN), 3000)).layout.width).toBeLessThan(700);
  });

  it('starts when the stream of a gun has crossed the area', () => {
    const world = worldWith(GOSPER_GUN);
    const { generation } = steadyIn(engine, world, loopOf(engine, world)!, rectOf(0, 0, 100, 100));
    expect([generation % 30n, generation > 300n, generation < 1000n]).toEqual([0n, true, true]);
  });

  it('holds a moving pattern in one view, at the rate asked for', async () => {
    const progress: number[] = [];
    const { bytes } = gif(worldWith(GLIDER), { frames: 3, stride: 3n }, (fraction) => progress.push(fraction));
    const decoder = new ImageDecoder({ type: 'image/gif', data: bytes });
    const frames = await Promise.all([0, 1, 2].map(async (frameIndex) => (await decoder.decode({ frameIndex })).image));
    expect(frames.map(({ duration }) => duration)).toEqual([30_000, 40_000, 30_000]);
    expect([frames[0].displayWidth, frames[0].displayHeight]).toEqual([81, 91]);
    for (const frame of frames) frame.close();
    expect(progress).toEqual(progress.toSorted());
    expect(progress.at(-1)).toBe(1);
  });

  it('merges a huge pattern down', () => {
    expect(gif(worldWith(solidSquare(40)), { frames: 1, cellSize: null }).layout.width).toBe(2048);
  });

  it('refuses settings out of range', () => {
    for (const change of [{ frames: 0 }, { frames: 1001 }, { framesPerSecond: 51 }, { stride: 0n }]) {
      expectRefusal(() => gif(worldWith(GLIDER), change), /GIF/);
    }
  });
});
