// The module that steps cells of a byte each, a generation at a time, on a grid or on tiles.
export { copyRect, copySpans } from './sheets/copy';
export { reachOf, stepBand, surroundTile } from './sheets/step';
export { program, setProgram } from './states/program';

/** The first address that the caller may use. */
export function heapBase(): usize {
  return (__heap_base + 63) & ~63;
}
