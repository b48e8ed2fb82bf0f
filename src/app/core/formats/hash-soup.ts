import { sha256 } from '@noble/hashes/sha2.js';
import { atOrigin, patternFrom } from '../analysis/cells';
import type { Cell } from '../geometry';
import type { Pattern } from '../pattern/pattern';
import { imagesUnder, type SoupSymmetry } from '../pattern/soup-symmetry';

const SIDE = 16;
const encoder = /* @__PURE__ */ new TextEncoder();
/** Every soup is made of these cells, and a search makes millions of soups. */
const PLACES: readonly Cell[] = /* @__PURE__ */ Array.from({ length: SIDE * SIDE }, (_, bit) => ({
  x: bit % SIDE,
  y: Math.floor(bit / SIDE),
}));

/** Catagolue's soup of a name, which is a seed followed by a number. A cell may be listed more than once. */
export function soupCells(name: string, symmetry: SoupSymmetry): Cell[] {
  const bytes = sha256(encoder.encode(name));
  const square = PLACES.filter((_, bit) => bytes[bit >> 3] & (128 >> (bit & 7)));
  if (symmetry === 'C1') return square;
  const copying = symmetry === 'C2_2' && isLegacySeed(name) ? 'C2_2_v1' : symmetry;
  return originals(square, symmetry).flatMap(imagesUnder(copying));
}

/** For seeds of this form, Catagolue puts the center of C2_2 on a cell's left edge, and not on its top. */
export function isLegacySeed(seed: string): boolean {
  return seed.startsWith('l_');
}

/** The same, with its top left at (0, 0). */
export function soupPattern(name: string, symmetry: SoupSymmetry): Pattern {
  return patternFrom(atOrigin(soupCells(name, symmetry)));
}

/** The cells that are copied. A diagonal mirror takes half of the square, and a second one the other half as well. */
function originals(square: Cell[], symmetry: SoupSymmetry): Cell[] {
  if (!/x|D8/.test(symmetry)) return square;
  const upper = square.filter(({ x, y }) => x >= y);
  if (!symmetry.startsWith('D4')) return upper;
  const mirror = imagesUnder(symmetry === 'D4_x1' ? 'D2_+1' : 'D2_+2');
  return [...upper, ...square.filter(({ x, y }) => x <= y).map((cell) => mirror(cell)[1])];
}
