/** A two-state rule of the 3×3 neighborhood. */
export interface Rule {
  /** The canonical spelling, without a suffix for edges: `B3/S23`. */
  readonly notation: string;
  /** The next state for each of the 512 neighborhoods, read row by row: NW is 256, the center 16 and SE 1. */
  readonly table: Uint8Array;
}
