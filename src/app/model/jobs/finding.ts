import { identify } from '../../core/analysis/identify';
import type { Engine } from '../../core/engine/engine';
import type { Pattern } from '../../core/pattern/pattern';
import { PLANE } from '../../core/rules/surface';
import type { TimeLimit } from '../../core/solving/answers';
import { find, smallerFind } from '../../core/solving/find';
import { type Order, worldOfFind } from '../../core/solving/order';
import { SHRINKING_WORK } from '../../core/solving/smaller';

export interface Find {
  readonly pattern: Pattern;
  /** By which it may have a name. */
  readonly apgcode?: string;
}

/** False if there is none, and null if the time ran out. */
export function firstFind(
  engine: Engine,
  order: Order,
  limit: TimeLimit,
  earlier: readonly Pattern[],
): Find | false | null {
  const answer = find(engine, order, limit, earlier);
  return answer.found ? withCode(engine, order, answer.pattern) : answer.found;
}

export function betterFind(engine: Engine, order: Order, known: Pattern, earlier: readonly Pattern[]): Find {
  return withCode(engine, order, smallerFind(engine, order, known, SHRINKING_WORK.watched, earlier));
}

/** What leans on a grid's edges may do anything on the plane, so that is not followed far. */
function withCode(engine: Engine, order: Order, pattern: Pattern): Find {
  const verdict = identify(engine, { ...worldOfFind(order, pattern), surface: PLANE }, { effort: 1 / 64 });
  return { pattern, apgcode: 'apgcode' in verdict ? verdict.apgcode : undefined };
}
