// What search and merge share: reading a result, writing one, and saying what it holds.
import { decodeText } from '../src/app/core/formats/text';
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
  unsettledGroups,
} from '../src/app/core/search/result';
import { searchableRule, soupAddress } from '../src/app/core/search/settings';
import { readSearch, storedForm, writeSearch } from '../src/app/core/search/stored';
import { namesUnder } from './analyze';
import { fileWriter } from './destination';
import type { Flags } from './flags';
import { withLock } from './lock';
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
    throw error instanceof Refusal ? inFile(file, error) : error;
  }
}

export function inFile(file: string, { message }: Refusal): Refusal {
  return new Refusal(`${file === '-' ? 'Standard input' : file}: ${message}`);
}

/** The search that the file of `--out` holds now, if it holds one. */
export function resultAtOut({ out }: Flags): SearchResult | null {
  try {
    return out === undefined || out === '-' ? null : readResult(out);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export type ResultWriter = (result: SearchResult) => Promise<void>;

/** Lends what writes a result where `--out` says, if it is given. Meanwhile no other search or merge gets that file. */
export async function withResultWriter<T>({ out }: Flags, work: (save: ResultWriter) => Promise<T>): Promise<T> {
  if (out === undefined) return work(async () => undefined);
  if (out === '-') return work(async (result) => writeAll(STDOUT, writeSearch(result)));
  const write = await fileWriter(out);
  return withLock(out, () => work((result) => write(Buffer.from(writeSearch(result)))));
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

  const example = longest[0]?.soup ?? unsettled[0];
  return [
    `${counted(soups, `${symmetry} soup`)}${numbers} of seed ${seed} left ${counted(total, 'object')} under ${rule}, in ${seconds.toFixed(1)} s.`,
    total > 0 && objectTable(result, total),
    lifespans.length > 0 && `Longest-lived:\n${table(lifespans)}`,
    unsettledGroups(result).map(describeGroup).join('\n'),
    example !== undefined &&
      `A soup opens from its address. That of soup ${example} is\n${soupAddress(result, example)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function describeGroup({ heading, soups }: { heading: string; soups: readonly number[] }): string {
  const more = soups.length > KEPT ? [`${grouped(soups.length - KEPT)} more`] : [];
  return `${heading}: ${listed([...soups.slice(0, KEPT).map(String), ...more])}.`;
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
