import type { Engine } from '../engine/engine';
import { evolved } from '../engine/evolve';
import { type Rect, around, max, min } from '../geometry';
import { headingOf } from '../lane';
import { withoutMarks } from '../marked';
import { brief, grouped } from '../numbers';
import { type Pattern, boundsOf, merged, populationOf, samePattern, translated, without } from '../pattern/pattern';
import { type Transform, transformed } from '../pattern/transform';
import { hasManyStates } from '../rules/families';
import type { World } from '../world';
import { speedOf } from './describe';
import { type Sandbox, inSandbox } from './sandbox';
import type { Verdict } from './verdict';

export interface Fact {
  readonly label: string;
  readonly value: string;
}

/** Going through a period costs about its length times the population, and is left out past this. */
const MOST_WORK = 5_000_000n;
const STEP_WORK = 200n;

const TURN: Transform[] = ['rotate-right'];
const HALF_TURN: Transform[] = ['flip-horizontal', 'flip-vertical'];
const MIRRORS: Transform[][] = [['flip-horizontal'], ['flip-vertical']];
const DIAGONALS: Transform[][] = MIRRORS.map((mirror) => [...TURN, ...mirror]);

/** The table that goes with a verdict. Whatever ends in a cycle, spaceships aside, is measured over that cycle. */
export function factsOf(engine: Engine, marked: World, verdict: Verdict): Fact[] {
  const world = withoutMarks(marked);
  const facts: Record<string, string | undefined> = {};
  if ('apgcode' in verdict) {
    const isShip = verdict.kind === 'spaceship';
    facts['Period'] = grouped(verdict.period);
    facts['Speed'] = isShip ? `${speedOf(verdict)}, ${headingOf(verdict)}` : 'stationary';
    Object.assign(facts, cycleFacts(engine, world, BigInt(verdict.period), isShip), { apgcode: verdict.apgcode });
  } else if (verdict.kind === 'settles' && verdict.into?.period && verdict.into.spaceships === 0) {
    const pattern = evolved(engine, world, max(0n, verdict.generation - world.generation));
    facts['Final period'] = grouped(verdict.into.period);
    Object.assign(
      facts,
      cycleFacts(engine, { ...world, pattern, generation: verdict.generation }, verdict.into.period, false),
    );
  } else {
    const period = verdict.kind === 'gun' ? verdict.period : 'into' in verdict && verdict.into?.period;
    facts[verdict.kind === 'gun' ? 'Period' : 'Final period'] = period ? grouped(period) : undefined;
    facts['Bounding box now'] = sizeOf(boundsOf(world.pattern));
    facts['Population now'] = brief(populationOf(world.pattern));
    facts['Symmetry'] = symmetryOf(world);
  }
  return Object.entries(facts).flatMap(([label, value]) => (value === undefined ? [] : { label, value }));
}

function cycleFacts(engine: Engine, world: World, period: bigint, isShip: boolean): Record<string, string | undefined> {
  if (period * (populationOf(world.pattern) + STEP_WORK) > MOST_WORK) return { Symmetry: symmetryOf(world) };
  const { least, most, changes, ever, always, largest, halfway } = inSandbox(engine, world, {}, (sandbox) =>
    measured(sandbox, world, Number(period)),
  );
  const [involved, steady] = [ever, always].map((cells) => Number(populationOf(cells)));
  const glides =
    isShip && halfway && [...MIRRORS, ...DIAGONALS].some((steps) => isImage(world.pattern, steps, halfway));
  const symmetry = symmetryOf(world);
  const hasTwoStates = !hasManyStates(world.rule);
  return {
    'Bounding box': sizeOf(isShip ? largest : boundsOf(ever)),
    'Least population': grouped(least),
    'Greatest population': grouped(most),
    Heat: hasTwoStates ? String(Number((Number(changes) / Number(period)).toFixed(2))) : undefined,
    Volatility: isShip || involved === 0 || !hasTwoStates ? undefined : (1 - steady / involved).toFixed(2),
    Symmetry: glides && symmetry === 'none' ? 'glide reflection' : symmetry,
  };
}

interface Cycle {
  least: bigint;
  most: bigint;
  /** Births and deaths. */
  changes: bigint;
  /** The cells that live in any phase, and those that live in all. */
  ever: Pattern;
  always: Pattern;
  /** As wide as the widest phase and as high as the highest. */
  largest: Rect | null;
  halfway?: Pattern;
}

function measured(sandbox: Sandbox, { pattern, surface, generation }: World, period: number): Cycle {
  const first = populationOf(pattern);
  const cycle: Cycle = { least: first, most: first, changes: 0n, ever: pattern, always: pattern, largest: null };
  let before = pattern;
  for (const universe of sandbox.steps(pattern, period, surface, generation)) {
    const now = universe.extract();
    const population = universe.population();
    const bounds = universe.bounds();
    cycle.least = min(cycle.least, population);
    cycle.most = max(cycle.most, population);
    cycle.changes += populationOf(without(now, before)) + populationOf(without(before, now));
    cycle.ever = merged(cycle.ever, now);
    cycle.always = without(cycle.always, without(cycle.always, now));
    cycle.largest = around(cycle.largest, bounds && { ...bounds, x: 0n, y: 0n });
    if (2n * (universe.generation - generation) === BigInt(period)) cycle.halfway = now;
    before = now;
  }
  return cycle;
}

/** With the group's usual name. The square's symmetries mean nothing among hexagons. */
function symmetryOf({ pattern, rule }: World): string | undefined {
  if (rule.neighborhood === 'hexagonal' || !boundsOf(pattern)) return undefined;
  const keeps = (steps: Transform[]): boolean => isImage(pattern, steps, pattern);
  const [straight, diagonal] = [MIRRORS, DIAGONALS].map((kind) => kind.filter(keeps).length);
  const slant = diagonal > 0 ? 'diagonal ' : '';
  if (straight + diagonal === 4) return 'four mirror lines (D8)';
  if (straight + diagonal === 2) return `two ${slant}mirror lines (D4)`;
  if (straight + diagonal === 1) return `one ${slant}mirror line (D2)`;
  if (keeps(TURN)) return 'quarter turn (C4)';
  return keeps(HALF_TURN) ? 'half turn (C2)' : 'none';
}

/** Whether a pattern, turned or mirrored, is the other one, wherever that lies. */
function isImage(pattern: Pattern, steps: Transform[], other: Pattern): boolean {
  const image = steps.reduce((cells, step) => transformed(cells, step), pattern);
  const from = boundsOf(image);
  const to = boundsOf(other);
  return !!from && !!to && samePattern(translated(image, to.x - from.x, to.y - from.y), other);
}

function sizeOf(rect: Rect | null): string | undefined {
  return rect ? `${brief(rect.width)}×${brief(rect.height)}` : undefined;
}
