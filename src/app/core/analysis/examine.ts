import type { Engine } from '../engine/engine';
import { withoutMarks } from '../marked';
import { hasLiveBackground } from '../rules/rule-on-surface';
import { isGrid } from '../rules/surface';
import { rangeAround } from '../rules/transitions';
import type { World } from '../world';
import { type CycleMeasures, measureCycle } from './cycle-measures';
import { growthOf } from './growth';
import { identify } from './identify';
import { isMeasurable } from './phases';
import { type AnalysisOptions, inSandbox, type Sandbox } from './sandbox';
import { hasRuleRange, usedTransitions } from './used-transitions';
import type { Periodic, Verdict } from './verdict';

/** A verdict, and all that was measured of a periodic pattern. */
export interface Examination {
  readonly verdict: Verdict;
  readonly cycle?: CycleMeasures;
}

/** `identify`, and then what takes further work: a periodic pattern's measures and rules, or an unknown one's growth. */
export function examine(engine: Engine, marked: World, options: AnalysisOptions = {}): Examination {
  const world = withoutMarks(marked);
  const verdict = identify(engine, world, options);
  return inSandbox(engine, world, {}, (sandbox) => {
    if ('apgcode' in verdict) return examinePeriodic(sandbox, world, verdict);
    if (verdict.kind !== 'unknown' || isGrid(world.surface) || hasLiveBackground(world.rule, world.surface))
      return { verdict };
    const growth = growthOf(sandbox, world.pattern, verdict.generation - world.generation);
    return { verdict: growth ? { ...verdict, growth } : verdict };
  });
}

function examinePeriodic(sandbox: Sandbox, world: World, verdict: Periodic): Examination {
  if (!isMeasurable(world, verdict.period)) return { verdict };
  const { rule } = world;
  const cycle = measureCycle(sandbox, world, verdict);
  const range = hasRuleRange(rule) && rangeAround(rule, usedTransitions(sandbox, world, verdict.period));
  return { verdict: { ...verdict, ...cycle.measures, ...range }, cycle };
}
