import { min, type Rect } from '../geometry';
import { MAX_GRID_SIDE } from '../limits';
import { grouped } from '../numbers';
import { seededRandom } from '../random';
import { Refusal } from '../refusal';
import { patternFromTiles } from './bitmap';
import { lowestBit } from './bits';
import { LEAF_SIDE } from './forest';
import type { Pattern } from './pattern';
import { imagesUnder, type SoupSymmetry, symmetricSize } from './soup-symmetry';

/** Density is met to one part in 2^12. */
const DENSITY_BITS = 12;
/** A symmetric soup is drawn cell by cell. */
const MAX_SYMMETRIC_SIDE = 2048;

/** How to fill at random. */
export interface Soup {
  readonly density: number;
  readonly seed: number;
  /** Without one, it fills all the room that there is. */
  readonly size?: { readonly width: bigint; readonly height: bigint };
  readonly symmetry?: SoupSymmetry;
}

/** The soup in the middle of the room, and no larger than that. A symmetry may take a row or a column off it. */
export function soupIn(room: Rect, soup: Soup): Pattern {
  const { density, seed, symmetry = 'C1' } = soup;
  const rect = soupRect(room, soup);
  return symmetry === 'C1' ? randomPattern(rect, density, seed) : symmetricPattern(rect, density, seed, symmetry);
}

/** Where a soup would lie. It refuses one that is too large, or too small for its symmetry. */
export function soupRect(room: Rect, { size = room, symmetry = 'C1' }: Pick<Soup, 'size' | 'symmetry'>): Rect {
  const middle = (width: bigint, height: bigint): Rect => ({
    x: room.x + room.width / 2n - width / 2n,
    y: room.y + room.height / 2n - height / 2n,
    width,
    height,
  });
  const width = min(size.width, room.width);
  const height = min(size.height, room.height);
  if (!isFillable({ width, height })) {
    const side = grouped(MAX_GRID_SIDE);
    throw new Refusal(`The area is too large to fill at random: the limit is ${side} × ${side} cells.`);
  }
  if (symmetry === 'C1') return middle(width, height);
  if (width > MAX_SYMMETRIC_SIDE || height > MAX_SYMMETRIC_SIDE) {
    throw new Refusal(
      `The area is too large to fill with symmetry: the limit is ${grouped(MAX_SYMMETRIC_SIDE)} cells a side.`,
    );
  }
  const [columns, rows] = symmetricSize(symmetry, Number(width), Number(height));
  if (columns * rows === 0) throw new Refusal(`The area is too small for the symmetry ${symmetry}.`);
  return middle(BigInt(columns), BigInt(rows));
}

/** Whether an area is small enough for each of its cells to be set. A thin strip costs as much as one a leaf wide. */
export function isFillable({ width, height }: Pick<Rect, 'width' | 'height'>): boolean {
  return Math.max(Number(width), LEAF_SIDE) * Math.max(Number(height), LEAF_SIDE) <= MAX_GRID_SIDE ** 2;
}

/** A cell and its images get one throw of the dice, so that the density is met on the mirrors too. */
function symmetricPattern(rect: Rect, density: number, seed: number, symmetry: SoupSymmetry): Pattern {
  const width = Number(rect.width);
  const height = Number(rect.height);
  const UNKNOWN = 0;
  const DEAD = 2;
  const ALIVE = 3;
  const cells = new Uint8Array(width * height);
  const imagesOf = imagesUnder(symmetry);
  const random = seededRandom(seed);
  const left = width >> 1;
  const top = height >> 1;
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] !== UNKNOWN) continue;
    const state = random() < density * 2 ** 32 ? ALIVE : DEAD;
    for (const { x, y } of imagesOf({ x: (at % width) - left, y: Math.floor(at / width) - top })) {
      cells[(y + top) * width + x + left] = state;
    }
  }
  return patternFromTiles(rect, width, height, (rows, x, y) => {
    rows.fill(0);
    for (let bit = 0; bit < LEAF_SIDE ** 2; bit++) {
      const column = bit % LEAF_SIDE;
      const row = Math.floor(bit / LEAF_SIDE);
      if (cells[(y + row) * width + x + column] === ALIVE) rows[row] |= 1 << column;
    }
  });
}

/** Each cell of the rectangle alive with the chance `density`, from 0 to 1. One seed always gives one pattern. */
export function randomPattern(rect: Rect, density: number, seed: number): Pattern {
  const width = Number(rect.width);
  const height = Number(rect.height);
  const nextCells = randomBits(density, seed);
  return patternFromTiles(rect, width, height, (rows) => {
    for (let y = 0; y < LEAF_SIDE; y += 2) {
      const cells = nextCells();
      rows[y] = cells;
      rows[y + 1] = cells >>> LEAF_SIDE;
    }
  });
}

/**
 * Words whose bits are each set with the given chance. From the chance's last binary digit to its first, OR with a
 * fair word takes a chance p to (1 + p) / 2, and AND takes it to p / 2.
 */
function randomBits(chance: number, seed: number): () => number {
  const digits = Math.round(chance * 2 ** DENSITY_BITS);
  if (digits <= 0) return () => 0;
  if (digits >= 2 ** DENSITY_BITS) return () => -1;
  const random = seededRandom(seed);
  const last = lowestBit(digits);
  return () => {
    let word = 0;
    for (let digit = last; digit < DENSITY_BITS; digit++)
      word = (digits >> digit) & 1 ? word | random() : word & random();
    return word;
  };
}
