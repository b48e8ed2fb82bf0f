import type { Engine } from '../engine/engine';
import { evolved } from '../engine/evolve';
import { type Rect, max } from '../geometry';
import { headingOf } from '../lane';
import { withoutMarks } from '../marked';
import { brief, grouped } from '../numbers';
import { type Pattern, boundsOf, populationOf, samePattern, translated } from '../pattern/pattern';
import { type Transform, transformed } from '../pattern/transform';
import { parseBirthSurvival } from '../rules/birth-survival';
import { CONWAY } from '../rules/rule';
import type { World } from '../world';
import { type CycleMeasures, measureCycle } from './cycle-measures';
import { speedOf } from './describe';
import type { Examination } from './examine';
import { isMeasurable } from './phases';
import { inSandbox } from './sandbox';
import type { Periodic } from './verdict';

export interface Fact {
  readonly label: string;
  readonly value: string;
}

/** By label. Those that are undefined are left out. */
type Facts = Record<string, string | undefined>;

const TURN: Transform[] = ['rotate-right'];
const HALF_TURN: Transform[] = ['flip-horizontal', 'flip-vertical'];
const MIRRORS: Transform[][] = [['flip-horizontal'], ['flip-vertical']];
const DIAGONALS: Transform[][] = MIRRORS.map((mirror) => [...TURN, ...mirror]);

/** The table that goes with a verdict. Whatever ends in a cycle, spaceships aside, is measured over that cycle. */
export function factsOf(engine: Engine, marked: World, examination: Examination): Fact[] {
  const facts = factsByLabel(engine, withoutMarks(marked), examination);
  return Object.entries(facts).flatMap(([label, value]) => (value === undefined ? [] : { label, value }));
}

function factsByLabel(engine: Engine, world: World, { verdict, cycle }: Examination): Facts {
  if ('apgcode' in verdict) return periodicFacts(engine, world, verdict, cycle);
  if (verdict.kind === 'settles' && verdict.into?.period && verdict.into.spaceships === 0) {
    const pattern = evolved(engine, world, max(0n, verdict.generation - world.generation));
    return finalFacts(engine, { ...world, pattern, generation: verdict.generation }, verdict.into.period);
  }
  const period = verdict.kind === 'gun' ? verdict.period : 'into' in verdict && verdict.into?.period;
  return {
    [verdict.kind === 'gun' ? 'Period' : 'Final period']: period ? grouped(period) : undefined,
    'Bounding box now': sizeOf(boundsOf(world.pattern)),
    'Population now': brief(populationOf(world.pattern)),
    Symmetry: symmetryOf(world),
  };
}

function periodicFacts(engine: Engine, world: World, verdict: Periodic, cycle?: CycleMeasures): Facts {
  const { kind, period, mod, minRule, maxRule, apgcode } = verdict;
  const isShip = kind === 'spaceship';
  const symmetry = symmetryOf(world);
  const glides =
    isShip && symmetry === 'none' && 2 * (mod ?? 0) === period && isMirroredAfter(engine, world, period / 2);
  return {
    Period: grouped(period),
    Mod: mod && kind !== 'still-life' ? grouped(mod) : undefined,
    Speed: isShip ? `${speedOf(verdict)}, ${headingOf(verdict)}` : 'stationary',
    ...(cycle && cycleFacts(cycle, isShip)),
    'Strict volatility': kind === 'oscillator' ? verdict.strictVolatility?.toFixed(2) : undefined,
    Symmetry: glides ? 'glide reflection' : symmetry,
    'Least rule': minRule,
    'Greatest rule': maxRule,
    'Under Conway’s rule': minRule && maxRule && (includesConway(minRule, maxRule) ? 'the same' : 'not the same'),
    apgcode,
  };
}

function finalFacts(engine: Engine, settled: World, period: bigint): Facts {
  const motion = { period: Number(period), dx: 0, dy: 0 };
  const cycle =
    isMeasurable(settled, motion.period) &&
    inSandbox(engine, settled, {}, (sandbox) => measureCycle(sandbox, settled, motion));
  return { 'Final period': grouped(period), ...(cycle && cycleFacts(cycle, false)), Symmetry: symmetryOf(settled) };
}

function cycleFacts(
  { measures, width, height, leastPopulation, greatestPopulation }: CycleMeasures,
  isShip: boolean,
): Facts {
  return {
    'Bounding box': sizeOf({ width: BigInt(width), height: BigInt(height) }),
    'Least population': grouped(leastPopulation),
    'Greatest population': grouped(greatestPopulation),
    Heat: String(Number(measures.heat.toFixed(2))),
    Volatility: isShip ? undefined : measures.volatility.toFixed(2),
  };
}

function includesConway(minRule: string, maxRule: string): boolean {
  const [least, greatest] = [minRule, maxRule].map((notation) => parseBirthSurvival(notation)!.table);
  return CONWAY.table.every((next, cells) => least[cells] <= next && next <= greatest[cells]);
}

function isMirroredAfter(engine: Engine, world: World, generations: number): boolean {
  const later = evolved(engine, world, BigInt(generations));
  return [...MIRRORS, ...DIAGONALS].some((steps) => isImage(world.pattern, steps, later));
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

function sizeOf(rect: Pick<Rect, 'width' | 'height'> | null): string | undefined {
  return rect ? `${brief(rect.width)}×${brief(rect.height)}` : undefined;
}
