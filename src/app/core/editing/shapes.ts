import { type Point, abs, max } from '../geometry';
import { grouped } from '../numbers';
import { PatternBuilder } from '../pattern/builder';
import type { Pattern } from '../pattern/pattern';
import { Refusal } from '../refusal';

const MAX_SHAPE_SIDE = 100_000n;

export interface Shape {
  readonly kind: 'line' | 'rectangle';
  readonly from: Point;
  readonly to: Point;
}

export function isDrawable({ from, to }: Shape): boolean {
  return max(abs(to.x - from.x), abs(to.y - from.y)) < MAX_SHAPE_SIDE;
}

/** The cells of a line without gaps, or of a rectangle's outline. */
export function shapePattern(shape: Shape): Pattern {
  if (!isDrawable(shape)) {
    throw new Refusal(`A stroke is limited to ${grouped(MAX_SHAPE_SIDE)} cells a side. Zoom in to draw.`);
  }
  const builder = new PatternBuilder();
  const trace = shape.kind === 'line' ? traceLine : traceRectangle;
  trace(builder, Number(shape.to.x - shape.from.x), Number(shape.to.y - shape.from.y));
  return builder.build(shape.from);
}

function traceLine(builder: PatternBuilder, dx: number, dy: number): void {
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  builder.addRun(0, 0, 1);
  for (let i = 1; i <= length; i++) builder.addRun(Math.round((dx * i) / length), Math.round((dy * i) / length), 1);
}

function traceRectangle(builder: PatternBuilder, dx: number, dy: number): void {
  for (const y of [0, dy]) builder.addRun(Math.min(0, dx), y, Math.abs(dx) + 1);
  for (let y = Math.min(0, dy); y < Math.max(0, dy); y++) {
    builder.addRun(0, y, 1);
    builder.addRun(dx, y, 1);
  }
}
