// Layouts that the modules share with the kernels that core/engine emits. It is plain TypeScript, so that both read it.
//
// A block is 32×32 cells in eight vectors. Vector j holds rows j, j + 8, j + 16 and j + 24, with the leftmost cell
// lowest. So the rows above and below are in the next vectors, or one lane over at either end.
export const BLOCK_VECTORS = 8;
export const BLOCK_BYTES = 128;
