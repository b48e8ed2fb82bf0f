import type { Tree } from './forest';

/** An immutable set of live cells, as a quadtree in typed arrays. It is opaque outside this folder. */
export interface Pattern extends Tree {
  /** Four children a node. */
  readonly nodes: Uint32Array;
  /** Sixteen rows a leaf. */
  readonly leaves: Uint16Array;
}
