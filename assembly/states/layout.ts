// How a rule is put to the kernels for many states. It is plain TypeScript, so that core/engine reads it too.

/** Two tables, for the even and the odd steps, with a bit for each of the 512 neighborhoods: whether the cell stays. */
export const BY_TABLE = 0;
/** Each table has a byte for each count of all nine cells, with a bit for either state: whether a cell in it stays. */
export const BY_COUNT = 1;
/** Words, as `RANGE` and those after it say. */
export const BY_RANGE = 2;
/** A rule tree, with any of the two bits below. */
export const BY_TREE = 4;
export const WITH_CORNERS = 1;
export const CELL_FIRST = 2;
/** A list of transitions, as `LIST_ROW_BYTES` and those after it say. */
export const BY_LIST = 8;

export const TABLE_BYTES = 64;

export const RANGE = 0;
/** One of the three below. */
export const SHAPE = 4;
export const BIRTH_SPANS = 8;
export const SURVIVAL_SPANS = 12;
/** Each row's half width, then the least and most count of each span of birth, then those of survival. */
export const HALF_WIDTHS = 16;

export const SQUARE = 0;
export const DIAMOND = 1;
export const CIRCLE = 2;

/** How many bytes a row has, which is a multiple of 8. A row has a bit for each transition. */
export const LIST_ROW_BYTES = 0;
/** The next state of an empty cell among empty ones. */
export const LIST_FROM_NOTHING = 4;
/**
 * For each of the 3×3 cells and each state, the row of the transitions that allow it. After the rows comes a byte for
 * each transition, with its next state.
 */
export const LIST_ROWS = 16;

export const PROGRAM_BYTES = 1 << 23;

/** Cells pass in and out of the tree as squares of bytes, at most this large. */
export const TRANSFER_LEVEL = 6;
export const TRANSFER_SIDE = 1 << TRANSFER_LEVEL;
