/** A cell's position. As in Golly, y grows downward. */
export interface Point {
  readonly x: bigint;
  readonly y: bigint;
}

/** A position or a direction that is small enough for numbers. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A rectangle of cells, from its top left one. */
export interface Rect extends Point {
  readonly width: bigint;
  readonly height: bigint;
}

/** One axis of a picture: cell `start + i`, for `i < cells`, falls in sample `floor(i * samples / cells)`. */
export interface Span {
  readonly start: bigint;
  /** At least `samples`: a picture merges cells but never enlarges them. */
  readonly cells: bigint;
  readonly samples: number;
}

/** The cells to picture, and how many samples they are merged into. */
export interface Raster {
  readonly x: Span;
  readonly y: Span;
}

export const min = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);
export const abs = (a: bigint): bigint => (a < 0n ? -a : a);
export const clamp = (value: bigint, low: bigint, high: bigint): bigint => max(low, min(value, high));

/** Division that rounds down, for a positive divisor. */
export function floorDiv(dividend: bigint, divisor: bigint): bigint {
  return (dividend < 0n ? dividend - divisor + 1n : dividend) / divisor;
}

/** The smallest rectangle that holds both cells. */
export function rectBetween(a: Point, b: Point): Rect {
  return { x: min(a.x, b.x), y: min(a.y, b.y), width: abs(a.x - b.x) + 1n, height: abs(a.y - b.y) + 1n };
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export function intersection(a: Rect, b: Rect): Rect | null {
  const x = max(a.x, b.x);
  const y = max(a.y, b.y);
  const width = min(a.x + a.width, b.x + b.width) - x;
  const height = min(a.y + a.height, b.y + b.height) - y;
  return width > 0n && height > 0n ? { x, y, width, height } : null;
}

export function sameRect(a: Rect | null, b: Rect | null): boolean {
  return a?.x === b?.x && a?.y === b?.y && a?.width === b?.width && a?.height === b?.height;
}

/** The rectangle with a margin on every side. */
export function grown({ x, y, width, height }: Rect, margin: bigint): Rect {
  return { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
}

export function centerOf(rect: Rect): Point {
  return { x: rect.x + rect.width / 2n, y: rect.y + rect.height / 2n };
}

/** The cell of a rectangle that is nearest to another. */
export function nearestIn(rect: Rect, { x, y }: Point): Point {
  return { x: clamp(x, rect.x, rect.x + rect.width - 1n), y: clamp(y, rect.y, rect.y + rect.height - 1n) };
}

export function encloses(outer: Rect, inner: Rect): boolean {
  return (
    outer.x <= inner.x &&
    outer.y <= inner.y &&
    outer.x + outer.width >= inner.x + inner.width &&
    outer.y + outer.height >= inner.y + inner.height
  );
}

/** The smallest rectangle that holds both. */
export function around(a: Rect | null, b: Rect | null): Rect | null {
  if (!a || !b) return a ?? b;
  const x = min(a.x, b.x);
  const y = min(a.y, b.y);
  return { x, y, width: max(a.x + a.width, b.x + b.width) - x, height: max(a.y + a.height, b.y + b.height) - y };
}
