import type { Cell, Rect } from '../geometry';
import { boundsOf, EMPTY_PATTERN, merged, translated } from '../pattern/pattern';
import { type Box, boxOf, listCells } from './cells';
import { clustersOf, REACH } from './clusters';
import { type Part, phasesOf } from './part';
import type { Sandbox } from './sandbox';

/** A box that moves `vx`, `vy` cells a generation, and contains a part in all its phases. */
export interface Track extends Box {
  readonly vx: number;
  readonly vy: number;
}

/** The first and last time of something. Either may be infinite. */
export type Interval = readonly [from: number, to: number];

/** The reach of a cell, and a little more for rounding. */
const NEAR = REACH + 1 / 16;

/** The track that holds the part in every phase. */
export function trackOf(sandbox: Sandbox, { pattern, period, dx, dy }: Part): Track {
  const vx = dx / period;
  const vy = dy / period;
  const corners: Cell[] = [];
  const cover = ({ x, y, width, height }: Rect, time: number): void => {
    const left = Number(x) - vx * time;
    const top = Number(y) - vy * time;
    corners.push({ x: left, y: top }, { x: left + Number(width) - 1, y: top + Number(height) - 1 });
  };
  cover(boundsOf(pattern) as Rect, 0);
  for (const universe of sandbox.steps(pattern, period)) cover(universe.bounds() as Rect, Number(universe.generation));
  return trackAround(corners, vx, vy);
}

/** The box around some cells, with a margin across and down, moving at a velocity. */
export function trackAround(cells: readonly Cell[], vx: number, vy: number, across = 0, down = across): Track {
  const { left, top, right, bottom } = boxOf(cells);
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down, vx, vy };
}

export function movedTrack(track: Track, dx: number, dy: number): Track {
  const { left, top, right, bottom, vx, vy } = track;
  return { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy, vx, vy };
}

export function sameVelocity(a: Track, b: Track): boolean {
  return a.vx === b.vx && a.vy === b.vy;
}

/** When, within the given times, the two boxes are in reach of each other. Null if they never are. */
export function meeting(a: Track, b: Track, during: Interval): Interval | null {
  const across = whenBetween(a.vx - b.vx, b.left - a.right - NEAR, b.right - a.left + NEAR, during);
  return across && whenBetween(a.vy - b.vy, b.top - a.bottom - NEAR, b.bottom - a.top + NEAR, across);
}

/** Whether any place that one box is yet to visit is in reach of any that the other is, at whatever times. */
export function pathsCross(a: Track, b: Track): boolean {
  // Both paths are convex, so if they are apart, a line parallel to one of their sides shows it.
  const axes = [
    [1, 0],
    [0, 1],
    [a.vy, -a.vx],
    [b.vy, -b.vx],
  ];
  return axes.every(([x, y]) => {
    const first = shadowOf(a, x, y);
    const second = shadowOf(b, x, y);
    const near = NEAR * (Math.abs(x) + Math.abs(y));
    return first[0] <= second[1] + near && second[0] <= first[1] + near;
  });
}

/** The times at which `speed * time` lies between two bounds. */
function whenBetween(speed: number, low: number, high: number, during: Interval): Interval | null {
  if (speed === 0) return low <= 0 && 0 <= high ? during : null;
  const from = Math.max(during[0], Math.min(low / speed, high / speed));
  const to = Math.min(during[1], Math.max(low / speed, high / speed));
  return from <= to ? [from, to] : null;
}

/** The projection of a track's whole future on an axis. */
function shadowOf({ left, top, right, bottom, vx, vy }: Track, x: number, y: number): Interval {
  const drift = vx * x + vy * y;
  return [
    drift < 0 ? -Infinity : Math.min(left * x, right * x) + Math.min(top * y, bottom * y),
    drift > 0 ? Infinity : Math.max(left * x, right * x) + Math.max(top * y, bottom * y),
  ];
}

/** The times at which a cell of one part may be in reach of a cell of another. At all others they are independent. */
export function* encounters(sandbox: Sandbox, parts: readonly Part[], during: Interval): Generator<Interval> {
  if (parts.length < 2) return;
  const outlines = parts.map((part) => trackOf(sandbox, part));
  const details: Track[][] = [];
  const detailOf = (index: number): Track[] => (details[index] ??= islandTracks(sandbox, parts[index]));
  for (let first = 0; first < parts.length; first++) {
    for (let second = 0; second < first; second++) {
      if (!meeting(outlines[first], outlines[second], during)) continue;
      for (const track of detailOf(first)) {
        sandbox.report();
        for (const other of detailOf(second)) {
          const interval = meeting(track, other, during);
          if (interval) yield interval;
        }
      }
    }
  }
}

/** Whether the parts keep out of one another's reach forever. */
export function stayApart(sandbox: Sandbox, parts: readonly Part[]): boolean {
  return encounters(sandbox, parts, [0, Infinity]).next().done === true;
}

/** A track for each island of the cells that the part ever has, as seen by someone who moves with it. */
function islandTracks(sandbox: Sandbox, part: Part): Track[] {
  const vx = part.dx / part.period;
  const vy = part.dy / part.period;
  let envelope = EMPTY_PATTERN;
  let time = 0;
  for (const phase of phasesOf(sandbox, part.pattern, part.period)) {
    envelope = merged(envelope, translated(phase, BigInt(Math.round(-vx * time)), BigInt(Math.round(-vy * time))));
    time++;
  }
  const roundingX = vx === 0 ? 0 : 0.5;
  const roundingY = vy === 0 ? 0 : 0.5;
  return clustersOf(listCells(envelope)).map((island) => trackAround(island, vx, vy, roundingX, roundingY));
}
