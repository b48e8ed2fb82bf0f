// How a rule is put to the kernels for many states. It is plain TypeScript, so that core/engine reads it too.

/** Two tables of 512 bits, for the even and the odd steps. The cells of each row are read from the east. */
export const BY_TABLE = 0;
/** The table is one of counts: a byte for each count of all nine cells, for birth and then for survival. */
export const BY_COUNT = 1;
/** A rule tree of four or eight neighbors. */
export const BY_SMALL_TREE = 2;
export const BY_TREE = 3;
/** Words, as `RANGE` and those after it say. */
export const BY_RANGE = 4;

export const TABLE_BYTES = 64;

export const RANGE = 0;
export const IS_SQUARE = 4;
export const BIRTH_SPANS = 8;
export const SURVIVAL_SPANS = 12;
/** Each row's half width, then the least and most count of each span of birth, then those of survival. */
export const HALF_WIDTHS = 16;

export const PROGRAM_BYTES = 1 << 23;

/** Cells pass in and out of the tree as squares of bytes, at most this large. */
export const PARCEL_LEVEL = 6;
export const PARCEL_SIDE = 1 << PARCEL_LEVEL;
