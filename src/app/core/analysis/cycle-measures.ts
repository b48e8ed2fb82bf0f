// What one period of a pattern shows: its mod, its heat, and the period of each cell.
import type { Cell } from '../geometry';
import { type Pattern, translated } from '../pattern/pattern';
import { HEXAGON_SYMMETRIES, SQUARE_SYMMETRIES, type Symmetry } from '../rules/symmetries';
import type { World } from '../world';
import { atOrigin, type Box, boxOf, groupBy, patternFrom } from './cells';
import { isMoving } from './part';
import { cellOf, cornerOf, type Phase, phasesFrom } from './phases';
import type { Motion } from './recurrence';
import type { Sandbox } from './sandbox';
import type { Measures } from './verdict';

/** The cells of an oscillator that have one least period. */
export interface CellsOfPeriod {
  readonly period: number;
  readonly count: number;
  readonly cells: Pattern;
}

export interface CycleMeasures {
  readonly measures: Measures;
  readonly leastPopulation: number;
  readonly greatestPopulation: number;
  /** Around all phases, or for a spaceship as wide as its widest phase and as high as its highest. */
  readonly width: number;
  readonly height: number;
  /** From the shortest period up. A spaceship has none. */
  readonly cellPeriods: readonly CellsOfPeriod[];
}

/** For each cell that is ever other than empty: the generations in which it changes, each followed by its new state. */
type Changes = Map<number, number[]>;

/** The world must be measurable over the period. */
export function measureCycle(sandbox: Sandbox, world: World, motion: Motion): CycleMeasures {
  const { period } = motion;
  const changes: Changes = new Map();
  const populations = new Set<number>();
  const boxes: Box[] = [];
  const phases = phasesFrom(sandbox, world, period + 1);
  const first: Phase = phases.next().value;
  const isCopy = copyTest(first, world.rule.neighborhood === 'hexagonal' ? HEXAGON_SYMMETRIES : SQUARE_SYMMETRIES);
  for (const key of first.keys()) changes.set(key, []);
  let mod = period;
  let changeCount = 0;
  let before = first;
  let time = 0;
  for (const now of phases) {
    changeCount += noteChanges(changes, before, now, ++time);
    populations.add(now.size);
    if (time < mod && isCopy(now)) mod = time;
    if (now.size > 0) boxes.push(boxOf([...now.keys()].map(cellOf)));
    before = now;
  }

  const cellPeriods = isMoving(motion) ? [] : cellPeriodsOf(changes, period, world);
  const shareOf = (has: (cells: CellsOfPeriod) => boolean): number =>
    isMoving(motion)
      ? 1
      : cellPeriods.filter(has).reduce((sum, { count }) => sum + count, 0) / Math.max(1, changes.size);
  const volatility = shareOf((cells) => cells.period > 1);
  const strictVolatility = shareOf((cells) => cells.period > 1 && cells.period === period);
  return {
    measures: { mod, heat: changeCount / period, volatility, strictVolatility },
    leastPopulation: Math.min(...populations),
    greatestPopulation: Math.max(...populations),
    ...largestOf(isMoving(motion) ? boxes : [boxOf([...changes.keys()].map(cellOf))]),
    cellPeriods,
  };
}

/** Says how many cells have changed. */
function noteChanges(changes: Changes, before: Phase, now: Phase, time: number): number {
  let count = 0;
  const note = (key: number, state: number): void => {
    if (!changes.has(key)) changes.set(key, []);
    changes.get(key)!.push(time, state);
    count++;
  };
  for (const [key, state] of now) if (before.get(key) !== state) note(key, state);
  for (const key of before.keys()) if (!now.has(key)) note(key, 0);
  return count;
}

function cellPeriodsOf(changes: Changes, period: number, world: World): CellsOfPeriod[] {
  const { x, y } = cornerOf(world);
  const cells = [...changes].map(([key, history]) => ({ ...cellOf(key), period: leastPeriodOf(history, period) }));
  return groupBy(cells, (cell) => cell.period)
    .map((alike) => ({ period: alike[0].period, count: alike.length, cells: translated(patternFrom(alike), x, y) }))
    .sort((a, b) => a.period - b.period);
}

/** The least shift in time that takes each of a cell's changes to a like one. */
function leastPeriodOf(history: readonly number[], period: number): number {
  const count = history.length / 2;
  for (let perRepeat = 1; perRepeat < count; perRepeat++) {
    const shift = (period * perRepeat) / count;
    if (count % perRepeat !== 0 || !Number.isInteger(shift)) continue;
    const repeats = (value: number, at: number): boolean =>
      at < 2 * perRepeat || value === history[at - 2 * perRepeat] + (at % 2 === 0 ? shift : 0);
    if (history.every(repeats)) return shift;
  }
  return count === 0 ? 1 : period;
}

/** Tells whether a phase is the first one, turned, mirrored or moved. */
function copyTest(first: Phase, symmetries: readonly Symmetry[]): (phase: Phase) => boolean {
  const spell = (phase: Phase, symmetry: Symmetry): string => {
    const states = [...phase.values()];
    const cells: Cell[] = atOrigin([...phase.keys()].map((key) => symmetry(cellOf(key))));
    return cells
      .map(({ x, y }, index) => `${x},${y},${states[index]}`)
      .sort()
      .join(' ');
  };
  let images: Set<string> | undefined;
  return (phase) =>
    phase.size === first.size &&
    (images ??= new Set(symmetries.map((symmetry) => spell(first, symmetry)))).has(spell(phase, (cell) => cell));
}

function largestOf(boxes: readonly Box[]): { width: number; height: number } {
  return {
    width: boxes.reduce((most, { left, right }) => Math.max(most, right - left + 1), 0),
    height: boxes.reduce((most, { top, bottom }) => Math.max(most, bottom - top + 1), 0),
  };
}
