import { soupCells } from '../formats/hash-soup';
import { SoupClassifier } from './soup-classifier';
import {
  emptyResult,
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
  const objects = new Map<string, number>();
  const samples = new Map<string, number[]>();
  const unsettled: number[] = [];
  let longest: Lifespan[] = [];
  let exploded = 0;
  for (let soup = range[0]; soup < range[0] + range[1]; soup++) {
    const outcome = latest.classifier.outcomeOf(soupCells(seed + soup, symmetry));
    if (outcome.kind !== 'settles') {
      unsettled.push(soup);
      if (outcome.kind === 'explodes') exploded++;
      continue;
    }
    for (const apgcode of outcome.apgcodes) {
      objects.set(apgcode, (objects.get(apgcode) ?? 0) + 1);
      const soups = samples.get(apgcode);
      if (!soups) samples.set(apgcode, [soup]);
      else if (soups.length < KEPT && soups.at(-1) !== soup) soups.push(soup);
    }
    if (outcome.seenAt >= Math.max(batch.shortest, shortestKept(longest))) {
      longest = longestOf([...longest, { soup, generation: outcome.generation() }]);
    }
  }
  const found = {
    objects: Object.fromEntries(objects),
    samples: Object.fromEntries(samples),
    longest,
    unsettled,
    exploded,
  };
  return { ...emptyResult(batch), ...found, ranges: [range], soups: range[1] };
}
