import type { Grid } from '../../rules/surface';

const VECTOR_BYTES = 16;
/** A row also holds the halo cell after it, and a byte for the halo cell before the next. */
const HALO_BITS = 9;
/** The kernels read a little before and after a plane's halo rows. */
const MARGIN_BYTES = 64;

/** Where a grid's cells lie in memory. */
export interface Layout {
  /** Bytes from one row to the next. */
  readonly stride: number;
  /** Bytes from the start of a plane's space to its top left cell. */
  readonly lead: number;
  /** The space of one plane, halo and margins included. */
  readonly planeBytes: number;
}

export function layoutOf({ columns, rows }: Grid): Layout {
  const vectors = Math.ceil((columns + HALO_BITS) / (8 * VECTOR_BYTES));
  // Rows a large power of two apart would compete for a few sets of the cache.
  const stride = (vectors % 16 === 0 ? vectors + 1 : vectors) * VECTOR_BYTES;
  return { stride, lead: MARGIN_BYTES + stride, planeBytes: (rows + 2) * stride + 2 * MARGIN_BYTES };
}
