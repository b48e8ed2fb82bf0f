/** The index of the lowest set bit. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** Replaces each field of 2^level bits in a leaf's row by the number of its set bits. */
export function countsByField(row: number, level: number): number {
  if (level > 0) row -= (row >> 1) & 0x5555;
  if (level > 1) row = (row & 0x3333) + ((row >> 2) & 0x3333);
  if (level > 2) row = (row + (row >> 4)) & 0x0f0f;
  return level > 3 ? (row + (row >> 8)) & 0x1f : row;
}
