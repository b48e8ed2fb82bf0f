import { EMPTY_PATTERN, merged, translated } from '../pattern/pattern';
import { boxOf, listCells } from './cells';
import { clustersOf } from './clusters';
import type { Lab } from './lab';
import { type Part, phasesOf } from './part';
import { type Interval, meeting, type Track, trackOf } from './track';

/** The times at which a cell of one part may be in reach of a cell of another. At all others they are independent. */
export function* encounters(lab: Lab, parts: readonly Part[], during: Interval): Generator<Interval> {
  if (parts.length < 2) return;
  const outlines = parts.map((part) => trackOf(lab, part));
  const details: Track[][] = [];
  const detailOf = (index: number): Track[] => (details[index] ??= islandTracks(lab, parts[index]));
  for (let first = 0; first < parts.length; first++) {
    for (let second = 0; second < first; second++) {
      if (!meeting(outlines[first], outlines[second], during)) continue;
      for (const track of detailOf(first)) {
        lab.report();
        for (const other of detailOf(second)) {
          const interval = meeting(track, other, during);
          if (interval) yield interval;
        }
      }
    }
  }
}

/** Whether the parts keep out of one another's reach forever. */
export function stayApart(lab: Lab, parts: readonly Part[]): boolean {
  return encounters(lab, parts, [0, Infinity]).next().done === true;
}

/** A track for each island of the cells that the part ever has, as seen by someone who moves with it. */
function islandTracks(lab: Lab, part: Part): Track[] {
  const [vx, vy] = [part.dx / part.period, part.dy / part.period];
  let [envelope, time] = [EMPTY_PATTERN, 0];
  for (const phase of phasesOf(lab, part)) {
    envelope = merged(envelope, translated(phase, BigInt(Math.round(-vx * time)), BigInt(Math.round(-vy * time))));
    time++;
  }
  const [roundingX, roundingY] = [vx === 0 ? 0 : 0.5, vy === 0 ? 0 : 0.5];
  return clustersOf(listCells(envelope))
    .map(boxOf)
    .map(({ left, top, right, bottom }) => ({
      left: left - roundingX,
      top: top - roundingY,
      right: right + roundingX,
      bottom: bottom + roundingY,
      vx,
      vy,
    }));
}
