// Earlier work as Restore opens it, and as its list shows it.
import { decodeSaved } from '../../core/formats/saved';
import type { Rect } from '../../core/geometry';
import { boundsOf, isEmpty } from '../../core/pattern/pattern';
import type { World } from '../../core/world';
import { saveStateAfter } from '../simulation/save-state';
import type { Resumable } from '../simulation/snapshot';
import { scaledDown } from './reading';

/** A large pattern is scaled down, and `bounds` are those of the real one. */
export type Preview = World & { readonly bounds: Rect | null };

/** A work that has died out goes back to the last cells that the user made. Any other goes on where it was. */
export function restorable(work: Resumable, population: bigint): Resumable {
  if (population > 0n) return work;
  const origin = work.origin ?? work.present;
  const edited = decodeSaved(origin);
  if (!isEmpty(edited.pattern) || !work.start) {
    return { ...work, present: origin, origin: null, generation: edited.generation };
  }
  const { generation } = decodeSaved(work.start);
  const saveState = saveStateAfter(work.saveState, { kind: 'reset', generation, isChanged: false });
  return { ...work, present: work.start, origin: null, start: null, generation, saveState };
}

export function previewOf(work: Resumable, population: bigint): Preview {
  const { rule, surface, generation, pattern } = decodeSaved(restorable(work, population).present);
  return { rule, surface, generation, bounds: boundsOf(pattern), pattern: scaledDown(pattern) };
}
