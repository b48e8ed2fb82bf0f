import { grouped } from '../../numbers';
import { boundsOf } from '../../pattern/pattern';
import { renderPattern } from '../../pattern/render';
import { Refusal } from '../../refusal';
import type { PatternInfo, NamedWorld } from '../../world';
import { printable } from '../text';
import { type Layout, layoutOf } from './layout';
import type { PictureStyle } from './style';

/** About 6 MB, which is as much as a drawing program opens with ease. */
const MAX_SHAPES = 300_000;

/** A drawing with one rectangle for each run of live cells. Past 4096 cells across, cells are merged. */
export function writeSvg({ surface, pattern, info }: NamedWorld, style: PictureStyle): Uint8Array<ArrayBuffer> {
  const layout = layoutOf(surface, boundsOf(pattern), style);
  const { width, height, lined, raster, scale } = layout;
  const size = `width="${width}" height="${height}"`;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges">`,
    ...description(info),
    `<rect ${size} fill="${escaped(style.background)}"/>`,
    `<path fill="${escaped(style.creature)}" transform="scale(${scale})" d="${runsPath(renderPattern(pattern, raster), layout)}"/>`,
    ...(lined ? [`<path stroke="${escaped(style.grid)}" d="${linesPath(layout)}"/>`] : []),
    '</svg>\n',
  ];
  return new TextEncoder().encode(lines.join('\n'));
}

function description({ name, author, comments }: PatternInfo): string[] {
  const text = (author ? [author, ...comments] : comments).map(escaped).join('\n');
  return [...(name ? [`<title>${escaped(name)}</title>`] : []), ...(text ? [`<desc>${text}</desc>`] : [])];
}

function runsPath(shades: Uint8Array, { raster }: Layout): string {
  const columns = raster.x.samples;
  const shapes: string[] = [];
  for (let y = 0; y < raster.y.samples; y++) {
    for (let x = 0; x < columns; x++) {
      const left = x;
      while (x < columns && shades[y * columns + x] > 0) x++;
      if (x > left) shapes.push(`M${left} ${y}h${x - left}v1H${left}z`);
    }
    if (shapes.length > MAX_SHAPES) {
      throw new Refusal(
        `The pattern is too detailed for SVG: the limit is ${grouped(MAX_SHAPES)} shapes. Use PNG instead.`,
      );
    }
  }
  return shapes.join('');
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
