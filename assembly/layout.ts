// Layouts that the modules share with the kernels that core/engine emits. It is plain TypeScript, so that both read it.
//
// A block is 32×32 cells in eight vectors. Vector j holds rows j, j + 8, j + 16 and j + 24, with the leftmost cell
// lowest. So the rows above and below are in the next vectors, or one lane over at either end.
export const BLOCK_VECTORS = 8;
export const BLOCK_BYTES = 128;

// A tile is a block for the even generations, one for the odd, and the addresses of its eight neighbors. Address 0
// holds only zeros, and stands for a missing neighbor. The link in the opposite direction is four places on in the
// list.
export const LINKS = 2 * BLOCK_BYTES;
export const NORTH_WEST = 0;
export const NORTH = 1;
export const NORTH_EAST = 2;
export const WEST = 3;
export const SOUTH_EAST = 4;
export const SOUTH = 5;
export const SOUTH_WEST = 6;
export const EAST = 7;

// A task is the address of a tile to advance. The kernel adds which cells differ from two generations before: in the
// block's first vector, in its last, and in any.
export const FIRST_CHANGES = 16;
export const LAST_CHANGES = 32;
export const ALL_CHANGES = 48;
export const TASK_BYTES = 64;

// A placed square is three words: its column and row, counted in such squares, and the number of its node.
export const PLACED_BYTES = 12;
export const PLACED_ROW = 4;
export const PLACED_NODE = 8;

// Cells pass between the tree's memory and the tiles' in a transfer area. It has the four leaves of each of some 32×32
// squares, and then their places.
export const TRANSFERS_AT_ONCE = 32;
export const TRANSFER_PLACES = TRANSFERS_AT_ONCE * BLOCK_BYTES;
export const TRANSFER_AREA_BYTES = TRANSFER_PLACES + TRANSFERS_AT_ONCE * PLACED_BYTES;
