// A work's summary as the browser stores it. docs/formats.md defines the record, and every later version must read it.
import * as v from 'valibot';
import { isAtStake, type SaveState, type WorkSource } from '../simulation/save-state';

/** A line in the list of earlier work. */
export interface WorkSummary {
  readonly workId: string;
  readonly name: string;
  readonly saveState: SaveState;
  readonly generation: bigint;
  readonly population: bigint;
  readonly savedAt: number;
  readonly bytes: number;
  /** Alike in works that differ only in how far they have run. A record of version 1 has none. */
  readonly fingerprint?: string;
  /** Its view, pace and caption, as `encodePresentation` spells them. */
  readonly presentation: string;
}

/** Numbers that may be huge are decimal strings. */
export interface WorkRecord {
  readonly workId: string;
  readonly name: string;
  /** Whether some part of it is in no file. */
  readonly unsaved: boolean;
  readonly edited: boolean;
  readonly generation: string;
  readonly population: string;
  readonly savedAt: number;
  readonly bytes: number;
  // Version 2 added the rest.
  readonly version: number;
  readonly blank: boolean;
  readonly filedFrom: string | null;
  readonly startIsFiled: boolean;
  readonly fingerprint?: string;
  readonly presentation: string;
}

const VERSION = 2;

const COUNT = v.pipe(v.string(), v.digits());

/** The fields that the list of earlier work cannot do without. */
const ESSENTIALS = v.object({
  name: v.string(),
  savedAt: v.pipe(v.number(), v.finite()),
  generation: COUNT,
  population: COUNT,
  filedFrom: v.nullish(COUNT),
});

export function recordOf({ saveState, generation, population, ...rest }: WorkSummary): WorkRecord {
  return {
    ...rest,
    version: VERSION,
    generation: String(generation),
    population: String(population),
    unsaved: isAtStake(saveState),
    edited: saveState.source === 'user',
    blank: saveState.source === 'blank',
    filedFrom: saveState.filedFrom === null ? null : String(saveState.filedFrom),
    startIsFiled: saveState.startIsFiled,
  };
}

/** Null for a record that is damaged. */
export function summaryIn(stored: WorkRecord | undefined): WorkSummary | null {
  if (!stored || !v.is(ESSENTIALS, stored)) return null;
  const record = stored.version >= VERSION ? stored : upgraded(stored);
  const { workId, name, savedAt, bytes, fingerprint, filedFrom, startIsFiled } = record;
  return {
    workId,
    name,
    savedAt,
    bytes,
    fingerprint,
    generation: BigInt(record.generation),
    population: BigInt(record.population),
    presentation: String(record.presentation ?? ''),
    saveState: {
      source: sourceOf(record),
      filedFrom: filedFrom === null ? null : BigInt(filedFrom),
      originIsFiled: !record.unsaved,
      startIsFiled,
    },
  };
}

function sourceOf({ blank, edited, startIsFiled }: WorkRecord): WorkSource {
  if (blank) return 'blank';
  if (edited) return 'user';
  return startIsFiled ? 'opened' : 'random';
}

/** Version 1 called a work saved once its present was, though the start that the user drew might be in no file. */
function upgraded(record: WorkRecord): WorkRecord {
  const { unsaved, edited, generation, population } = record;
  const startIsFiled = !unsaved && (!edited || generation === '0');
  return {
    ...record,
    unsaved: !startIsFiled,
    blank: population === '0' && generation === '0',
    filedFrom: unsaved ? null : generation,
    startIsFiled,
  };
}
