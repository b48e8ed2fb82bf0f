import type { Cell } from '../geometry';
import { PatternBuilder } from '../pattern/builder';
import { boundsOf, EMPTY_PATTERN, merged, type Pattern, populationOf } from '../pattern/pattern';
import { forEachRun } from '../pattern/runs';

/** The first and last columns and rows of something. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** No pattern with more cells than this is taken apart. */
export const MAX_LISTED = 1_500_000;
/** Within this distance of the origin, a double holds a position to a small fraction of a cell. */
const MAX_COORDINATE = 2n ** 44n;
const BUILDER_REACH = 2 ** 30;

/** Whether the pattern is small and near enough for `listCells`. */
export function isListable(pattern: Pattern): boolean {
  const { x, y, width, height } = boundsOf(pattern) ?? { x: 0n, y: 0n, width: 0n, height: 0n };
  return populationOf(pattern) <= MAX_LISTED && [-x, -y, x + width, y + height].every((far) => far < MAX_COORDINATE);
}

/** The live cells where they are, in row order. */
export function listCells(pattern: Pattern): Cell[] {
  const bounds = boundsOf(pattern);
  const left = Number(bounds?.x);
  const top = Number(bounds?.y);
  const cells: Cell[] = [];
  forEachRun(pattern, (x, y, length) => {
    for (let offset = 0; offset < length; offset++) cells.push({ x: left + x + offset, y: top + y });
  });
  return cells;
}

/** The pattern of cells that may lie any distance apart. */
export function patternFrom(cells: readonly Cell[]): Pattern {
  if (cells.length === 0) return EMPTY_PATTERN;
  const { left, top, right, bottom } = boxOf(cells);
  if (Math.max(right - left, bottom - top) >= BUILDER_REACH) {
    const regionOf = ({ x, y }: Cell): string => `${Math.floor(x / BUILDER_REACH)},${Math.floor(y / BUILDER_REACH)}`;
    return unionOf(groupBy(cells, regionOf).map(patternFrom));
  }
  const builder = new PatternBuilder();
  for (const { x, y } of cells) builder.addRun(x - left, y - top, 1);
  return builder.build({ x: BigInt(left), y: BigInt(top) });
}

/** Merges in halves, so that no pattern is copied more than a few times. */
export function unionOf(patterns: readonly Pattern[]): Pattern {
  if (patterns.length <= 1) return patterns[0] ?? EMPTY_PATTERN;
  const half = patterns.length >> 1;
  return merged(unionOf(patterns.slice(0, half)), unionOf(patterns.slice(half)));
}

export function boxOf(cells: readonly Cell[]): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { x, y } of cells) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}

export function areaOf({ left, top, right, bottom }: Box): number {
  return (right - left + 1) * (bottom - top + 1);
}

export function shifted(cells: readonly Cell[], dx: number, dy: number): Cell[] {
  return cells.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
}

/** The same cells, with the top left of their box at (0, 0). */
export function atOrigin(cells: readonly Cell[]): Cell[] {
  const { left, top } = boxOf(cells);
  return shifted(cells, -left, -top);
}

/** Equal for lists that differ only by a shift. */
export function shapeKey(cells: readonly Cell[]): string {
  return cells.map(({ x, y }) => `${x - cells[0].x},${y - cells[0].y}`).join(' ');
}

/** The items that share a key, in the order of their first appearance. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T, index: number) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  });
  return [...groups.values()];
}
