import { checkLessonSize, type Item, looksLikeLesson, readLesson } from '../../core/challenges/lesson';
import { PLAIN, type Presentation } from '../../core/exhibit';
import { patternNameOf } from '../../core/formats/file-names';
import { patternNameInUrl } from '../../core/formats/lexicon-link';
import { decodeLink } from '../../core/formats/link';
import { type ReadOptions, type Reading, SeveralPatterns, WhichAlive, readPattern } from '../../core/formats/read';
import { OnlyRuleFiles } from '../../core/formats/rule-files';
import { type Rect, type Span, max } from '../../core/geometry';
import { type LibraryEntry, worldOfEntry } from '../../core/library/entry';
import { findByName } from '../../core/library/search';
import { MAX_FILE_BYTES } from '../../core/limits';
import { PatternBuilder } from '../../core/pattern/builder';
import { type Pattern, boundsOf, populationOf } from '../../core/pattern/pattern';
import { renderPattern } from '../../core/pattern/render';
import { Refusal } from '../../core/refusal';
import { MissingRule } from '../../core/rules/parse-rule';
import { ruleFilesAmong, ruleNameOfFile } from '../../core/rules/rule-file';
import { readRules, type ReadRules } from './rule-reading';

export type Source = Blob | string;

export type Found = Reading & Presentation & { readonly bounds: Rect | null };

/** What the user has chosen, where a file can be read in several ways. */
export interface Chosen extends Pick<ReadOptions, 'entry' | 'alive'> {
  /** The texts of the rule files at hand. */
  readonly ruleFiles?: readonly string[];
}

/** A board as it would be if this symbol were the live one. */
export interface LiveSymbol {
  readonly symbol: string;
  readonly population: bigint;
  readonly picture: Pattern;
}

/** What the user has yet to choose from. */
type Choices = { readonly entries: string[] } | { readonly symbols: LiveSymbol[] };

/** Rule files where a pattern was looked for, or the name of one that the pattern needs, with a sentence that says so. */
export type RuleNews = ReadRules | { readonly missing: string; readonly message: string; readonly wikiPage: string };

export interface Lesson {
  readonly items: readonly Item[];
}

const LESSON_HEADING_BYTES = 1000;
const PREVIEW_SIDE = 256n;
const CATAGOLUE_OBJECT = /\/object\/(x[spq]\d+_[^?#]*)/;

/** Reads the first of some alternatives that holds a pattern, such as a drag's plain text and then its HTML. */
export async function readFirst(
  sources: readonly Source[],
  chosen: Chosen,
): Promise<Found | Choices | RuleNews | Lesson> {
  let firstRefusal: Refusal | undefined;
  for (const source of sources) {
    try {
      const content = await contentOf(source);
      return lessonIn(content) ?? measured(named(readPattern(content, optionsFor(chosen)), source));
    } catch (error) {
      if (error instanceof OnlyRuleFiles) return readRules(error.files);
      if (error instanceof MissingRule)
        return { missing: error.ruleName, message: error.message, wikiPage: error.wikiPage };
      if (error instanceof SeveralPatterns) return { entries: error.names };
      if (error instanceof WhichAlive) {
        const content = await contentOf(source);
        return { symbols: error.symbols.map((symbol) => withLiveSymbol(content, chosen, symbol)) };
      }
      if (!(error instanceof Refusal)) throw error;
      firstRefusal ??= error;
    }
  }
  throw firstRefusal ?? new Refusal('There is nothing there to read.');
}

function lessonIn(content: Uint8Array | string): Lesson | null {
  const textOf = (part: Uint8Array | string): string =>
    typeof part === 'string' ? part : new TextDecoder().decode(part);
  if (!looksLikeLesson(textOf(content.slice(0, LESSON_HEADING_BYTES)))) return null;
  checkLessonSize(content.length);
  return { items: readLesson(textOf(content)) };
}

/** Files whose names say that they hold rules. */
export async function readRuleFiles(files: readonly File[]): Promise<ReadRules> {
  const texts = files.map(async (file) => ({ name: ruleNameOfFile(file.name), contents: await contentOf(file) }));
  return readRules(await Promise.all(texts));
}

function optionsFor({ ruleFiles = [], ...chosen }: Chosen): ReadOptions {
  return { ...chosen, ruleFiles: ruleFilesAmong(ruleFiles) };
}

function withLiveSymbol(content: Uint8Array | string, chosen: Chosen, symbol: string): LiveSymbol {
  const { pattern } = readPattern(content, { ...optionsFor(chosen), alive: symbol }).world;
  return { symbol, population: populationOf(pattern), picture: scaledDown(pattern) };
}

/** Only Vivarium's links and Catagolue's have cells. Others are looked up by name: nothing is fetched from other sites. */
export function readAddress(address: string, library: readonly LibraryEntry[]): Found {
  if (address.includes('/hashsoup/')) return measured(readPattern(address));
  const fragment = /#(v\d+\..*)/.exec(address)?.[1];
  if (fragment) return measured({ ...decodeLink(fragment), notices: [], namesRule: true });
  const apgcode = CATAGOLUE_OBJECT.exec(address)?.[1];
  if (apgcode) return measured(readPattern(apgcode));
  const name = patternNameInUrl(address);
  const entry = name === null ? undefined : findByName(library, name);
  if (entry) return measured({ world: worldOfEntry(entry), notices: [], namesRule: true });
  const cause =
    name === null ? 'That link names no pattern' : `The library has no pattern named “${name.slice(0, 80)}”`;
  throw new Refusal(`${cause}, and a link carries no cells. Drag or paste the cells instead.`);
}

/** A picture of the pattern that is small enough for a list. */
export function scaledDown(pattern: Pattern): Pattern {
  const bounds = boundsOf(pattern);
  if (!bounds) return pattern;
  const { x, y, width, height } = bounds;
  const scale = (max(width, height) + PREVIEW_SIDE - 1n) / PREVIEW_SIDE;
  const span = (start: bigint, cells: bigint): Span => ({ start, cells, samples: Number(max(1n, cells / scale)) });
  const raster = { x: span(x, width), y: span(y, height) };
  const builder = new PatternBuilder();
  renderPattern(pattern, raster).forEach((shade, at) => {
    if (shade) builder.addRun(at % raster.x.samples, Math.floor(at / raster.x.samples), 1);
  });
  return builder.build();
}

/** A pattern with no name of its own takes that of its file, which in a zip is the entry. */
function named(reading: Reading, source: Source): Reading {
  const { world, entry } = reading;
  const name = world.info.name || patternNameOf(entry ?? (source instanceof File ? source.name : ''));
  return { ...reading, world: { ...world, info: { ...world.info, name } } };
}

function measured(reading: Reading): Found {
  return { ...PLAIN, ...reading, bounds: boundsOf(reading.world.pattern) };
}

export async function contentOf(source: Source): Promise<Uint8Array | string> {
  if (typeof source === 'string') return source;
  try {
    // One byte past the limit is enough for the reader to refuse it.
    return new Uint8Array(await source.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
  } catch {
    throw new Refusal('That could not be read as a file. It may be a folder, or have been moved.');
  }
}
