// A lesson is a list of patterns and challenges, as one file or one link. docs/formats.md defines it.
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { decodePresentation, encodePresentation, type Exhibit } from '../exhibit';
import { fromBase64, MAX_LINK_LENGTH, packedAfter, toBase64, unpacked } from '../formats/packed-text';
import { decodeSaved, encodeSaved, NewerVersion } from '../formats/saved';
import { MAX_FILE_BYTES, MEGABYTE } from '../limits';
import { grouped } from '../numbers';
import { Refusal } from '../refusal';
import { type Challenge, isChallenge } from './challenge';
import { storedTerms, termsFrom } from './stored-terms';

/** One pattern or challenge, as the Kept shelf and a lesson store it. */
export interface Item {
  readonly name: string;
  /** Its view, pace and caption, as `encodePresentation` spells them. */
  readonly presentation: string;
  /** Its world in the saved form. */
  readonly saved: Uint8Array;
  /** Only of a challenge. */
  readonly terms?: unknown;
}

const FORMAT = 'vivarium-lesson';
const VERSION = 1;
const MOST_ITEMS = 2000;
/** The library plays everything that is kept, so none may be huge. */
const MOST_ITEM_MB = 4;

const HEADING = v.object({ format: v.literal(FORMAT), version: v.number() });
const ITEM = v.object({
  name: v.string(),
  presentation: v.string(),
  saved: v.string(),
  terms: v.optional(v.unknown()),
});
const LESSON = v.object({ items: v.array(ITEM) });

export function itemOf(exhibit: Exhibit): Item {
  const { world } = exhibit;
  const saved = encodeSaved(world);
  checkItemSize(saved);
  const terms = isChallenge(exhibit) && { terms: storedTerms(exhibit.terms, world) };
  return { name: world.info.name, presentation: encodePresentation(exhibit), saved, ...terms };
}

/** It refuses one that is damaged, or from a later version. */
export function exhibitOf({ name, presentation, saved, terms }: Item): Exhibit | Challenge {
  if (!(saved instanceof Uint8Array)) throw new Refusal('Its cells are missing.');
  checkItemSize(saved);
  const world = decodeSaved(saved);
  const exhibit = {
    ...decodePresentation(String(presentation)),
    world: { ...world, info: { ...world.info, name: String(name) } },
  };
  return terms === undefined ? exhibit : { ...exhibit, terms: termsFrom(terms, world) };
}

/** From the start of a file. */
export function looksLikeLesson(start: string): boolean {
  return /^\s*\{/.test(start) && start.includes(`"${FORMAT}"`);
}

export function writeLesson(items: readonly Item[]): string {
  const listed = items.map(({ name, presentation, saved, terms }) => ({
    name,
    presentation,
    saved: toBase64(saved),
    terms,
  }));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, items: listed });
  checkLessonSize(strToU8(text).length, items.length);
  return text;
}

/** All of its items, each of which can be opened, or else a refusal. */
export function readLesson(text: string): Item[] {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
  if (v.is(HEADING, json) && json.version > VERSION) throw new NewerVersion();
  if (!v.is(HEADING, json) || !v.is(LESSON, json)) throw new Refusal('The lesson is damaged or cut off.');
  checkLessonSize(text.length, json.items.length);
  return json.items.map((listed, index) => {
    const { name, presentation, terms } = listed;
    const item = { name, presentation, saved: fromBase64(listed.saved)!, ...(terms !== undefined && { terms }) };
    try {
      exhibitOf(item);
    } catch (error) {
      throw error instanceof Refusal
        ? new Refusal(`Item ${index + 1} of the lesson cannot be read. ${error.message}`)
        : error;
    }
    return item;
  });
}

/** For the end of a link: the version, a dot, and the packed file. */
export function codeOfLesson(items: readonly Item[]): string {
  const code = packedAfter(`${VERSION}.`, strToU8(writeLesson(items)));
  if (code) return code;
  throw new Refusal(
    `That is too big for a link, whose limit is ${grouped(MAX_LINK_LENGTH)} characters. Export the Kept shelf as a file instead.`,
  );
}

export function lessonOfCode(code: string): Item[] {
  const [version, packed = ''] = code.split('.');
  if (Number(version) > VERSION) throw new NewerVersion();
  const bytes = unpacked(packed);
  if (!bytes) throw new Refusal('The link is damaged or cut off. Ask for it again.');
  return readLesson(strFromU8(bytes));
}

export function checkLessonSize(bytes: number, items = 0): void {
  if (bytes <= MAX_FILE_BYTES && items <= MOST_ITEMS) return;
  throw new Refusal(`A lesson is limited to ${MAX_FILE_BYTES / MEGABYTE} MB and ${grouped(MOST_ITEMS)} items.`);
}

function checkItemSize(saved: Uint8Array): void {
  if (saved.length <= MOST_ITEM_MB * MEGABYTE) return;
  throw new Refusal(
    `The pattern is past the limit of ${MOST_ITEM_MB} MB for one that is kept. Save it as a file instead.`,
  );
}
