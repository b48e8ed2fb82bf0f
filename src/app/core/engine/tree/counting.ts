import { EMPTY, type NodeId } from '../../pattern/forest';
import { addressOf, type Heap, NODE_LIMIT } from './heap';

/** The module compares squares this small by itself, without looking for repeats. */
const DIRECT_LEVEL = 8;

/**
 * How many cells live in one node and not in another, exactly. It goes down a level at a time and counts how often each
 * pair of squares occurs, so a pair is looked at once however many times it repeats.
 */
export function countOnlyIn(heap: Heap, root: NodeId, otherRoot: NodeId, rootLevel: number): bigint {
  const plainCount = (node: NodeId, other: NodeId, level: number): number => {
    if (node === EMPTY || node === other) return 0;
    if (other === EMPTY) return heap.population(node, level);
    return level <= DIRECT_LEVEL ? heap.wasm.countOnlyIn(addressOf(node), addressOf(other), level) : Infinity;
  };
  let total = 0n;
  let pairs = new Map([[root * NODE_LIMIT + otherRoot, 1n]]);
  for (let level = rootLevel; pairs.size > 0; level--) {
    const below = new Map<number, bigint>();
    for (const [pair, times] of pairs) {
      const other = pair % NODE_LIMIT;
      const node = (pair - other) / NODE_LIMIT;
      const count = plainCount(node, other, level);
      if (count <= Number.MAX_SAFE_INTEGER) {
        total += BigInt(count) * times;
        continue;
      }
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        const key = heap.child(node, quadrant) * NODE_LIMIT + heap.child(other, quadrant);
        below.set(key, (below.get(key) ?? 0n) + times);
      }
    }
    pairs = below;
  }
  return total;
}
