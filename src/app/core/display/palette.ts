import { hasManyStates } from '../rules/families';
import { CONWAY, type Rule } from '../rules/rule';
import { distanceBetween, isDark, LEAST_DISTANCE, mixed, type Rgb, rgbOf, wordOf } from './rgb';
import { stateColor } from './state-colors';
import { GHOST_STATES, TRAIL_LENGTH, Tint } from './tints';

/** The user's colors, each as `#rrggbb`. */
export interface Colors {
  readonly background: string;
  readonly creature: string;
  readonly grid: string;
}

/** Colors as the 32-bit words of an `ImageData`. */
export interface Palette {
  readonly shades: Uint32Array;
  readonly tints: Uint32Array;
  readonly line: number;
  /** Beside a grid that does not fill the view. */
  readonly margin: number;
  /** For text on the background, as `#rrggbb`. */
  readonly ink: string;
}

/** A lone cell in a large sample is drawn at least this strongly. */
const FAINTEST_SHADE = 0.5;

export function isColor(value: unknown): value is string {
  return typeof value === 'string' && /^#[0-9a-f]{6}$/i.test(value);
}

/** Whether two colors are far enough apart for cells in one to be seen on the other. */
export function standsOut(color: string, background: string): boolean {
  return distanceBetween(rgbOf(color), rgbOf(background)) >= LEAST_DISTANCE;
}

/** Colors for the cursor, the selection and highlights, chosen to stand out from the background. */
export function accentsOn(
  background: string,
): Record<'ink' | 'paper' | 'focus' | 'birth' | 'death' | 'highlight', string> {
  return isDark(rgbOf(background))
    ? { ink: '#ffffff', paper: '#000000', focus: '#7db8ff', birth: '#7db8ff', death: '#ff8f6b', highlight: '#ff6ad5' }
    : { ink: '#000000', paper: '#ffffff', focus: '#0b57d0', birth: '#0b57d0', death: '#d13b00', highlight: '#d6009a' };
}

/** Under a rule of more than two states, a shade is a state. */
export function paletteOf(colors: Colors, rule: Rule = CONWAY): Palette {
  const background = rgbOf(colors.background);
  const creature = rgbOf(colors.creature);
  const accents = accentsOn(colors.background);
  const strength = (shade: number): number => FAINTEST_SHADE + (1 - FAINTEST_SHADE) * Math.sqrt(shade / 255);
  const shades = Uint32Array.from({ length: 256 }, (_, shade) => blend(background, creature, shade && strength(shade)));
  const tints = new Uint32Array(256);

  for (let state = 1; hasManyStates(rule) && state < rule.states; state++) {
    const color = stateColor(rule, state, background, creature);
    shades[state] = wordOf(color);
    if (state > 1) tints[GHOST_STATES + state] = blend(background, mixed(color, rgbOf(accents.focus), 0.2), 0.55);
  }
  for (let age = 1; age <= TRAIL_LENGTH; age++) tints[age] = blend(background, creature, (0.35 * age) / TRAIL_LENGTH);
  tints[Tint.newborn] = blend(creature, standoutFrom(creature, rgbOf(accents.ink)), 0.6);
  tints[Tint.comingBirth] = blend(background, rgbOf(accents.birth), 0.25);
  tints[Tint.comingDeath] = blend(creature, rgbOf(accents.death), 0.75);
  tints[Tint.highlight] = wordOf(rgbOf(accents.highlight));
  tints[Tint.halo] = blend(background, rgbOf(accents.highlight), 0.3);
  tints[Tint.shouldLive] = wordOf(rgbOf(accents.birth));
  tints[Tint.shouldBeDead] = wordOf(rgbOf(accents.death));
  tints[Tint.ghost] = blend(background, rgbOf(accents.focus), 0.55);
  tints[Tint.ghostOverLife] = blend(creature, rgbOf(accents.focus), 0.55);
  const margin = blend(background, [128, 128, 128], 0.22);
  return { shades, tints, line: wordOf(rgbOf(colors.grid)), margin, ink: accents.ink };
}

/**
 * The color of newborn cells: nearer to black or white than the creatures are, or amber if they are nearly that
 * already.
 */
function standoutFrom(creature: Rgb, ink: Rgb): Rgb {
  return distanceBetween(creature, ink) > 110 ? ink : [255, 150, 0];
}

function blend(from: Rgb, to: Rgb, share: number): number {
  return wordOf(mixed(from, to, share));
}
