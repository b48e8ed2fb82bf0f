// Finding a still life, an oscillator or a spaceship to order.
import { canonicalForm, movedOn } from '../algebra';
import { wrapped } from '../editing/placement';
import type { Engine } from '../engine/engine';
import { evolved } from '../engine/evolve';
import { cropped, isEmpty, type Pattern, populationOf, samePattern, without } from '../pattern/pattern';
import { type Answer, type Filter, firstAnswer, type TimeLimit } from './answers';
import { type Order, worldOfFind } from './order';
import { periodicProblem, repeatsToRuleOut } from './periodic-problem';
import { smallerAnswer } from './smaller';

/** `earlier` are finds of which it may be no copy: moved, turned, mirrored or in another phase. */
export function find(engine: Engine, order: Order, limit: TimeLimit, earlier: readonly Pattern[] = []): Answer {
  const answer = firstAnswer(periodicProblem(order), limit, noCopyOf(engine, order, earlier));
  if (answer.found) checkFind(engine, order, answer.pattern);
  return answer;
}

/** One with fewer cells, or else the same. */
export function smallerFind(
  engine: Engine,
  order: Order,
  known: Pattern,
  work: number,
  earlier: readonly Pattern[] = [],
): Pattern {
  if (order.population !== undefined) return known;
  const pattern = smallerAnswer(periodicProblem(order), known, work, noCopyOf(engine, order, earlier));
  checkFind(engine, order, pattern);
  return pattern;
}

function noCopyOf(engine: Engine, order: Order, earlier: readonly Pattern[]): Filter {
  const formOf = (pattern: Pattern): string => canonicalForm(worldOfFind(order, pattern));
  const forms = new Set(earlier.flatMap((pattern) => phasesOf(engine, order, pattern).map(formOf)));
  return (pattern) => forms.size === 0 || !forms.has(formOf(pattern));
}

/** Generations 0 to the period. */
function phasesOf(engine: Engine, order: Order, first: Pattern): Pattern[] {
  const phases = [first];
  while (phases.length <= order.period) phases.push(evolved(engine, worldOfFind(order, phases.at(-1)!), 1n));
  return phases;
}

function checkFind(engine: Engine, order: Order, pattern: Pattern): void {
  const { surface, box, given, period, move, population } = order;
  const phases = phasesOf(engine, order, pattern);
  const repeatsIn = (parts: number): boolean => {
    const moved = movedOn(worldOfFind(order, pattern), BigInt(move.x / parts), BigInt(move.y / parts));
    const arrived = wrapped(moved, surface);
    return populationOf(arrived) === populationOf(pattern) && samePattern(phases[period / parts], arrived);
  };
  const hasPeriod = repeatsIn(1) && !repeatsToRuleOut(order).some(repeatsIn);
  const staysInBox = phases.slice(0, period).every((phase) => samePattern(phase, cropped(phase, box)));
  const hasGiven = !isEmpty(pattern) && isEmpty(without(given, pattern));
  const hasPopulation = population === undefined || populationOf(pattern) === BigInt(population);
  if (!(hasPeriod && staysInBox && hasGiven && hasPopulation)) throw new Error('The solver’s answer failed its check.');
}
