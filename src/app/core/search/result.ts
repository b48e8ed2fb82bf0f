import { counted, grouped } from '../numbers';
import { groupBy } from '../analysis/cells';
import { describeGrowth } from '../analysis/describe';
import type { Growth } from '../analysis/verdict';
import { Refusal } from '../refusal';

/** What makes the soups, and runs them. */
export interface SearchSettings {
  /** In its canonical spelling. */
  readonly rule: string;
  /** As `parseSoupKind` gives it. */
  readonly symmetry: string;
  readonly seed: string;
}

/** Soup numbers. */
export type SoupRange = readonly [from: number, count: number];

export interface Lifespan {
  readonly soup: number;
  readonly generation: number;
}

/** The unsettled soups that grow at one steady pace. */
export interface GrowingSoups extends Growth {
  readonly soups: readonly number[];
}

/** What some soups left. It is plain data, and the same however the work was divided. */
export interface SearchResult extends SearchSettings {
  /** In order, and none next to another. */
  readonly ranges: readonly SoupRange[];
  readonly soups: number;
  /** How many there were of each apgcode, the commonest first. */
  readonly objects: Readonly<Record<string, number>>;
  /** The first soups that left each. */
  readonly samples: Readonly<Record<string, readonly number[]>>;
  readonly longest: readonly Lifespan[];
  readonly unsettled: readonly number[];
  /** By period, and then by cells. */
  readonly growing: readonly GrowingSoups[];
  /** How many of the unsettled soups passed the bound on cells. */
  readonly exploded: number;
  readonly seconds: number;
}

/** How many samples of an object are kept, and how many of the longest-lived soups. */
export const KEPT = 10;
/** Soups are numbered below this. */
export const MAX_SOUPS = 10 ** 15;

export function emptyResult({ rule, symmetry, seed }: SearchSettings): SearchResult {
  const nothing = {
    ranges: [],
    soups: 0,
    objects: {},
    samples: {},
    longest: [],
    unsettled: [],
    growing: [],
    exploded: 0,
    seconds: 0,
  };
  return { rule, symmetry, seed, ...nothing };
}

/** Adds results up. It refuses those of different searches, and those that count a soup twice. */
export function sumOf(results: readonly SearchResult[]): SearchResult {
  for (const result of results) checkSameSearch(results[0], result);
  const total = (field: 'soups' | 'exploded' | 'seconds'): number =>
    results.reduce((sum, next) => sum + next[field], 0);
  const kinds = new Map<string, { count: number; samples: number[] }>();
  for (const { objects, samples } of results) {
    for (const [apgcode, count] of Object.entries(objects)) {
      const kind = kinds.get(apgcode) ?? { count: 0, samples: [] };
      kind.count += count;
      kind.samples.push(...samples[apgcode]);
      kinds.set(apgcode, kind);
    }
  }
  const sorted = [...kinds].sort(([a, first], [b, second]) => second.count - first.count || (a < b ? -1 : 1));
  return {
    ...emptyResult(results[0]),
    ranges: joined(results.flatMap(({ ranges }) => ranges)),
    soups: total('soups'),
    objects: Object.fromEntries(sorted.map(([apgcode, { count }]) => [apgcode, count])),
    samples: Object.fromEntries(
      sorted.map(([apgcode, { samples }]) => [apgcode, samples.sort(ascending).slice(0, KEPT)]),
    ),
    longest: longestOf(results.flatMap(({ longest }) => longest)),
    unsettled: results.flatMap(({ unsettled }) => unsettled).sort(ascending),
    growing: byGrowth(results.flatMap(({ growing }) => growing)),
    exploded: total('exploded'),
    seconds: total('seconds'),
  };
}

/** Makes one group of those that grow alike. */
export function byGrowth(groups: readonly GrowingSoups[]): GrowingSoups[] {
  return groupBy(groups, ({ period, cells }) => `${period} ${cells}`)
    .map((alike) => ({ ...alike[0], soups: alike.flatMap(({ soups }) => soups).sort(ascending) }))
    .sort((a, b) => a.period - b.period || a.cells - b.cells);
}

