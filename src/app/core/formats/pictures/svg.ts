import {
  type DrawnAnnotations,
  type DrawnArrow,
  type DrawnLabel,
  LINE_HEIGHT,
  outlineWidthOf,
} from '../../display/annotation-layout';
import { sampleEdges } from '../../display/axis';
import { hexagonIn, latticeOf } from '../../display/hexagons';
import type { Colors } from '../../display/palette';
import { rgbOfWord } from '../../display/rgb';
import { type Pixel, sampleBoxes } from '../../display/viewport';
import { grouped } from '../../numbers';
import { Refusal } from '../../refusal';
import type { PatternInfo } from '../../world';
import { printable } from '../text';
import { type Layout, painted } from './figure';
import type { Panel, Strip } from './strip';

/** About 6 MB, which is as much as a drawing program opens with ease. */
const MAX_SHAPES = 300_000;

const ANCHORS = { left: 'start', center: 'middle', right: 'end' };

/** A drawing with one rectangle for each run of like cells, or a hexagon for each cell. */
export function writeSvg(strip: Strip, colors: Colors, info: PatternInfo): string {
  const { width, height, layout, panels, palette, fontSize } = strip;
  const cellsOf = layout.viewport.hexagons ? hexagonShapes : squareShapes;
  const size = `width="${width}" height="${height}"`;
  const drawn = panels.flatMap((panel) => [
    `<svg x="${panel.x}" y="${panel.y}" width="${layout.width}" height="${layout.height}">`,
    ...cellsOf(panel, strip, colors),
    ...annotationShapes(panel.annotations),
    '</svg>',
  ]);
  const font = `fill="${palette.ink}" font-family="sans-serif" font-size="${fontSize}" text-anchor="middle"`;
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

/** A path for each color but the background's, and one for the lines. */
function squareShapes({ picture }: Panel, { layout, palette, panels }: Strip, colors: Colors): string[] {
  const { scale, lined } = layout;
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
      checkShapes(++shapes * panels.length);
    }
  }
  return [
    ...[...paths].map(
      ([color, path]) => `<path fill="rgb(${rgbOfWord(color)})" transform="scale(${scale})" d="${path}"/>`,
    ),
    ...(lined ? [`<path stroke="${escaped(colors.grid)}" d="${linesPath(layout)}"/>`] : []),
  ];
}

/** The lines are a pattern of two rows. */
function hexagonShapes({ picture }: Panel, { layout, palette, panels }: Strip, colors: Colors): string[] {
  const { viewport, shades, tints } = picture;
  const boxOf = sampleBoxes(viewport);
  const paths = new Map<number, string>();
  let shapes = 0;
  shades.forEach((shade, sample) => {
    if (!shade && !tints?.[sample]) return;
    const color = tints?.[sample] ? palette.tints[tints[sample]] : palette.shades[shade];
    paths.set(color, `${paths.get(color) ?? ''}${pathThrough(hexagonIn(boxOf(sample)))}z`);
    checkShapes(++shapes * panels.length);
  });
  const cells = [...paths].map(([color, path]) => `<path fill="rgb(${rgbOfWord(color)})" d="${path}"/>`);
  const { left, top, width, height } = latticeOf(viewport);
  const corners = [
    [0, 0],
    [-0.5, 1],
    [0.5, 1],
    [0, 2],
  ];
  const outlines = corners.map(
    ([x, y]) => `${pathThrough(hexagonIn({ x: x * width, y: y * height, width, height }))}z`,
  );
  const lines = [
    `<pattern id="lines" x="${left}" y="${top}" width="${width}" height="${2 * height}" patternUnits="userSpaceOnUse">`,
    `<path fill="none" stroke="${escaped(colors.grid)}" d="${outlines.join('')}"/></pattern>`,
    `<rect width="100%" height="100%" fill="url(#lines)"/>`,
  ];
  return ['<g shape-rendering="auto">', ...cells, ...(layout.lined ? lines : []), '</g>'];
}

function checkShapes(count: number): void {
  if (count <= MAX_SHAPES) return;
  throw new Refusal(
    `The pattern is too detailed for SVG: the limit is ${grouped(MAX_SHAPES)} shapes. Use PNG instead.`,
  );
}

function annotationShapes({ labels, arrows }: DrawnAnnotations): string[] {
  if (labels.length + arrows.length === 0) return [];
  const style = 'shape-rendering="auto" stroke-linejoin="round" stroke-linecap="round" font-family="sans-serif"';
  return [`<g ${style}>`, ...arrows.flatMap(arrowShapes), ...labels.flatMap(labelShapes), '</g>'];
}

function arrowShapes(arrow: DrawnArrow): string[] {
  const path = `fill="none" opacity="${arrow.opacity}" d="${arrow.strokes.map(pathThrough).join('')}"`;
  return [
    `<path stroke="${arrow.outline}" stroke-width="${rounded(outlineWidthOf(arrow))}" ${path}/>`,
    `<path stroke="${arrow.color}" stroke-width="${rounded(arrow.size)}" ${path}/>`,
  ];
}

function labelShapes(label: DrawnLabel): string[] {
  const { x, y, lines, size } = label;
  const attributes = [
    `transform="translate(${rounded(x)} ${rounded(y)}) rotate(${label.angle})"`,
    `font-size="${rounded(size)}" text-anchor="${ANCHORS[label.align]}" dominant-baseline="central"`,
    `fill="${label.color}" opacity="${label.opacity}"`,
    `stroke="${label.outline}" stroke-width="${rounded(outlineWidthOf(label))}" paint-order="stroke"`,
  ].join(' ');
  const middleOf = (index: number): number => rounded((index - (lines.length - 1) / 2) * LINE_HEIGHT * size);
  return lines.map((line, index) => `<text y="${middleOf(index)}" ${attributes}>${escaped(line)}</text>`);
}

function pathThrough(points: readonly Pixel[]): string {
  return `M${points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join('L')}`;
}

function rounded(pixels: number): number {
  return Math.round(100 * pixels) / 100;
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
