import { patternFrom } from '../analysis/cells';
import { cycleOf } from '../analysis/cycle';
import { Catalog } from '../analysis/objects';
import { asPart, isMoving } from '../analysis/part';
import type { Motion } from '../analysis/recurrence';
import type { Landed } from '../editing/landing';
import { type Pattern, translated, without } from '../pattern/pattern';
import { type Change, changesBy } from './changes';
import type { Ending, Remnant, Stream } from './ending';
import type { Workbench } from './workbench';

/** What placing a part would do. */
export interface Forecast {
  readonly kind: Ending['kind'] | 'dies';
  /** The generations until it has come to that, or has been given up. */
  readonly after: number;
  /** The world by then. It is empty if that is unknown. */
  readonly cells: Pattern;
  /** `other` is a part that would not last even alone, or no part at all where cells are only erased. */
  readonly fate: 'untouched' | 'survives' | 'destroyed' | 'other';
  /** Of a part that is one object. */
  readonly apgcode?: string;
  /** Beside what the world comes to without the part. If that is unknown, all that is left but the part. */
  readonly changes: readonly Change[];
  readonly streams: readonly Stream[];
  /** Null if it is unknown what the world comes to without the part. */
  readonly streamsBefore: readonly Stream[] | null;
}

/** What a part is by itself. A gun has a cycle, but no objects. */
export interface Nature {
  readonly cycle: Motion | null;
  readonly objects: readonly Remnant[];
}

/** The part lies near (0, 0). */
export function natureOf(bench: Workbench, part: Pattern): Nature {
  const { sandbox } = bench;
  bench.checkPart(part);
  const cycle = cycleOf(sandbox, part);
  const whole = cycle && asPart(sandbox, part, { work: Infinity }, cycle.period);
  return { cycle, objects: whole ? new Catalog(sandbox).objectsOf(whole) : [] };
}

export function forecast(bench: Workbench, { erased, pasted }: Landed, { cycle, objects }: Nature): Forecast {
  const { finder, origin } = bench;
  const kept = bench.cellsOf(without(bench.world.pattern, erased));
  const part = bench.cellsOf(pasted);
  const start = [...kept, ...part];
  const { ending, meets, survives } = bench.try(kept, part, cycle);
  const isKnown = ending.kind !== 'unknown';
  const isShip = cycle !== null && isMoving(cycle);
  const survivor = { cells: survives && !isShip ? part : [], ships: survives && isShip ? objects : [] };
  const changes = isKnown ? changesBy(bench, start, ending, survivor) : [];
  const after = ending.reachedAt();
  if (isKnown) finder.run(start, after);
  const cells = isKnown ? finder.cells() : [];

  let fate: Forecast['fate'] = cycle && part.length > 0 ? 'destroyed' : 'other';
  if (survives) fate = meets || kept.length < bench.cells.length ? 'survives' : 'untouched';
  return {
    kind: ending.kind === 'settles' && cells.length === 0 ? 'dies' : ending.kind,
    after,
    cells: translated(patternFrom(cells), origin.x, origin.y),
    fate,
    apgcode: objects.length === 1 ? objects[0].apgcode : undefined,
    changes,
    streams: ending.streams,
    streamsBefore: bench.ending.kind === 'unknown' ? null : bench.ending.streams,
  };
}
