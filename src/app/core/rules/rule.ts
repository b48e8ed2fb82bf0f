import { MAX_STATES } from '../limits';
import { Refusal } from '../refusal';

export type Neighborhood = 'moore' | 'hexagonal' | 'von-neumann';

export type Rule = TwoStateRule | GenerationsRule | HistoryRule | RangeRule | TreeRule;

/** What every rule has. Rules are plain data, so they cross threads as they are. */
interface RuleOf<Kind, Neighbors> {
  readonly kind: Kind;
  /** The canonical spelling, without a suffix for edges: `B3/S23`. */
  readonly notation: string;
  /** Equal for rules of one kind that act alike, however they are spelled. */
  readonly key: string;
  /** How many there are. State 0 is an empty cell. */
  readonly states: number;
  readonly neighborhood: Neighbors;
  /** How far the neighborhood reaches. */
  readonly range: number;
}

/** A two-state rule of the 3×3 neighborhood. */
export interface TwoStateRule extends RuleOf<'two-state', Neighborhood> {
  /** The next state for each of the 512 states of the 3×3 cells, read row by row: NW is 256, the center 16 and SE 1. */
  readonly table: Uint8Array;
}

/** State 1 lives by the base rule. A cell that dies goes through the other states, in which it counts as no neighbor. */
export interface GenerationsRule extends RuleOf<'generations', Neighborhood> {
  readonly base: TwoStateRule;
}

/** A History or a Super rule. The odd states live by the base rule, and the states keep marks. */
export interface HistoryRule extends RuleOf<'history', Neighborhood> {
  readonly base: TwoStateRule;
}

export type CountSpan = readonly [least: number, most: number];

/** Larger than Life. States past 1 are dying ones, as in Generations. */
export interface RangeRule extends RuleOf<'range', 'moore' | 'von-neumann' | 'circular'> {
  readonly birth: readonly CountSpan[];
  readonly survival: readonly CountSpan[];
  readonly countsItself: boolean;
}

/** A rule from a .rule file, whose name is its notation. */
export interface TreeRule extends RuleOf<'tree', Neighborhood | 'one-dimensional'> {
  readonly source: string;
  /** Whether the program has the source, so that it need not go along with a pattern. */
  readonly isBuiltIn?: boolean;
  /** The number of the source's first line in the file that it came from. */
  readonly firstLine: number;
  /** Red, green and blue, for the states that the file gives a color. */
  readonly colors: Readonly<Partial<Record<number, readonly number[]>>>;
  readonly names: Readonly<Partial<Record<number, string>>>;
}

/** The numbers of live neighbors with which a cell is born, and survives. */
export interface Counts {
  readonly birth: readonly number[];
  readonly survival: readonly number[];
}

export interface Ranges {
  readonly bmin: number;
  readonly bmax: number;
  readonly smin: number;
  readonly smax: number;
}

/** Bits of a table index: the cell itself, and its neighbors in each neighborhood. */
export const CENTER = 0b000_010_000;
export const MASKS: Record<Neighborhood, number> = {
  moore: 0b111_101_111,
  hexagonal: 0b110_101_011,
  'von-neumann': 0b010_101_010,
};

export const CONWAY: TwoStateRule = /* @__PURE__ */ ruleFromCounts({ birth: [3], survival: [2, 3] });

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** `aliveNext` is asked about each table index. */
export function ruleFrom(
  notation: string,
  neighborhood: Neighborhood,
  aliveNext: (cells: number) => boolean,
): TwoStateRule {
  const table = new Uint8Array(512).map((_, cells) => Number(aliveNext(cells)));
  return { kind: 'two-state', notation, key: table.join(''), states: 2, neighborhood, range: 1, table };
}

export function ruleFromCounts({ birth, survival }: Counts): TwoStateRule {
  const digits = (counts: readonly number[]): string => [...new Set(counts)].sort().join('');
  return ruleFrom(`B${digits(birth)}/S${digits(survival)}`, 'moore', (cells) =>
    (cells & CENTER ? survival : birth).includes(bitCount(cells & MASKS.moore)),
  );
}

/** The rule as counts, or null if more matters to it than how many of the neighborhood's cells live. */
export function countsOf({ table }: TwoStateRule, neighborhood: Neighborhood = 'moore'): Counts | null {
  const outcomes: number[][] = [[], []];
  const consistent = table.every(
    (next, cells) => next === (outcomes[cells & CENTER ? 1 : 0][bitCount(cells & MASKS[neighborhood])] ??= next),
  );
  const [birth, survival] = outcomes.map((known) => known.flatMap((next, count) => (next ? [count] : [])));
  return consistent ? { birth, survival } : null;
}

/** The rule as Conway's parameters, or null if its counts are not two unbroken ranges. */
export function rangesOf(rule: TwoStateRule): Ranges | null {
  const counts = countsOf(rule);
  if (!counts || !isRange(counts.birth) || !isRange(counts.survival)) return null;
  const { birth, survival } = counts;
  return { bmin: birth[0], bmax: Math.max(...birth), smin: survival[0], smax: Math.max(...survival) };
}

export function sameRule(a: Rule, b: Rule): boolean {
  return a.key === b.key;
}

/** The table-index bits of the neighbors that count. */
export function neighborMask(rule: TwoStateRule): number {
  return MASKS[rule.neighborhood];
}

/** The rule, for work that knows no other kind. `work` starts a sentence. */
export function twoStateRule(rule: Rule, work: string): TwoStateRule {
  if (rule.kind === 'two-state') return rule;
  throw new Refusal(`${work} is for rules of two states and the 3×3 neighborhood, and ${rule.notation} is not one.`);
}

/** The sentence that refuses a cell in a state that the rule does not have. */
export function lacksState({ notation, states }: Rule, state: number): string {
  return `A cell has state ${state}, but ${notation} has only ${states === 2 ? 'two states' : `states 0 to ${states - 1}`}.`;
}

export function checkStates(states: number, rule: string): void {
  if (states < 2 || states > MAX_STATES) throw new Refusal(`The rule ${rule} must have 2 to ${MAX_STATES} states.`);
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function isRange(counts: readonly number[]): boolean {
  return counts.length > 0 && counts.every((count, index) => count === counts[0] + index);
}
