// Edges: the halo is filled before each step, so the step knows nothing about them.
import { columns, rows, stride } from './shape';

export function wrapColumns(bitmap: usize): void {
  const step = stride;
  const lastByte = (columns - 1) >> 3;
  const lastToTop = 7 - u32((columns - 1) & 7);
  const haloByte = columns >> 3;
  const haloBit = u32(columns & 7);
  const inside = (1 << haloBit) - 1;
  for (let row = bitmap, end = bitmap + rows * step; row < end; row += step) {
    store<u8>(row - 1, u32(load<u8>(row + lastByte)) << lastToTop);
    store<u8>(row + haloByte, (u32(load<u8>(row + haloByte)) & inside) | (u32(load<u8>(row)) << haloBit));
  }
}

/** Copies whole rows with their side halos, which fills the corners too. */
export function wrapRows(bitmap: usize): void {
  const first = bitmap - 1;
  memory.copy(first - stride, first + (rows - 1) * stride, stride);
  memory.copy(first + rows * stride, first, stride);
}

/** Brings halo cells to life from a list of pairs (to, from), each a count of bits from the bitmap's top left cell. */
export function copyCells(bitmap: usize, pairs: usize, count: usize): void {
  for (let pair = pairs, end = pairs + count * 8; pair < end; pair += 8) {
    const to = load<i32>(pair);
    const from = load<i32>(pair, 4);
    const alive = (i32(load<u8>(bitmap + (from >> 3))) >> (from & 7)) & 1;
    store<u8>(bitmap + (to >> 3), i32(load<u8>(bitmap + (to >> 3))) | (alive << (to & 7)));
  }
}

/** Kills the halo, and whatever a step computed past the last column. */
export function clearHalo(bitmap: usize): void {
  const step = stride;
  const haloWord = (columns >> 6) << 3;
  const inside = (u64(1) << columns) - 1;
  memory.fill(bitmap - step - 1, 0, step + 1);
  memory.fill(bitmap + rows * step, 0, step);
  for (let row = bitmap, end = bitmap + rows * step; row < end; row += step) {
    store<u64>(row + haloWord, load<u64>(row + haloWord) & inside);
    if (haloWord + 8 < step) store<u64>(row + haloWord + 8, 0);
    store<u8>(row + step - 1, 0);
  }
}

/** Puts back the outermost ring of cells, for a frozen border. */
export function copyRing(from: usize, to: usize): void {
  const step = stride;
  const lastRow = (rows - 1) * step;
  const lastByte = (columns - 1) >> 3;
  const lastBit = 1 << u32((columns - 1) & 7);
  memory.copy(to, from, lastByte + 1);
  memory.copy(to + lastRow, from + lastRow, lastByte + 1);
  for (let row = step; row < lastRow; row += step) {
    copyBits(from + row, to + row, 1);
    copyBits(from + row + lastByte, to + row + lastByte, lastBit);
  }
}

// @inline
function copyBits(from: usize, to: usize, mask: u32): void {
  store<u8>(to, (u32(load<u8>(to)) & ~mask) | (u32(load<u8>(from)) & mask));
}
