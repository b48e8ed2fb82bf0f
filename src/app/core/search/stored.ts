// The stored form of a search, which the command writes to a file and the application keeps in the browser.
import { csvOf } from '../csv';
import { Refusal } from '../refusal';
import { isLegacySeed } from './hash-soup';
import { emptyResult, type Lifespan, MAX_SOUPS, objectCount, type SearchResult, type SoupRange, sumOf } from './result';
import { settingsFrom, soupAddress } from './settings';

/** Version 2 has the same fields. Its C2_2 soups are Catagolue's, as those of version 1 were only for some seeds. */
const VERSION = 2;
const APGCODE = /^(?:x[spq]\d+_[0-9a-z]*|ov_[spq]\d+)$/;

export function storedForm(result: SearchResult): SearchResult & { version: number } {
  return { version: VERSION, ...result };
}

export function writeSearch(result: SearchResult): string {
  return `${JSON.stringify(storedForm(result))}\n`;
}

/** Reads a result, or the sum of several on a line each, as jobs print them. */
export function readSearch(text: string): SearchResult {
  const parts = text.trim().split(/(?<=\})\s*\n(?=\{)/);
  return sumOf(parts.map((part) => resultFrom(parsed(part))));
}

/** A row for each kind of object, with the address of the first soup that left one. */
export function csvOfSearch(result: SearchResult, nameOf: (apgcode: string) => string | undefined): string {
  const total = objectCount(result);
  const rows = Object.entries(result.objects).map(([apgcode, count]) => {
    const [first] = result.samples[apgcode];
    return [apgcode, nameOf(apgcode) ?? '', count, count / total, first, soupAddress(result, first)];
  });
  return csvOf([['apgcode', 'name', 'count', 'frequency', 'first soup', 'address'], ...rows]);
}

function parsed(text: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    const cause =
      text === '' ? 'it is empty' : text.startsWith('{') ? 'its JSON is cut off or damaged' : 'it is not JSON';
    throw new Refusal(`This is not the result of a search: ${cause}.`);
  }
  if (isRecord(value) && 'ranges' in value) return value;
  throw new Refusal('This is not the result of a search: it has no "ranges".');
}

function resultFrom(stored: Record<string, unknown>): SearchResult {
  function field<T>(name: string, isRight: (value: unknown) => boolean, otherwise?: T): T {
    const value = stored[name] ?? otherwise;
    if (!isRight(value)) throw new Refusal(`The search's "${name}" is missing or damaged.`);
    return value as T;
  }
  const version = field<number>('version', isCount, 1);
  if (version > VERSION) {
    throw new Refusal('This search was saved by a later release of Vivarium. Update to open it.');
  }
  const [rule, symmetry, seed] = ['rule', 'symmetry', 'seed'].map((name) =>
    field<string>(name, (value) => typeof value === 'string'),
  );
  const ranges = field<SoupRange[]>('ranges', listOf(isRange));
  const objects = field<Record<string, number>>(
    'objects',
    (value) => isRecord(value) && Object.entries(value).every(([key, count]) => APGCODE.test(key) && isCount(count)),
  );
  const hasSamples = (soups: unknown): boolean => listOf(isCount)(soups) && (soups as number[]).length > 0;
  const settings = settingsFrom({ rule, symmetry, seed });
  const hasOtherSoups = version === 1 && settings.symmetry === 'C2_2' && !isLegacySeed(seed);
  return {
    ...emptyResult(hasOtherSoups ? { ...settings, symmetry: 'C2_2_v1' } : settings),
    ranges,
    soups: field('soups', (value) => value === ranges.reduce((sum, [, count]) => sum + count, 0)),
    objects,
    samples: field(
      'samples',
      (value) => isRecord(value) && Object.keys(objects).every((key) => hasSamples(value[key])),
    ),
    longest: field<Lifespan[]>('longest', listOf(isLifespan)).map(({ soup, generation }) => ({ soup, generation })),
    unsettled: field('unsettled', listOf(isCount)),
    exploded: field('exploded', isCount, 0),
    seconds: field('seconds', (value) => Number.isFinite(value) && Number(value) >= 0),
  };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

function isRange(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.length === 2 &&
    value.every(isCount) &&
    value[1] > 0 &&
    value[0] + value[1] <= MAX_SOUPS
  );
}

function isLifespan(value: unknown): boolean {
  return isRecord(value) && isCount(value['soup']) && isCount(value['generation']);
}

function listOf(isItem: (value: unknown) => boolean): (value: unknown) => boolean {
  return (value) => Array.isArray(value) && value.every(isItem);
}