/** The unsettled soups under headings: first by how they grow, and then the others. */
export function unsettledGroups({ unsettled, growing }: SearchResult): { heading: string; soups: readonly number[] }[] {
  const steady = new Set(growing.flatMap(({ soups }) => soups));
  const others = unsettled.filter((soup) => !steady.has(soup));
  const groups = growing.map((group) => ({ heading: `Growing by ${describeGrowth(group)}`, soups: group.soups }));
  const heading = groups.length > 0 ? 'Other unsettled soups' : 'Unsettled soups';
  return others.length > 0 ? [...groups, { heading, soups: others }] : groups;
}

export function sameSearch(a: SearchSettings, b: SearchSettings): boolean {
  return differenceOf(a, b) === undefined;
}

/** Whether every soup that one result counts is in another too. */
export function isPartOf(part: SearchResult, whole: SearchResult): boolean {
  const isCovered = ([from, count]: SoupRange): boolean =>
    whole.ranges.some(([first, length]) => first <= from && from + count <= first + length);
  return part.soups === 0 || (sameSearch(part, whole) && part.ranges.every(isCovered));
}

export function checkSameSearch(a: SearchSettings, b: SearchSettings): void {
  const field = differenceOf(a, b);
  if (!field) return;
  const plural = { rule: 'rules', symmetry: 'symmetries', seed: 'seeds' }[field];
  throw new Refusal(`The ${plural} differ, and one search has one ${field}: "${a[field]}" and "${b[field]}".`);
}

function differenceOf(a: SearchSettings, b: SearchSettings): keyof SearchSettings | undefined {
  return (['rule', 'symmetry', 'seed'] as const).find((field) => a[field] !== b[field]);
}

export function longestOf(lifespans: readonly Lifespan[]): Lifespan[] {
  return lifespans.toSorted((a, b) => b.generation - a.generation || a.soup - b.soup).slice(0, KEPT);
}

/** A soup that settles before this generation is not among the longest-lived. */
export function shortestKept(longest: readonly Lifespan[]): number {
  return longest[KEPT - 1]?.generation ?? 0;
}

/** Whether a fifth of the soups or more passed the bound on cells, and too many for that to be chance. */
export function explodes({ soups, exploded }: Pick<SearchResult, 'soups' | 'exploded'>): boolean {
  return exploded >= Math.max(3, soups / 5);
}

export function describeExplosion({ rule, soups, exploded }: SearchResult): string {
  return `${rule} is an exploding rule: ${grouped(exploded)} of ${counted(soups, 'soup')} exploded, growing past the bound on cells.`;
}

export function objectCount({ objects }: SearchResult): number {
  return Object.values(objects).reduce((sum, count) => sum + count, 0);
}

/** An object's share of all that were counted: `31.2%`, or `1 in 12,400` if it is rare. */
export function frequency(count: number, total: number): string {
  return 100 * count >= total ? `${((100 * count) / total).toFixed(1)}%` : `1 in ${grouped(Math.round(total / count))}`;
}

export function describeRange([from, count]: SoupRange): string {
  return count === 1 ? grouped(from) : `${grouped(from)} to ${grouped(from + count - 1)}`;
}

/** The ranges overlap, and this soup is the first that would be counted twice. */
export class CountedTwice extends Refusal {
  constructor(
    readonly soup: number,
    count: number,
  ) {
    super(`The ranges overlap: soups ${describeRange([soup, count])} would be counted twice.`);
  }
}

function joined(ranges: readonly SoupRange[]): SoupRange[] {
  const all: [number, number][] = [];
  for (const [from, count] of ranges.toSorted(([a], [b]) => a - b)) {
    const last = all.at(-1);
    const end = last ? last[0] + last[1] : -1;
    if (from < end) throw new CountedTwice(from, Math.min(count, end - from));
    if (last && from === end) last[1] += count;
    else all.push([from, count]);
  }
  return all;
}

function ascending(a: number, b: number): number {
  return a - b;
}
