// The bounded engine's module.
export { setShape } from './grid/shape';
export { copyCells, copyRing, clearHalo, wrapColumns, wrapRows } from './grid/halo';
export { step } from './grid/step';
export { countCells, countOnlyIn, mergeRows } from './grid/count';
export { expandRow, shadeRow } from './grid/shade';

/** The first address that the caller may use. */
export function heapBase(): usize {
  return (__heap_base + 63) & ~63;
}
