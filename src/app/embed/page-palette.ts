import { type Palette, paletteOf } from '../core/display/palette';
import { isDark, wordOf } from '../core/display/rgb';
import type { Rule } from '../core/rules/rule';

const LINE_OPACITY = 0x20;
const MARGIN_OPACITY = 0x14;

/** Cells in the color of the page's text. The rest is clear, so that whatever lies behind the element shows. */
export function paletteIn(textColor: string, rule: Rule): Palette {
  const ink = channelsOf(textColor);
  const creature = `#${ink.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
  const palette = paletteOf({ background: isDark(ink) ? '#ffffff' : '#000000', creature, grid: creature }, rule);
  const faint = (opacity: number): number => (wordOf(ink) & 0xffffff) | (opacity << 24);
  palette.shades[0] = 0;
  return { ...palette, line: faint(LINE_OPACITY), margin: faint(MARGIN_OPACITY) };
}

/** A canvas reads every notation that CSS has. */
function channelsOf(color: string): number[] {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
}
