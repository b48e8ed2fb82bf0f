/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly number[];

/** Colors any nearer than this are hard to tell apart. */
export const LEAST_DISTANCE = 48;

/** From `#rrggbb`. */
export function rgbOf(color: string): Rgb {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

export function distanceBetween(a: Rgb, b: Rgb): number {
  return Math.hypot(...a.map((value, i) => value - b[i]));
}

export function isDark([red, green, blue]: Rgb): boolean {
  return 0.299 * red + 0.587 * green + 0.114 * blue < 128;
}

export function mixed(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((value, i) => Math.round(value + (to[i] - value) * share));
}

/** As the 32-bit word of an `ImageData`. */
export function wordOf([red, green, blue]: Rgb): number {
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}

export function rgbOfWord(word: number): number[] {
  return [word & 255, (word >> 8) & 255, (word >> 16) & 255];
}
