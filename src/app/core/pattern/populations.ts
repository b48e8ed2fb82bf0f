import { countsByField } from './bits';
import { LEAF_LEVEL, LEAF_SIDE, type NodeId } from './forest';
import type { NodeArrays } from './node-store';

const counters = /* @__PURE__ */ new WeakMap<Uint32Array, (node: NodeId) => number>();

/** The live cells under any node: exact up to 2^53, rounded beyond. A pattern is counted once, wherever it moves. */
export function populationsIn(arrays: NodeArrays): (node: NodeId) => number {
  const counter = counters.get(arrays.nodes) ?? countAll(arrays);
  counters.set(arrays.nodes, counter);
  return counter;
}

/** The live cells under a node, exactly. Only the nodes past 2^53 cost a bigint. */
export function exactPopulation(arrays: NodeArrays, root: NodeId): bigint {
  const rounded = populationsIn(arrays);
  const large = new Map<NodeId, bigint>();
  const exact = (node: NodeId): bigint => large.get(node) ?? BigInt(rounded(node));
  if (Number.isSafeInteger(rounded(root))) return exact(root);
  for (let node = 2; node <= root; node += 2) {
    if (Number.isSafeInteger(rounded(node))) continue;
    const children = arrays.nodes.subarray(node * 2, node * 2 + 4);
    large.set(node, exact(children[0]) + exact(children[1]) + exact(children[2]) + exact(children[3]));
  }
  return exact(root);
}

function countAll({ nodes, leaves }: NodeArrays): (node: NodeId) => number {
  const inLeaf = new Uint16Array(leaves.length / LEAF_SIDE);
  const inNode = new Float64Array(nodes.length / 4);
  const count = (node: NodeId): number => (node & 1 ? inLeaf[node >>> 1] : inNode[node >>> 1]);
  for (let row = 0; row < leaves.length; row++) inLeaf[row >>> LEAF_LEVEL] += countsByField(leaves[row], LEAF_LEVEL);
  for (let child = 0; child < nodes.length; child++) inNode[child >>> 2] += count(nodes[child]);
  return count;
}
