// The stored form of a search, which the command writes to a file and the application keeps in the browser.
import * as v from 'valibot';
import { csvOf } from '../csv';
import { Refusal } from '../refusal';
import { isLegacySeed } from '../formats/hash-soup';
import { emptyResult, MAX_SOUPS, objectCount, type SearchResult, sumOf } from './result';
import { settingsFrom, soupAddress } from './settings';

/** Version 2 has the same fields. Its C2_2 soups are Catagolue's, as those of version 1 were only for some seeds. */
const VERSION = 2;
const APGCODE = /^(?:x[spq]\d+_[0-9a-z]*|ov_[spq]\d+)$/;

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const RANGE = v.pipe(
  v.strictTuple([COUNT, COUNT]),
  v.check(([first, count]) => count > 0 && first + count <= MAX_SOUPS),
);

const VERSIONED = v.object({ version: v.nullish(COUNT, 1) });
const FIELDS = v.object({
  rule: v.string(),
  symmetry: v.string(),
  seed: v.string(),
  ranges: v.array(RANGE),
  soups: COUNT,
  objects: v.record(v.pipe(v.string(), v.regex(APGCODE)), COUNT),
  samples: v.record(v.string(), v.array(COUNT)),
  longest: v.array(v.object({ soup: COUNT, generation: COUNT })),
  unsettled: v.array(COUNT),
  growing: v.nullish(v.array(v.object({ period: COUNT, cells: COUNT, soups: v.array(COUNT) })), []),
  exploded: v.nullish(COUNT, 0),
  seconds: v.pipe(v.number(), v.finite(), v.minValue(0)),
});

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

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text === '') throw notASearch('it is empty');
    throw notASearch(text.startsWith('{') ? 'its JSON is cut off or damaged' : 'it is not JSON');
  }
}

function resultFrom(stored: unknown): SearchResult {
  if (!v.is(v.object({ ranges: v.unknown() }), stored)) throw notASearch('it has no "ranges"');
  const { version } = checked(VERSIONED, stored);
  if (version > VERSION) {
    throw new Refusal('This search was saved by a later release of Vivarium. Update to open it.');
  }
  const { rule, symmetry, seed, ...counts } = checked(FIELDS, stored);
  if (counts.soups !== counts.ranges.reduce((sum, [, count]) => sum + count, 0)) throw damaged('soups');
  if (Object.keys(counts.objects).some((apgcode) => !counts.samples[apgcode]?.length)) throw damaged('samples');

  const settings = settingsFrom({ rule, symmetry, seed });
  const hasOtherSoups = version === 1 && settings.symmetry === 'C2_2' && !isLegacySeed(seed);
  return { ...emptyResult(hasOtherSoups ? { ...settings, symmetry: 'C2_2_v1' } : settings), ...counts };
}

function checked<Schema extends v.GenericSchema>(schema: Schema, stored: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, stored, { abortEarly: true });
  if (!success) throw damaged(String(issues[0].path?.[0].key));
  return output;
}

function notASearch(cause: string): Refusal {
  return new Refusal(`This is not the result of a search: ${cause}.`);
}

function damaged(field: string): Refusal {
  return new Refusal(`The search's "${field}" is missing or damaged.`);
}
