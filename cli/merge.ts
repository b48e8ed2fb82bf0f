import { Refusal } from '../src/app/core/refusal';
import { checkSameSearch, CountedTwice, isPartOf, SearchResult, SoupRange, sumOf } from '../src/app/core/search/result';
import type { Flags } from './flags';
import { inFile, naming, readResult, reportOf, resultAtOut, withResultWriter } from './search-results';
import type { Report } from './terminal';

export function merge(files: string[], flags: Flags): Promise<Report> {
  return withResultWriter(flags, async (save) => {
    const sum = sumOfFiles(files);
    const replaced = resultAtOut(flags);
    if (replaced && !isPartOf(replaced, sum)) {
      throw new Refusal(`${flags.out} holds soups that the sum lacks. Merge it too, or choose another file for --out.`);
    }
    await save(sum);
    return reportOf(sum);
  });
}

/** All are added in one go, since each addition costs as much as the sum is large. */
function sumOfFiles(files: readonly string[]): SearchResult {
  const results = files.map(readResult);
  results.forEach((result, index) => naming(files[index], () => checkSameSearch(results[0], result)));
  try {
    return sumOf(results);
  } catch (error) {
    if (!(error instanceof CountedTwice)) throw error;
    const hasSoup = ([from, count]: SoupRange): boolean => from <= error.soup && error.soup < from + count;
    throw inFile(files[results.findLastIndex(({ ranges }) => ranges.some(hasSoup))], error);
  }
}
