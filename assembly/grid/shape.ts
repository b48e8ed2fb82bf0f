// The size of the grid at hand. A bitmap of cells is named by the address of its top left cell, a bit a cell with the
// leftmost lowest. The halo is row -1, row `rows`, and in each row bit -1 and bit `columns`.

export let columns: usize = 0;
export let rows: usize = 0;
/** Bytes from one row to the next: a whole number of vectors, whose last byte is kept for the next row's halo. */
export let stride: usize = 0;

export function setShape(newColumns: usize, newRows: usize, newStride: usize): void {
  columns = newColumns;
  rows = newRows;
  stride = newStride;
}
