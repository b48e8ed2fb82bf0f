// Scattered cells would need a long chain of nodes for each leaf, every one with a single child. A scattered pattern
// keeps a list of its leaves' places instead, and the ids in its chains stand for no stored node: each says which leaf
// it is above, and by how many levels.
import { EMPTY, type NodeId } from './forest';
import { COLUMN, extentOf, FIELDS, NODE, type Placed, ROW } from './placed';

const FIRST_LONE = 1 << 30;
export const MOST_SCATTERED = 1 << 24;
/** With fewer leaves, or less room for each in leaves, chains cost too little to matter. */
const SCATTERED = { leaves: 1 << 14, roomEach: 1 << 16 };

export function areScattered(leaves: Placed): boolean {
  const count = leaves.length / FIELDS;
  if (count < SCATTERED.leaves || count > MOST_SCATTERED) return false;
  const [columns, rows] = [COLUMN, ROW].map((field) => extentOf(leaves, field)).map(({ least, most }) => most - least);
  return Math.max(columns, rows) ** 2 / count >= SCATTERED.roomEach;
}

/** The square, `depth` levels above the leaves, that holds only the leaf whose record starts at `at`. */
export function loneNode(scattered: Placed, at: number, depth: number): NodeId {
  return depth === 0 ? scattered[at + NODE] : FIRST_LONE | ((at / FIELDS) << 6) | (depth << 1);
}

export const isLone = (node: NodeId): boolean => node >= FIRST_LONE;
export const recordOf = (lone: NodeId): number => ((lone ^ FIRST_LONE) >> 6) * FIELDS;
export const depthOf = (lone: NodeId): number => (lone >> 1) & 31;

export function loneChild(scattered: Placed, lone: NodeId, quadrant: number): NodeId {
  const at = recordOf(lone);
  const below = depthOf(lone) - 1;
  const occupied = ((scattered[at + COLUMN] >> below) & 1) + 2 * ((scattered[at + ROW] >> below) & 1);
  return quadrant === occupied ? loneNode(scattered, at, below) : EMPTY;
}
