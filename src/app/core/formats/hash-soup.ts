import { sha256 } from '@noble/hashes/sha2.js';
import { atOrigin, patternFrom } from '../analysis/cells';
import type { Cell } from '../geometry';
import type { Pattern } from '../pattern/pattern';
import { imagesUnder, parseSymmetry, type SoupSymmetry } from '../pattern/soup-symmetry';
import { Refusal } from '../refusal';

const SIDE = 16;
const encoder = /* @__PURE__ */ new TextEncoder();
/** Every soup is made of these cells, and a search makes millions of soups. */
const PLACES: readonly Cell[] = /* @__PURE__ */ Array.from({ length: SIDE * SIDE }, (_, bit) => ({
  x: bit % SIDE,
  y: Math.floor(bit / SIDE),
}));

/** Soups that are lower than the usual square, and so much the wider. */
const STRIPS = ['8x32', '4x64', '2x128', '1x256'];
/** One mirror with an empty row along it, and the image moved sideways by 0, 1 or 2 cells. */
const GUTTERS = ['D2_+1_gO1s0', 'D2_+1_gO1s1', 'D2_+1_gO1s2'];
const HEXAGONAL = /^(?:C3_|C6|D6_|D12|D2_xo)/i;
const MOST_INFLATIONS = 4;

/**
 * One of Catagolue's kinds of soup, in its canonical spelling. Besides the square symmetries there are strips and
 * gutters. G and H stand for C and D in searches on graphics cards, and each leading `i` doubles the size of the cells.
 */
export function parseSoupKind(text: string): string {
  const [inflations] = /^i*/.exec(text.trim())!;
  const written = text.trim().slice(inflations.length);
  const usual = onProcessor(written);
  if (inflations.length > MOST_INFLATIONS) throw new Refusal(`A soup is inflated at most ${MOST_INFLATIONS} times.`);
  if (HEXAGONAL.test(usual))
    throw new Refusal(`Vivarium does not make the hexagonal soups of "${written.slice(0, 40)}".`);
  const kind =
    [...STRIPS, ...GUTTERS].find((name) => name.toLowerCase() === usual.toLowerCase()) ?? parseSymmetry(usual);
  return inflations + (usual === written ? kind : written[0].toUpperCase() + kind.slice(1));
}

function onProcessor(kind: string): string {
  return kind.replace(/^G/i, 'C').replace(/^H/i, 'D');
}

/** Catagolue's soup of a name, which is a seed followed by a number. A cell may be listed more than once. */
export function soupCells(name: string, kind: string): Cell[] {
  if (kind.startsWith('i')) return soupCells(name, kind.slice(1)).flatMap(inflated);
  const bytes = sha256(encoder.encode(name));
  const square = PLACES.filter((_, bit) => bytes[bit >> 3] & (128 >> (bit & 7)));
  if (kind === 'C1') return square;
  const usual = onProcessor(kind);
  if (STRIPS.includes(usual)) return square.map(inRowsOf(Number(usual.slice('8x'.length))));
  const skew = GUTTERS.indexOf(usual);
  if (skew >= 0) return [...square, ...square.map(({ x, y }) => ({ x: x - skew, y: -2 - y }))];
  return symmetric(square, usual as SoupSymmetry, name);
}

function inflated({ x, y }: Cell): Cell[] {
  return [0, 1, 2, 3].map((quarter) => ({ x: 2 * x + (quarter & 1), y: 2 * y + (quarter >> 1) }));
}

function inRowsOf(width: number): (cell: Cell) => Cell {
  return ({ x, y }) => ({ x: (y * SIDE + x) % width, y: Math.floor((y * SIDE + x) / width) });
}

function symmetric(square: Cell[], symmetry: SoupSymmetry, name: string): Cell[] {
  const copying = symmetry === 'C2_2' && isLegacySeed(name) ? 'C2_2_v1' : symmetry;
  return originals(square, symmetry).flatMap(imagesUnder(copying));
}

/** For seeds of this form, Catagolue puts the center of C2_2 on a cell's left edge, and not on its top. */
export function isLegacySeed(seed: string): boolean {
  return seed.startsWith('l_');
}

/** The same, with its top left at (0, 0). */
export function soupPattern(name: string, kind: string): Pattern {
  return patternFrom(atOrigin(soupCells(name, kind)));
}

/** The cells that are copied. A diagonal mirror takes half of the square, and a second one the other half as well. */
function originals(square: Cell[], symmetry: SoupSymmetry): Cell[] {
  if (!/x|D8/.test(symmetry)) return square;
  const upper = square.filter(({ x, y }) => x >= y);
  if (!symmetry.startsWith('D4')) return upper;
  const mirror = imagesUnder(symmetry === 'D4_x1' ? 'D2_+1' : 'D2_+2');
  return [...upper, ...square.filter(({ x, y }) => x <= y).map((cell) => mirror(cell)[1])];
}
