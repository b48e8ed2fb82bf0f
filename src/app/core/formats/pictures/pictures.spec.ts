import { unzlibSync } from 'fflate';
import { solidSquare } from '../../../../testing/arbitrary-cells';
import { expectRefusal, textOf, namedWorld } from '../../../../testing/files';
import { patternOf } from '../../../../testing/patterns';
import { Engine } from '../../engine/engine';
import { randomPattern } from '../../pattern/soup';
import { writeGif } from './gif';
import { writePng } from './png';
import type { PictureStyle } from './style';
import { writeSvg } from './svg';

const STYLE: PictureStyle = { background: '#102030', creature: '#f0e0d0', grid: '#00ff00', gridLines: true };

function openPng(png: Uint8Array) {
  const view = new DataView(png.buffer);
  const chunks: Record<string, Uint8Array> = {};
  for (let at = 8; at < png.length; at += 12 + view.getUint32(at)) {
    chunks[textOf(png.subarray(at + 4, at + 8))] = png.subarray(at + 8, at + 8 + view.getUint32(at));
  }
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const lines = unzlibSync(chunks['IDAT']);
  const colorAt = (x: number, y: number) => {
    const entry = 3 * lines[y * (width + 1) + 1 + x];
    return `#${[...chunks['PLTE'].subarray(entry, entry + 3)].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
  };
  return { width, height, lines, colorAt };
}

/** The size of a GIF, and the delay of each frame in hundredths of a second. */
function outlineOf(gif: Uint8Array) {
  const view = new DataView(gif.buffer);
  const delays: number[] = [];
  let at = 13 + 3 * 256;
  while (gif[at] !== 0x3b) {
    if (gif[at] === 0x21 && gif[at + 1] === 0xf9) delays.push(view.getUint16(at + 4, true));
    at += gif[at] === 0x21 ? 2 : 11;
    while (gif[at] !== 0) at += gif[at] + 1;
    at++;
  }
  return { width: view.getUint16(6, true), height: view.getUint16(8, true), delays };
}

describe('a PNG', () => {
  it("shows the pattern with a margin, in the user's colors", () => {
    const { width, height, colorAt } = openPng(writePng(namedWorld(), STYLE));
    expect([width, height]).toEqual([121, 121]);
    expect([colorAt(60, 36), colorAt(36, 36), colorAt(48, 36), colorAt(120, 120)]).toEqual([
      STYLE.creature,
      STYLE.background,
      STYLE.grid,
      STYLE.grid,
    ]);
  });

  it('shows a whole grid, and no lines if they are off', () => {
    const world = namedWorld({ surface: { edges: 'torus', columns: 10, rows: 8 } });
    const { width, height, colorAt } = openPng(writePng(world, { ...STYLE, gridLines: false }));
    expect([width, height, colorAt(0, 0), colorAt(6 * 24, 4 * 24)]).toEqual([
      240,
      192,
      STYLE.background,
      STYLE.creature,
    ]);
  });

  it('merges a huge pattern down, and keeps lone cells', () => {
    const { width, lines } = openPng(writePng(namedWorld({ pattern: patternOf('o999999999bo!') }), STYLE));
    expect([width, lines.filter((shade) => shade > 0).length]).toEqual([4096, 2]);
  });
});

describe('an SVG', () => {
  it('draws a rectangle for each run', () => {
    const svg = textOf(writeSvg(namedWorld(), STYLE));
    expect(svg).toContain('fill="#f0e0d0" transform="scale(24)" d="M2 1h1v1H2zM3 2h1v1H3zM1 3h3v1H1z"');
    expect(svg).toContain('stroke="#00ff00" d="M0.5 0V121M24.5 0V121');
  });

  it('shows markup in the info as text', () => {
    const info = { name: '</title><script>', author: 'A & B\0', comments: [']]>"'] };
    expect(textOf(writeSvg(namedWorld({ info }), STYLE))).toContain(
      '<title>&#60;/title&#62;&#60;script&#62;</title>\n<desc>A &#38; B \n]]&#62;&#34;</desc>',
    );
  });

  it('sends a large soup to PNG', () => {
    const pattern = randomPattern({ x: 0n, y: 0n, width: 1200n, height: 1200n }, 0.5, 1);
    expectRefusal(() => writeSvg(namedWorld({ pattern }), STYLE), /Use PNG/);
  });
});

describe('a GIF', () => {
  const animation = { frames: 3, generationsPerFrame: 4n, framesPerSecond: 30 };

  it('holds a moving pattern in one view, at the rate asked for', () => {
    const progress: number[] = [];
    const gif = writeGif(new Engine(), namedWorld(), STYLE, animation, (fraction) => progress.push(fraction));
    // The glider's 3 cells, the 2 that it travels, and a margin of 1 on each side.
    expect(outlineOf(gif)).toEqual({ width: 7 * 24 + 1, height: 7 * 24 + 1, delays: [3, 4, 3] });
    expect(progress).toEqual(progress.toSorted());
    expect(progress.at(-1)).toBe(1);
  });

  it('merges a huge pattern down', () => {
    const gif = writeGif(new Engine(), namedWorld({ pattern: solidSquare(40) }), STYLE, { ...animation, frames: 1 });
    expect(outlineOf(gif).width).toBe(1024);
  });

  it('refuses settings out of range', () => {
    for (const change of [{ frames: 0 }, { frames: 1001 }, { framesPerSecond: 51 }, { generationsPerFrame: 0n }]) {
      expectRefusal(() => writeGif(new Engine(), namedWorld(), STYLE, { ...animation, ...change }), /GIF/);
    }
  });
});
