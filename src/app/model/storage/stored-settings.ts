import { type Colors, isColor } from '../../core/display/palette';
import { MAX_RATE, type Pace } from '../../core/exhibit';

export interface Settings extends Pace {
  /** Null follows the system's theme. */
  readonly colors: Colors | null;
  readonly gridLines: boolean;
  readonly squareCells: boolean;
  readonly crosshair: boolean;
  readonly trails: boolean;
  readonly allowFlashing: boolean;
}

export const SETTINGS_KEY = 'vivarium.settings';
const VERSION = 1;

/** Reads what is stored. A field that is missing or damaged takes its default, alone. */
export function loadSettings(): Settings {
  const stored = storedFields();
  const flag = (name: string, otherwise: boolean): boolean =>
    typeof stored[name] === 'boolean' ? stored[name] : otherwise;
  const { background, creature, grid } = (stored['colors'] ?? {}) as Record<string, unknown>;
  const { rate, stride } = stored;
  return {
    colors: isColor(background) && isColor(creature) && isColor(grid) ? { background, creature, grid } : null,
    gridLines: flag('gridLines', true),
    squareCells: flag('squareCells', false),
    crosshair: flag('crosshair', true),
    trails: flag('trails', false),
    allowFlashing: flag('allowFlashing', false),
    rate: typeof rate === 'number' && Number.isInteger(rate) && rate >= 1 && rate <= MAX_RATE ? rate : 10,
    stride: typeof stride === 'string' && /^[1-9]\d{0,1000}$/.test(stride) ? BigInt(stride) : 1n,
    fullSpeed: flag('fullSpeed', false),
  };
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
