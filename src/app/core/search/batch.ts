import { soupCells } from '../formats/hash-soup';
import { type Settled, SoupClassifier } from './soup-classifier';
import {
  byGrowth,
  emptyResult,
  type GrowingSoups,
  KEPT,
  type Lifespan,
  longestOf,
  type SearchResult,
  type SearchSettings,
  shortestKept,
  type SoupRange,
} from './result';
import { searchableRule } from './settings';

/** Some soups for one thread to run. */
export interface Batch extends SearchSettings {
  readonly range: SoupRange;
  /** A soup that settles before this generation need not be dated, since enough are known that last longer. */
  readonly shortest: number;
}

/** A thread keeps what it has learned of the latest rule from one batch to the next. */
let latest: { readonly rule: string; readonly classifier: SoupClassifier } | undefined;

export function runBatch(batch: Batch): SearchResult {
  const { rule, seed, symmetry, range } = batch;
  if (latest?.rule !== rule) latest = { rule, classifier: new SoupClassifier(searchableRule(rule)) };
  const tallies = new Map<string, { count: number; soups: number[] }>();
  const unsettled: number[] = [];
  const growing: GrowingSoups[] = [];
  const candidates: { soup: number; outcome: Settled }[] = [];
  let exploded = 0;
  for (let soup = range[0]; soup < range[0] + range[1]; soup++) {
    const outcome = latest.classifier.outcomeOf(soupCells(seed + soup, symmetry));
    if (outcome.kind !== 'settles') {
      unsettled.push(soup);
      if (outcome.growth) growing.push({ ...outcome.growth, soups: [soup] });
      if (outcome.kind === 'explodes') exploded++;
      continue;
    }
    for (const apgcode of outcome.apgcodes) {
      let tally = tallies.get(apgcode);
      if (!tally) tallies.set(apgcode, (tally = { count: 0, soups: [] }));
      tally.count++;
      if (tally.soups.length < KEPT && tally.soups.at(-1) !== soup) tally.soups.push(soup);
    }
    if (outcome.seenAt >= batch.shortest) candidates.push({ soup, outcome });
  }
  const found = {
    objects: Object.fromEntries([...tallies].map(([apgcode, { count }]) => [apgcode, count])),
    samples: Object.fromEntries([...tallies].map(([apgcode, { soups }]) => [apgcode, soups])),
    longest: longestAmong(candidates),
    unsettled,
    growing: byGrowth(growing),
    exploded,
  };
  return { ...emptyResult(batch), ...found, ranges: [range], soups: range[1] };
}

/** Dating a soup costs another run. Those seen to settle last go first, so that most others are ruled out without one. */
function longestAmong(candidates: readonly { soup: number; outcome: Settled }[]): Lifespan[] {
  let longest: Lifespan[] = [];
  for (const { soup, outcome } of candidates.toSorted((a, b) => b.outcome.seenAt - a.outcome.seenAt)) {
    if (outcome.seenAt < shortestKept(longest)) break;
    longest = longestOf([...longest, { soup, generation: outcome.generation() }]);
  }
  return longest;
}
