import { hasMarks, isFromFile } from '../rules/families';
import { SUPER_STATES } from '../rules/many-states';
import type { Rule } from '../rules/rule';
import { distanceBetween, isDark, LEAST_DISTANCE, mixed, type Rgb } from './rgb';

/** For the marks from 2 on: was on, marked on, marked off, start on and boundary. */
const MARKS = {
  light: [[205, 220, 245], [150, 40, 200], [250, 165, 160], [205, 130, 0], [110, 110, 110]],
  dark: [[30, 48, 100], [225, 170, 255], [150, 45, 45], [255, 220, 70], [130, 130, 130]],
}; // prettier-ignore

/** Golly's colors for a Super rule's states from 2 on, which are made for a dark background. */
const SUPER_MARKS = [
  0x0000a0, 0xffd8ff, 0xff0000, 0xffff00, 0x606060, 0xff69b4, 0x800080, 0x00bfff, 0x004080, 0x40e0d0, 0x008040,
  0xffffff, 0xff6347, 0xfa8072, 0xdb7093, 0xffa500, 0xf5deb3, 0x00ffff, 0xc0c0c0, 0xc0ff80, 0xffb6c1, 0x00ff7f,
  0x010101, 0xff007f,
];
const BLACK = [0, 0, 0];

/** Dying states go from a warm color to a cool one, and fade toward the background. */
const EMBERS = {
  light: { hot: [240, 130, 30], cool: [150, 90, 210] },
  dark: { hot: [255, 160, 70], cool: [130, 90, 235] },
};

/** Each next hue is as far as can be from those before it. */
const GOLDEN_ANGLE = 137.508;

/** The color of a state past 0, which can be seen on the background. */
export function stateColor(rule: Rule, state: number, background: Rgb, creature: Rgb): Rgb {
  const theme = isDark(background) ? 'dark' : 'light';
  const given = isFromFile(rule) ? rule.colors : {};
  if (given[state]) return adapted(given[state], given[0], background, creature);
  if (state === 1) return creature;
  if (hasMarks(rule))
    return rule.states === SUPER_STATES ? superColor(state, background, creature) : MARKS[theme][state - 2];
  if (isFromFile(rule)) return ofHue(30 + (state - 2) * GOLDEN_ANGLE, theme === 'dark' ? 165 : 125);
  const age = (state - 2) / (rule.states - 2);
  return mixed(mixed(EMBERS[theme].hot, EMBERS[theme].cool, Math.min(1, 2 * age)), background, 0.2 + 0.6 * age);
}

/** Many of these colors are pale. Darkened as much as a rule file's are, they would all be the same gray. */
function superColor(state: number, background: Rgb, creature: Rgb): Rgb {
  const hex = SUPER_MARKS[state - 2];
  const color = [hex >> 16, (hex >> 8) & 255, hex & 255];
  const isTooPale = !isDark(background) && distanceBetween(color, background) < 2 * LEAST_DISTANCE;
  if (!isTooPale) return adapted(color, BLACK, background, creature);
  return hex === 0xffffff ? BLACK : mixed(color, BLACK, 0.2);
}

/** A rule file's colors are made for its own background, which may be the opposite of the user's. */
function adapted(color: Rgb, theirBackground: Rgb | undefined, background: Rgb, creature: Rgb): Rgb {
  const isBookkeeping = theirBackground && distanceBetween(color, theirBackground) < LEAST_DISTANCE / 2;
  if (isBookkeeping) return mixed(background, creature, 0.12);
  const ink = isDark(background) ? [255, 255, 255] : BLACK;
  return distanceBetween(color, background) < 2 * LEAST_DISTANCE ? mixed(color, ink, 0.6) : color;
}

function ofHue(degrees: number, middle: number): Rgb {
  return [0, 120, 240].map((primary) => Math.round(middle + 90 * Math.cos(((degrees - primary) * Math.PI) / 180)));
}
