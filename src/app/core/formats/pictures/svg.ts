import type { Colors } from '../../display/palette';
import { rgbOfWord } from '../../display/rgb';
import { sampleEdges } from '../../display/viewport';
import { grouped } from '../../numbers';
import { Refusal } from '../../refusal';
import type { PatternInfo } from '../../world';
import { printable } from '../text';
import { type Layout, painted } from './figure';
import type { Panel, Strip } from './strip';

/** About 6 MB, which is as much as a drawing program opens with ease. */
const MAX_SHAPES = 300_000;

/** A drawing with one rectangle for each run of like cells. */
export function writeSvg(strip: Strip, colors: Colors, info: PatternInfo): string {
  const { width, height, layout, panels, ink, fontSize } = strip;
  const size = `width="${width}" height="${height}"`;
  const drawn = panels.flatMap((panel) => [
    `<g transform="translate(${panel.x} ${panel.y})">`,
    ...cellPaths(panel, strip, MAX_SHAPES / panels.length),
    ...(layout.lined ? [`<path stroke="${escaped(colors.grid)}" d="${linesPath(layout)}"/>`] : []),
    '</g>',
  ]);
  const font = `fill="${ink}" font-family="sans-serif" font-size="${fontSize}" text-anchor="middle"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges">`,
    ...description(info),
    `<rect ${size} fill="${escaped(colors.background)}"/>`,
    ...drawn,
    ...panels.flatMap(({ label }) => (label ? `<text x="${label.x}" y="${label.y}" ${font}>${label.text}</text>` : [])),
    '</svg>\n',
  ].join('\n');
}

function description({ name, author, comments }: PatternInfo): string[] {
  const text = (author ? [author, ...comments] : comments).map(escaped).join('\n');
  return [...(name ? [`<title>${escaped(name)}</title>`] : []), ...(text ? [`<desc>${text}</desc>`] : [])];
}

/** A path for each color but the background's. */
function cellPaths({ picture }: Panel, { layout: { scale, lined }, palette }: Strip, mostShapes: number): string[] {
  const [x, y] = [picture.viewport.x, picture.viewport.y].map((axis) => ({
    ...axis,
    pixels: 1n,
    size: sampleEdges(axis).length - 1,
  }));
  const samples = painted({ ...picture, viewport: { x, y } }, palette, false);
  // The closing line lies in one more row and column of cells.
  const columns = x.size - Number(lined);
  const rows = y.size - Number(lined);
  const paths = new Map<number, string>();
  let shapes = 0;
  for (let row = 0; row < rows; row++) {
    for (let left = 0, right = 0; left < columns; left = right) {
      const color = samples[row * x.size + left];
      while (right < columns && samples[row * x.size + right] === color) right++;
      if (color === palette.shades[0]) continue;
      paths.set(color, `${paths.get(color) ?? ''}M${left} ${row}h${right - left}v1H${left}z`);
      if (++shapes > mostShapes) {
        throw new Refusal(
          `The pattern is too detailed for SVG: the limit is ${grouped(MAX_SHAPES)} shapes. Use PNG instead.`,
        );
      }
    }
  }
  return [...paths].map(
    ([color, path]) => `<path fill="rgb(${rgbOfWord(color)})" transform="scale(${scale})" d="${path}"/>`,
  );
}

function linesPath({ width, height, scale }: Layout): string {
  const centers = (size: number): number[] =>
    Array.from({ length: Math.ceil(size / scale) }, (_, i) => i * scale + 0.5);
  return [...centers(width).map((x) => `M${x} 0V${height}`), ...centers(height).map((y) => `M0 ${y}H${width}`)].join(
    '',
  );
}

/** Markup becomes text, and characters that XML forbids are left out. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\ufffe\uffff]/g, '')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
