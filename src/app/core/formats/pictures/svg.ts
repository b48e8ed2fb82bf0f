import { grouped } from '../../numbers';
import { boundsOf } from '../../pattern/pattern';
import { renderPattern } from '../../pattern/render';
import { Refusal } from '../../refusal';
import type { PatternInfo, NamedWorld } from '../../world';
import { printable } from '../text';
import { colorTable, type Layout, layoutOf } from './layout';
import type { PictureStyle } from './style';

/** About 6 MB, which is as much as a drawing program opens with ease. */
const MAX_SHAPES = 300_000;

/** A drawing with one rectangle for each run of live cells. Past 4096 cells across, cells are merged. */
export function writeSvg(world: NamedWorld, style: PictureStyle): Uint8Array<ArrayBuffer> {
  const { rule, pattern, info } = world;
  const layout = layoutOf(world, boundsOf(pattern), style);
  const { width, height, lined, raster, scale } = layout;
  const colors = colorTable(style, layout);
  const fillOf = (state: number): string =>
    rule.states > 2 ? `rgb(${colors[state].join()})` : escaped(style.creature);
  const size = `width="${width}" height="${height}"`;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges">`,
    ...description(info),
    `<rect ${size} fill="${escaped(style.background)}"/>`,
    ...runPaths(renderPattern(pattern, raster, rule.states), layout).flatMap(
      (path, state) => `<path fill="${fillOf(state)}" transform="scale(${scale})" d="${path}"/>`,
    ),
    ...(lined ? [`<path stroke="${escaped(style.grid)}" d="${linesPath(layout)}"/>`] : []),
    '</svg>\n',
  ];
  return new TextEncoder().encode(lines.join('\n'));
}

function description({ name, author, comments }: PatternInfo): string[] {
  const text = (author ? [author, ...comments] : comments).map(escaped).join('\n');
  return [...(name ? [`<title>${escaped(name)}</title>`] : []), ...(text ? [`<desc>${text}</desc>`] : [])];
}

/** A path for each state that occurs. */
function runPaths(shades: Uint8Array, { raster, rule }: Layout): string[] {
  const columns = raster.x.samples;
  const stateOf = (at: number): number => (rule.states > 2 ? shades[at] : Number(shades[at] > 0));
  const paths: string[] = [];
  let shapes = 0;
  for (let y = 0; y < raster.y.samples; y++) {
    for (let x = 0; x < columns;) {
      const [left, state] = [x, stateOf(y * columns + x)];
      while (x < columns && stateOf(y * columns + x) === state) x++;
      if (state === 0) continue;
      paths[state] = `${paths[state] ?? ''}M${left} ${y}h${x - left}v1H${left}z`;
      shapes++;
    }
    if (shapes > MAX_SHAPES) {
      throw new Refusal(
        `The pattern is too detailed for SVG: the limit is ${grouped(MAX_SHAPES)} shapes. Use PNG instead.`,
      );
    }
  }
  return paths;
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
