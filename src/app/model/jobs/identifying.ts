import type { CellsOfPeriod } from '../../core/analysis/cycle-measures';
import { examine } from '../../core/analysis/examine';
import { type Fact, factsOf } from '../../core/analysis/facts';
import { identify } from '../../core/analysis/identify';
import { isMeasurable } from '../../core/analysis/phases';
import { type AnalysisOptions, inSandbox } from '../../core/analysis/sandbox';
import { findSettling } from '../../core/analysis/settling';
import { hasRuleRange, usedTransitions } from '../../core/analysis/used-transitions';
import type { Verdict } from '../../core/analysis/verdict';
import type { Engine } from '../../core/engine/engine';
import { max } from '../../core/geometry';
import { boundsOf } from '../../core/pattern/pattern';
import { withoutMarks } from '../../core/marked';
import { PLANE } from '../../core/rules/surface';
import { OWN_GENERATIONS, type OwnPattern } from '../../core/search/explore';
import type { World } from '../../core/world';

export interface Identified {
  readonly verdict: Verdict;
  /** The earliest generation that was looked at. */
  readonly since: bigint;
  readonly facts: readonly Fact[];
  /** Only an oscillator has any. */
  readonly cellPeriods: readonly CellsOfPeriod[];
}

/** Enough for the period of anything that a small picture can show. */
const EXPLORING_EFFORT = 1 / 64;
const LONGEST_EXPLORED = 400n;

/** What has already died or settled is dated from `origin`, an earlier generation of it. */
export function identified(engine: Engine, world: World, origin: World | null, options: AnalysisOptions): Identified {
  const examination = examine(engine, world, options);
  const { verdict, cycle } = examination;
  const isOver = (verdict.kind === 'dies' || verdict.kind === 'settles') && verdict.generation === world.generation;
  const dated = isOver && origin && findSettling(engine, origin, world);
  return {
    verdict: dated ? { ...verdict, ...dated } : verdict,
    since: dated ? origin.generation : world.generation,
    facts: factsOf(engine, world, examination),
    cellPeriods: verdict.kind === 'oscillator' && cycle ? cycle.cellPeriods : [],
  };
}

/** The pattern for Explore rules to show and keep working. Null if there is none, or it is too large for a small picture. */
export function ownPatternOf(engine: Engine, marked: World): OwnPattern | null {
  const world = { ...withoutMarks(marked), surface: PLANE, generation: 0n };
  const bounds = boundsOf(world.pattern);
  if (!bounds || world.pattern.layers || max(bounds.width, bounds.height) > LONGEST_EXPLORED) return null;
  if (!isMeasurable(world, OWN_GENERATIONS)) return null;
  if (!hasRuleRange(world.rule)) return { pattern: world.pattern, bounds, used: 0n, period: null };
  const verdict = identify(engine, world, { effort: EXPLORING_EFFORT });
  const period = 'apgcode' in verdict && isMeasurable(world, verdict.period) ? verdict.period : null;
  const used = inSandbox(engine, world, {}, (sandbox) => usedTransitions(sandbox, world, period ?? OWN_GENERATIONS));
  return { pattern: world.pattern, bounds, used, period };
}
