import type { Catalog } from './objects';
import type { Part } from './part';
import { type Interval, meeting, trackOf } from './track';

/** The times at which an object of one part is in reach of an object of another. At all others they are independent. */
export function* encounters(catalog: Catalog, parts: readonly Part[], during: Interval): Generator<Interval> {
  if (parts.length < 2) return;
  const tracks = parts.map((part) => trackOf(catalog.lab, part));
  for (let first = 0; first < parts.length; first++) {
    for (let second = 0; second < first; second++) {
      if (!meeting(tracks[first], tracks[second], during)) continue;
      const others = catalog.objectsOf(parts[second]);
      for (const { track } of catalog.objectsOf(parts[first])) {
        catalog.lab.report();
        for (const other of others) {
          const interval = meeting(track, other.track, during);
          if (interval) yield interval;
        }
      }
    }
  }
}

/** Whether the parts keep out of one another's reach forever. */
export function stayApart(catalog: Catalog, parts: readonly Part[]): boolean {
  return encounters(catalog, parts, [0, Infinity]).next().done === true;
}
