import * as v from 'valibot';
import { type Colors, isColor } from '../../core/display/palette';
import { MAX_RATE, type Pace } from '../../core/exhibit';

export interface Settings extends Pace {
  /** Null follows the system's theme. */
  readonly colors: Colors | null;
  readonly gridLines: boolean;
  readonly squareCells: boolean;
  readonly crosshair: boolean;
  readonly trails: boolean;
  readonly neighborCounts: boolean;
  readonly lanes: boolean;
  readonly labels: boolean;
  readonly allowFlashing: boolean;
  /** The names of the parts last inserted, the latest first. */
  readonly recentParts: readonly string[];
}

export const SETTINGS_KEY = 'vivarium.settings';
const VERSION = 1;

const COLOR = v.custom<string>(isColor);
const OFF_BY_DEFAULT = v.fallback(v.boolean(), false);
const ON_BY_DEFAULT = v.fallback(v.boolean(), true);

const SETTINGS = v.object({
  colors: v.fallback(v.nullable(v.object({ background: COLOR, creature: COLOR, grid: COLOR })), null),
  gridLines: ON_BY_DEFAULT,
  squareCells: OFF_BY_DEFAULT,
  crosshair: ON_BY_DEFAULT,
  trails: OFF_BY_DEFAULT,
  neighborCounts: OFF_BY_DEFAULT,
  lanes: OFF_BY_DEFAULT,
  labels: ON_BY_DEFAULT,
  allowFlashing: OFF_BY_DEFAULT,
  recentParts: v.fallback(v.array(v.string()), []),
  rate: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_RATE)), 10),
  stride: v.fallback(
    v.pipe(
      v.string(),
      v.regex(/^[1-9]\d{0,1000}$/),
      v.transform((digits) => BigInt(digits)),
    ),
    1n,
  ),
  fullSpeed: OFF_BY_DEFAULT,
});

/** Reads what is stored. A field that is missing or damaged takes its default, alone. */
export function loadSettings(): Settings {
  return v.parse(SETTINGS, storedFields());
}

/** Writes only the changes, so that what another tab has set stays. */
export function storeSettings(changes: Partial<Settings>): void {
  const fields = { ...storedFields(), ...changes, version: VERSION };
  try {
    localStorage.setItem(
      SETTINGS_KEY,
      JSON.stringify(fields, (_, value: unknown) => (typeof value === 'bigint' ? String(value) : value)),
    );
  } catch {
    // The setting still holds for this visit, and autosave reports blocked storage.
  }
}

function storedFields(): Record<string, unknown> {
  try {
    const fields: unknown = JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? '{}');
    return typeof fields === 'object' ? { ...fields } : {};
  } catch {
    return {};
  }
}
