// What search and merge share: reading a result, writing one, and saying what it holds.
import { decodeText } from '../src/app/core/formats/encoding';
import { MAX_FILE_BYTES, MEGABYTE } from '../src/app/core/limits';
import { counted, grouped, listed } from '../src/app/core/numbers';
import { Refusal } from '../src/app/core/refusal';
import {
  describeExplosion,
  describeRange,
  explodes,
  frequency,
  KEPT,
  objectCount,
  type SearchResult,
} from '../src/app/core/search/result';
import { searchableRule, soupAddress } from '../src/app/core/search/settings';
import { readSearch, storedForm, writeSearch } from '../src/app/core/search/stored';
import { namesUnder } from './analyze';
import { fileWriter } from './destination';
import type { Flags } from './flags';
import { readInput } from './open';
import { type Report, STDOUT, table, writeAll } from './terminal';

export function readResult(file: string): SearchResult {
  const bytes = readInput(file);
  return naming(file, () => {
    if (bytes.length > MAX_FILE_BYTES)
      throw new Refusal(`The file is past the limit of ${MAX_FILE_BYTES / MEGABYTE} MB.`);
    return readSearch(decodeText(bytes));
  });
}

/** Puts a file's name before any refusal. */
export function naming<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${file === '-' ? 'Standard input' : file}: ${error.message}`) : error;
  }
}

/** Writes a result where `--out` says, if it is given. */
export async function resultWriter({ out }: Flags): Promise<(result: SearchResult) => Promise<void>> {
  if (out === '-') return async (result) => writeAll(STDOUT, writeSearch(result));
  const write = out === undefined ? undefined : await fileWriter(out);
  return async (result) => write?.(Buffer.from(writeSearch(result)));
}

export function reportOf(result: SearchResult, notices: readonly string[] = []): Report {
  const explosion = explodes(result) ? [describeExplosion(result)] : [];
  return { json: storedForm(result), text: () => describe(result), notices: [...explosion, ...notices] };
}

function describe(result: SearchResult): string {
  const { rule, symmetry, seed, ranges, soups, longest, unsettled, seconds } = result;
  const numbers = ranges.length > 0 ? ` (${listed(ranges.map(describeRange))})` : '';
  const total = objectCount(result);
  const lifespans = longest.map(({ soup, generation }) => [`  soup ${soup}`, counted(generation, 'generation')]);
  const more = unsettled.length > KEPT ? [`${grouped(unsettled.length - KEPT)} more`] : [];
  const example = longest[0]?.soup ?? unsettled[0];
  return [
    `${counted(soups, `${symmetry} soup`)}${numbers} of seed ${seed} left ${counted(total, 'object')} under ${rule}, in ${seconds.toFixed(1)} s.`,
    total > 0 && objectTable(result, total),
    lifespans.length > 0 && `Longest-lived:\n${table(lifespans)}`,
    unsettled.length > 0 && `Unsettled soups: ${listed([...unsettled.slice(0, KEPT).map(String), ...more])}.`,
    example !== undefined &&
      `A soup opens from its address. That of soup ${example} is\n${soupAddress(result, example)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function objectTable({ rule, objects, samples }: SearchResult, total: number): string {
  const nameOf = namesUnder(searchableRule(rule));
  const width = Math.max('Count'.length, grouped(total).length);
  const rows = Object.entries(objects).map(([apgcode, count]) => [
    grouped(count).padStart(width),
    frequency(count, total),
    String(samples[apgcode][0]),
    nameOf(apgcode) ?? '',
    apgcode,
  ]);
  return table([['Count'.padStart(width), 'Frequency', 'First soup', 'Name', 'apgcode'], ...rows]);
}
