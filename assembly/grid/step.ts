import { KERNEL } from '../kernel';
import { columns, rows, stride } from './shape';

/** A band of both bitmaps stays in the first-level cache while its strips are walked. */
const BAND_ROWS: usize = 64;

/** Computes the generation after `from`, whose halo is filled, into `to`. */
export function step(from: usize, to: usize): void {
  for (let row: usize = 0; row < rows; row += BAND_ROWS) {
    const bandBytes = min(BAND_ROWS, rows - row) * stride;
    call_indirect<void>(KERNEL, from + row * stride, to - from, stride, (columns + 7) >> 3, bandBytes);
  }
}
