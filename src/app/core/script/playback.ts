// What a script says of the view and the pace.
import { MAX_RATE, type Pace, paceOf } from '../exhibit';
import type { Cell } from '../geometry';
import { listed } from '../numbers';
import type { Statement } from './statements';

export interface Playback {
  /** The middle of the view. On the plane it counts from the middle of a pattern whose top left is at (0, 0). */
  readonly x: number | null;
  readonly y: number | null;
  /** In CSS pixels a cell. */
  readonly zoom: number | null;
  readonly pace: Pace | null;
  readonly startsItself: boolean;
  /** The generation at which a run stops. */
  readonly stop: bigint | null;
  /** So many generations after its start, a run goes back there. */
  readonly loop: bigint | null;
  /** How far the view moves in a generation. */
  readonly track: Cell | null;
}

/** These set the first view and pace. After a waypoint they belong to that, and are not followed. */
export const OPENING_WORDS = ['X', 'Y', 'ZOOM', 'Z', 'GPS', 'STEP'];

/** With these, LifeViewer shows other cells than the file lists. */
const CELL_WORDS = ['PASTE', 'RANDOMIZE', 'KILLGLIDERS', 'STARTFROM', 'REVERSESTART'];

/** LifeViewer's steps a second, unless it is told. */
const USUAL_RATE = 60;
const FASTEST_TRACK = 8;

export function playbackOf(statements: readonly Statement[]): Playback {
  const opening = openingOf(statements);
  const general = before(statements, ({ word }) => word.text === 'POI');
  const valueOf = (...words: string[]): number | null =>
    opening.findLast(({ word, numbers }) => words.includes(word.text) && numbers.length > 0)?.numbers[0].value ?? null;
  const last = (...words: string[]): Statement | undefined => general.findLast(({ word }) => words.includes(word.text));
  const autostart = last('AUTOSTART');
  const zoom = valueOf('ZOOM', 'Z');
  return {
    x: valueOf('X'),
    y: valueOf('Y'),
    zoom: zoom ? zoomOf(zoom) : null,
    pace: scriptedPace(valueOf('GPS'), valueOf('STEP')),
    startsItself: autostart !== undefined && autostart.rest.at(0)?.text !== 'OFF',
    stop: generationIn(last('STOP')),
    loop: generationIn(last('LOOP', 'TRACKLOOP')),
    track: trackIn(last('TRACK', 'TRACKLOOP', 'TRACKBOX')),
  };
}

/** The statements before the first waypoint or point of interest. */
export function openingOf(statements: readonly Statement[]): readonly Statement[] {
  return before(statements, ({ word, numbers }) => word.text === 'POI' || (word.text === 'T' && numbers[0]?.value > 0));
}

/** A negative zoom is so many cells a pixel. */
export function zoomOf(written: number): number {
  return written < 0 ? -1 / written : written;
}

/** A notice that names the commands that would change the cells, if there are any. */
export function unfollowedIn(statements: readonly Statement[]): string[] {
  const words = CELL_WORDS.filter((name) => statements.some(({ word }) => word.text === name));
  if (words.length === 0) return [];
  return [`The script has ${listed(words)}, which Vivarium does not follow. LifeViewer would show other cells.`];
}

function before(statements: readonly Statement[], isEnd: (statement: Statement) => boolean): readonly Statement[] {
  const end = statements.findIndex(isEnd);
  return end < 0 ? statements : statements.slice(0, end);
}

function scriptedPace(gps: number | null, step: number | null): Pace | null {
  if (gps === null && step === null) return null;
  const whole = (value: number): number => Math.max(1, Math.round(value));
  return paceOf(Math.min(whole(gps ?? USUAL_RATE), MAX_RATE), BigInt(whole(step ?? 1)));
}

function generationIn(statement: Statement | undefined): bigint | null {
  const value = statement?.numbers.at(0)?.value ?? 0;
  return value >= 1 ? BigInt(Math.round(value)) : null;
}

/** TRACKLOOP has its period first. TRACKBOX has the speeds of its east, south, west and north sides. */
function trackIn(statement: Statement | undefined): Cell | null {
  const values = statement?.numbers.map(({ value }) => value) ?? [];
  const [east, south, west = east, north = south] = statement?.word.text === 'TRACKLOOP' ? values.slice(1) : values;
  const track = { x: (east + west) / 2, y: (south + north) / 2 };
  return Math.max(Math.abs(track.x), Math.abs(track.y)) <= FASTEST_TRACK ? track : null;
}
