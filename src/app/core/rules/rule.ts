export type Neighborhood = 'moore' | 'hexagonal' | 'von-neumann';

/** A two-state rule of the 3×3 neighborhood. */
export interface Rule {
  /** The canonical spelling, without a suffix for edges: `B3/S23`. */
  readonly notation: string;
  readonly neighborhood: Neighborhood;
  /** Equal for rules that act alike, however they are spelled. */
  readonly key: string;
  /** The next state for each of the 512 states of the 3×3 cells, read row by row: NW is 256, the center 16 and SE 1. */
  readonly table: Uint8Array;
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

export const CONWAY: Rule = /* @__PURE__ */ ruleFromCounts({ birth: [3], survival: [2, 3] });

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** `aliveNext` is asked about each table index. */
export function ruleFrom(notation: string, neighborhood: Neighborhood, aliveNext: (cells: number) => boolean): Rule {
  const table = new Uint8Array(512).map((_, cells) => Number(aliveNext(cells)));
  return { notation, neighborhood, key: table.join(''), table };
}

export function ruleFromCounts({ birth, survival }: Counts): Rule {
  const digits = (counts: readonly number[]): string => [...new Set(counts)].sort().join('');
  return ruleFrom(`B${digits(birth)}/S${digits(survival)}`, 'moore', (cells) =>
    (cells & CENTER ? survival : birth).includes(bitCount(cells & MASKS.moore)),
  );
}

/** The rule as counts, or null if more matters to it than how many of the neighborhood's cells live. */
export function countsOf({ table }: Rule, neighborhood: Neighborhood = 'moore'): Counts | null {
  const outcomes: number[][] = [[], []];
  const consistent = table.every(
    (next, cells) => next === (outcomes[cells & CENTER ? 1 : 0][bitCount(cells & MASKS[neighborhood])] ??= next),
  );
  const [birth, survival] = outcomes.map((known) => known.flatMap((next, count) => (next ? [count] : [])));
  return consistent ? { birth, survival } : null;
}

/** The rule as Conway's parameters, or null if its counts are not two unbroken ranges. */
export function rangesOf(rule: Rule): Ranges | null {
  const counts = countsOf(rule);
  if (!counts || !isRange(counts.birth) || !isRange(counts.survival)) return null;
  const { birth, survival } = counts;
  return { bmin: birth[0], bmax: Math.max(...birth), smin: survival[0], smax: Math.max(...survival) };
}

export function sameRule(a: Rule, b: Rule): boolean {
  return a.key === b.key;
}

/** The table-index bits of the neighbors that count. */
export function neighborMask(rule: Rule): number {
  return MASKS[rule.neighborhood];
}

/** Whether the rule has B0, which would fill the infinite plane in one step. */
export function bornFromNothing(rule: Rule): boolean {
  return rule.table[0] === 1;
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function isRange(counts: readonly number[]): boolean {
  return counts.length > 0 && counts.every((count, index) => count === counts[0] + index);
}
