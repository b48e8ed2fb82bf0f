// Makes a challenge of the pattern on screen.
import { census } from '../analysis/census';
import type { NameOf } from '../analysis/describe';
import type { Engine } from '../engine/engine';
import { PLAIN } from '../exhibit';
import type { Rect } from '../geometry';
import { cropped, EMPTY_PATTERN, type Pattern, without } from '../pattern/pattern';
import { NO_INFO, type World } from '../world';
import type { Challenge, Goal } from './challenge';
import { describeGoal } from './wording';

/** What the author has filled in. */
export interface Draft {
  readonly title: string;
  /** If it is empty, the goal is put in words. */
  readonly sentence: string;
  readonly hint: string;
  readonly budget: number;
  /** A target and the objects to leave come from the pattern. */
  readonly goal:
    Exclude<Goal, { kind: 'become' | 'leave' }> | { kind: 'become'; generation: number } | { kind: 'leave' };
  /** Whether the cells in the area are given too. Otherwise they are the author's first attempt. */
  readonly locksArea: boolean;
}

export function challengeFrom(
  engine: Engine,
  world: World,
  area: Rect,
  draft: Draft,
  nameOf: NameOf,
): { challenge: Challenge; attempt: Pattern } {
  const { title, sentence, hint, budget, locksArea } = draft;
  const attempt = locksArea ? EMPTY_PATTERN : cropped(world.pattern, area);
  const goal = goalOf(engine, world, draft);
  const given = {
    ...world,
    generation: 0n,
    pattern: without(world.pattern, attempt),
    info: { ...NO_INFO, name: title },
  };
  const caption = sentence || describeGoal(goal, nameOf);
  return { challenge: { ...PLAIN, world: given, caption, terms: { area, budget, goal, hint } }, attempt };
}

function goalOf(engine: Engine, world: World, { goal }: Draft): Goal {
  if (goal.kind === 'become') return { ...goal, target: world.pattern };
  if (goal.kind !== 'leave') return goal;
  return {
    ...goal,
    objects: Object.fromEntries(census(engine, world).objects.map(({ apgcode, count }) => [apgcode, count])),
  };
}
