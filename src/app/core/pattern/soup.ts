import type { Rect } from '../geometry';
import { MAX_GRID_SIDE } from '../limits';
import { grouped } from '../numbers';
import { seededRandom } from '../random';
import { Refusal } from '../refusal';
import { patternFromTiles } from './bitmap';
import { lowestBit } from './bits';
import { LEAF_SIDE } from './forest';
import type { Pattern } from './pattern';

/** Density is met to one part in 2^12. */
const DENSITY_BITS = 12;

/** Each cell of the rectangle alive with the chance `density`, from 0 to 1. One seed always gives one pattern. */
export function randomPattern(rect: Rect, density: number, seed: number): Pattern {
  const [width, height] = [Number(rect.width), Number(rect.height)];
  // A thin strip costs as much as one that is a leaf wide.
  if (Math.max(width, LEAF_SIDE) * Math.max(height, LEAF_SIDE) > MAX_GRID_SIDE ** 2) {
    const side = grouped(MAX_GRID_SIDE);
    throw new Refusal(`The area is too large to fill at random: the limit is ${side} × ${side} cells.`);
  }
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
