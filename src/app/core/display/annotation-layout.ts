// Labels and arrows in pixels, for a canvas or a drawing to put over the cells.
import { around, type Cell, type Rect } from '../geometry';
import { type Annotation, type Label, placesAt, type Style } from '../script/annotations';
import { isDark, rgbOf } from './rgb';
import { distance, type Pixel, pixelAt, vectorOf, type Viewport } from './viewport';

interface Drawn {
  readonly color: string;
  /** Drawn around it, so that it can be read on any cells. */
  readonly outline: string;
  readonly opacity: number;
  /** Of the letters or the line. */
  readonly size: number;
}

/** Its position is the middle of its lines, or their left or right end. */
export interface DrawnLabel extends Drawn, Pixel, Pick<Style, 'angle' | 'align'> {
  readonly label: Label;
  readonly lines: readonly string[];
}

export interface DrawnArrow extends Drawn {
  /** Each is a line through its points. */
  readonly strokes: readonly (readonly Pixel[])[];
}

export interface DrawnAnnotations {
  readonly labels: readonly DrawnLabel[];
  readonly arrows: readonly DrawnArrow[];
}

/** What a picture is like, besides its viewport. */
export interface Occasion {
  readonly generation: bigint;
  readonly ink: string;
  /** Device pixels in a CSS pixel. */
  readonly unit: number;
}

/** As shares of the size of the letters. No font is measured, so a letter's width is a fair guess. */
export const LINE_HEIGHT = 1.15;
const LETTER_WIDTH = 0.56;

/** In CSS pixels. Smaller letters are left out. Zooming in enlarges none past the largest. */
const LETTERS = { smallest: 4.5, largest: 56 };
const LINES = { thinnest: 1, thickest: 8 };
const BARB_ANGLE = 0.85 * Math.PI;

/** In CSS pixels a cell. Where cells are stretched, that is their shorter side. */
export function zoomOfView(viewport: Viewport, unit: number): number {
  const { x: width } = vectorOf(viewport, { x: 1, y: 0 });
  const { y: height } = vectorOf(viewport, { x: 0, y: 1 });
  return (viewport.hexagons ? width : Math.min(width, height)) / unit;
}

/** Those that show in the view. */
export function layOut(annotations: readonly Annotation[], viewport: Viewport, occasion: Occasion): DrawnAnnotations {
  const { generation, ink, unit } = occasion;
  const zoom = zoomOfView(viewport, unit);
  const labels: DrawnLabel[] = [];
  const arrows: DrawnArrow[] = [];
  for (const annotation of annotations) {
    const { style } = annotation;
    const [start, end] = placesAt(annotation, generation).map((place) => pixelAt(viewport, place));
    if (!start || (style.zooms && (zoom < style.zooms[0] || zoom > style.zooms[1]))) continue;
    const size = style.isSizeFixed ? style.size : (style.size * zoom) / annotation.zoom;
    const color = style.color ?? ink;
    const look = { color, outline: isDark(rgbOf(color)) ? '#ffffff' : '#000000', opacity: style.opacity };
    if (annotation.kind === 'arrow') {
      const width = Math.max(LINES.thinnest, Math.min(size, Math.max(LINES.thickest, style.size)));
      if (distance(start, end) >= 2 * unit)
        arrows.push({ ...look, size: width * unit, strokes: strokesOf(start, end, style) });
    } else if (size >= LETTERS.smallest) {
      const letters = Math.min(size, Math.max(LETTERS.largest, style.size)) * unit;
      const { angle, align } = style;
      const label = {
        ...look,
        ...start,
        size: letters,
        angle,
        align,
        label: annotation,
        lines: annotation.text.split('\n'),
      };
      if (reachesInto(label, viewport)) labels.push(label);
    }
  }
  return { labels, arrows };
}

/** The topmost label at a pixel. */
export function labelAt({ labels }: DrawnAnnotations, pixel: Pixel): Label | undefined {
  return labels.findLast((drawn) => {
    const { width, height } = sizeOfText(drawn.lines, drawn.size);
    const { x, y } = turned({ x: pixel.x - drawn.x, y: pixel.y - drawn.y }, (-drawn.angle * Math.PI) / 180);
    const left = leftOf(drawn.align, width);
    return x >= left && x <= left + width && Math.abs(y) <= height / 2;
  })?.label;
}

/** The cells that they cover in a generation, letters included. */
export function boundsOfAnnotations(annotations: readonly Annotation[], generation: bigint): Rect | null {
  const corners = annotations.flatMap((annotation) => cornersOf(annotation, generation));
  return corners.reduce<Rect | null>(
    (bounds, { x, y }) => around(bounds, { x: BigInt(Math.round(x)), y: BigInt(Math.round(y)), width: 1n, height: 1n }),
    null,
  );
}

function cornersOf(annotation: Annotation, generation: bigint): readonly Cell[] {
  const places = placesAt(annotation, generation);
  if (annotation.kind === 'arrow' || places.length === 0 || annotation.style.isSizeFixed) return places;
  const [{ x, y }] = places;
  const { width, height } = sizeOfText(annotation.text.split('\n'), annotation.style.size / annotation.zoom);
  const left = x + leftOf(annotation.style.align, width);
  return [
    { x: left, y: y - height / 2 },
    { x: left + width, y: y + height / 2 },
  ];
}

function sizeOfText(lines: readonly string[], size: number): { width: number; height: number } {
  const letters = Math.max(2, ...lines.map(({ length }) => length));
  return { width: letters * LETTER_WIDTH * size, height: lines.length * LINE_HEIGHT * size };
}

function leftOf(align: Style['align'], width: number): number {
  return { left: 0, center: -width / 2, right: -width }[align];
}

/** Generously, since it may be turned, and its letters may be wide. */
function reachesInto({ x, y, lines, size }: DrawnLabel, viewport: Viewport): boolean {
  const { width, height } = sizeOfText(lines, size);
  const reach = 2 * width + height;
  return x > -reach && y > -reach && x < viewport.x.size + reach && y < viewport.y.size + reach;
}

function strokesOf(tail: Pixel, tip: Pixel, { head }: Style): Pixel[][] {
  const barb = (angle: number): Pixel => {
    const { x, y } = turned({ x: (tip.x - tail.x) * head, y: (tip.y - tail.y) * head }, angle);
    return { x: tip.x + x, y: tip.y + y };
  };
  return [[tail, tip], ...(head > 0 ? [[barb(BARB_ANGLE), tip, barb(-BARB_ANGLE)]] : [])];
}

function turned({ x, y }: Pixel, angle: number): Pixel {
  return { x: x * Math.cos(angle) - y * Math.sin(angle), y: x * Math.sin(angle) + y * Math.cos(angle) };
}

/** How wide the outline's stroke is, half of which lies outside the letters or the line. */
export function outlineWidthOf(drawn: DrawnLabel | DrawnArrow): number {
  return 'lines' in drawn ? drawn.size / 5 : drawn.size + Math.max(2, drawn.size / 2);
}
