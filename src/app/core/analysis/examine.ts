import type { Engine } from '../engine/engine';
import { withoutMarks } from '../marked';

import { rangeAround } from '../rules/transitions';
import type { World } from '../world';
import { type CycleMeasures, measureCycle } from './cycle-measures';

import { identify } from './identify';
import { isMeasurable } from './phases';
import { type AnalysisOptions, inSandbox } from './sandbox';
import { hasRuleRange, usedTransitions } from './used-transitions';
import type { Verdict } from './verdict';

/** A verdict, and all that was measured of a periodic pattern. */
export interface Examination {
  readonly verdict: Verdict;
  readonly cycle?: CycleMeasures;
}

/** `identify`, and then a periodic pattern's measures and its range of rules, which take a look at every cell. */
export function examine(engine: Engine, marked: World, options: AnalysisOptions = {}): Examination {
  const world = withoutMarks(marked);
  const { rule } = world;
  const verdict = identify(engine, world, options);
  if (!('apgcode' in verdict) || !isMeasurable(world, verdict.period)) return { verdict };
  return inSandbox(engine, world, {}, (sandbox) => {
    const cycle = measureCycle(sandbox, world, verdict);
    const range = hasRuleRange(rule) && rangeAround(rule, usedTransitions(sandbox, world, verdict.period));
    return { verdict: { ...verdict, ...cycle.measures, ...range }, cycle };
  });
}
