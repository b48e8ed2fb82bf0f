/** A two-state rule of the 3×3 neighborhood. */
export interface Rule {
  /** The canonical spelling, without a suffix for edges: `B3/S23`. */
  readonly notation: string;
  /** The next state for each of the 512 neighborhoods, read row by row: NW is 256, the center 16 and SE 1. */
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

/** Bits of a table index: the cell itself, and its neighbors in each kind of neighborhood. */
export const CENTER = 0b000_010_000;
export const MOORE = 0b111_101_111;
export const HEXAGONAL = 0b110_101_011;
export const VON_NEUMANN = 0b010_101_010;

export const CONWAY: Rule = /* @__PURE__ */ ruleFromCounts({ birth: [3], survival: [2, 3] });

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function tableOf(aliveNext: (neighborhood: number) => boolean): Uint8Array {
  const table = new Uint8Array(512);
  for (let neighborhood = 0; neighborhood < 512; neighborhood++) table[neighborhood] = Number(aliveNext(neighborhood));
  return table;
}

export function ruleFromCounts({ birth, survival }: Counts): Rule {
  const digits = (counts: readonly number[]): string => [...new Set(counts)].sort().join('');
  return {
    notation: `B${digits(birth)}/S${digits(survival)}`,
    table: tableOf((cells) => (cells & CENTER ? survival : birth).includes(bitCount(cells & MOORE))),
  };
}

/** Conway's parameters as a rule: born with bmin..bmax neighbors, survives with smin..smax. */
export function ruleFromRanges({ bmin, bmax, smin, smax }: Ranges): Rule {
  return ruleFromCounts({ birth: range(bmin, bmax), survival: range(smin, smax) });
}

/** The rule as counts, or null if more matters to it than how many of the 8 neighbors live. */
export function countsOf(rule: Rule): Counts | null {
  const countsFor = (center: number): number[] => range(0, 8).filter((n) => rule.table[center | someNeighbors(n)]);
  const counts = { birth: countsFor(0), survival: countsFor(CENTER) };
  return sameRule(rule, ruleFromCounts(counts)) ? counts : null;
}

/** The rule as Conway's parameters, or null if its counts are not two unbroken ranges. */
export function rangesOf(rule: Rule): Ranges | null {
  const counts = countsOf(rule);
  if (!counts || !isRange(counts.birth) || !isRange(counts.survival)) return null;
  const { birth, survival } = counts;
  return { bmin: birth[0], bmax: Math.max(...birth), smin: survival[0], smax: Math.max(...survival) };
}

/** Whether two rules act alike, however they are spelled. */
export function sameRule(a: Rule, b: Rule): boolean {
  return a.table.every((next, neighborhood) => next === b.table[neighborhood]);
}

/** The table-index bits of the neighbors that count. A MAP rule tells its neighborhood by its length. */
export function neighborMask({ notation }: Rule): number {
  if (/^(B.*H|MAP.{22})$/.test(notation)) return HEXAGONAL;
  return /^(B.*V|MAP.{6})$/.test(notation) ? VON_NEUMANN : MOORE;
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

/** One neighborhood with that many live neighbors. */
function someNeighbors(count: number): number {
  return ((1 << (count > 4 ? count + 1 : count)) - 1) & MOORE;
}
