// The distinct outcomes of many placements. The page adds up what its workers find, so this imports no engine.
import type { Point } from '../geometry';
import type { Pattern } from '../pattern/pattern';
import type { Ending, Stream } from './ending';
import type { Posing } from './poses';

/** An outcome, how many placements have it, and the first of them. */
export interface Placement {
  readonly kind: Ending['kind'];
  /** How many there are of each apgcode, the commonest first. */
  readonly objects: Readonly<Record<string, number>>;
  readonly streams: readonly Stream[];
  readonly survives: boolean;
  readonly count: number;
  /** The first one's number among all that are tried. */
  readonly rank: number;
  readonly posing: Posing;
  /** The part's top left, and its cells there. */
  readonly corner: Point;
  readonly cells: Pattern;
  /** It has come to its outcome by then. */
  readonly generations: number;
}

/** Equal for placements with the same outcome. Where the objects lie, and the lanes of streams, do not count. */
export function outcomeKey({ kind, objects, streams, survives }: Placement): string {
  const fired = streams.map(({ apgcode, dx, dy }) => `${apgcode} ${dx} ${dy}`).sort();
  return JSON.stringify([kind, objects, fired, survives]);
}

export function leavesNothing({ kind, objects }: Placement): boolean {
  return kind === 'settles' && Object.keys(objects).length === 0;
}

export class Tally {
  private readonly outcomes = new Map<string, Placement>();

  add(placement: Placement | null): void {
    if (!placement) return;
    const key = outcomeKey(placement);
    const known = this.outcomes.get(key);
    const first = known && known.rank < placement.rank ? known : placement;
    this.outcomes.set(key, { ...first, count: placement.count + (known?.count ?? 0) });
  }

  /** Those in which the part survives come first, the cleanest of them first. Otherwise they are in the order tried. */
  list(): Placement[] {
    return [...this.outcomes.values()].sort(
      (a, b) => Number(b.survives) - Number(a.survives) || (a.survives ? leftBy(a) - leftBy(b) : 0) || a.rank - b.rank,
    );
  }
}

/** How many things are left. A stream counts for its gun too, which is not among the objects. */
function leftBy({ objects, streams }: Placement): number {
  return Object.values(objects).reduce((sum, count) => sum + count, 2 * streams.length);
}
