import { countsByField } from './bits';
import { EMPTY, type Forest, LEAF_LEVEL, LEAF_SIDE, type NodeId } from './forest';
import { isLone, recordOf } from './scattered';
import { NODE, type Placed } from './placed';
import { doubled, mix, QuadTable } from './quad-table';

/**
 * Quadtree nodes in two arrays. Node n has the id 2n and leaf n the id 2n + 1. Entry 0 of each array is empty, and
 * children come before their parents, so one pass in order visits a tree from the bottom up.
 */
export interface NodeArrays {
  /** Four children a node. */
  readonly nodes: Uint32Array;
  /** Sixteen rows a leaf. */
  readonly leaves: Uint16Array;
  /** Only for scattered cells, whose equal squares may have different ids: see scattered.ts. */
  readonly scattered?: Placed;
}

export function childIn(nodes: Uint32Array, node: NodeId, quadrant: number): NodeId {
  return nodes[node * 2 + quadrant];
}

export function rowIn(leaves: Uint16Array, leaf: NodeId, y: number): number {
  return leaves[(leaf >>> 1) * LEAF_SIDE + y];
}

/** A forest that grows and never frees. */
export class NodeStore implements Forest {
  private readonly nodes = new QuadTable();
  private leaves = new Uint16Array(2 * LEAF_SIDE);
  private leafCount = 1;
  /** Pairs of hash and leaf number, so that a probe seldom touches the leaf itself. At most half full. */
  private leafSlots = new Int32Array(8);
  /**
   * For each node and leaf, the first node to have it as its newest child. Such a parent is found here and stays out
   * of the hash table, which spares patterns without repetition nearly all of their cache misses.
   */
  private firstParentOfNode = new Uint32Array(4);
  private firstParentOfLeaf = new Uint32Array(2);

  child(node: NodeId, quadrant: number): NodeId {
    return childIn(this.nodes.keys, node, quadrant);
  }

  row(leaf: NodeId, y: number): number {
    return rowIn(this.leaves, leaf, y);
  }

  join(nw: NodeId, ne: NodeId, sw: NodeId, se: NodeId): NodeId {
    const newest = Math.max(nw, ne, sw, se);
    if (newest === EMPTY) return EMPTY;
    const firstParents = newest & 1 ? this.firstParentOfLeaf : this.firstParentOfNode;
    const first = firstParents[newest >>> 1];
    const { nodes } = this;
    let node = first;
    if (first === 0) node = firstParents[newest >>> 1] = nodes.addUnlisted(nw, ne, sw, se);
    else if (!nodes.isKey(first, nw, ne, sw, se)) node = nodes.numberOf(nw, ne, sw, se);
    if (node === this.firstParentOfNode.length) this.firstParentOfNode = doubled(this.firstParentOfNode);
    return node * 2;
  }

  leaf(rows: Uint16Array): NodeId {
    let hash = 1;
    let cells = 0;
    for (let y = 0; y < LEAF_SIDE; y += 2) {
      const pair = rows[y] | (rows[y + 1] << 16);
      hash = mix(hash, pair);
      cells |= pair;
    }
    return cells === 0 ? EMPTY : this.leafNumber(rows, mix(hash, 0)) * 2 + 1;
  }

  /** A copy of everything stored so far. */
  arrays(): NodeArrays {
    return {
      nodes: this.nodes.keys.slice(0, this.nodes.next * 4),
      leaves: this.leaves.slice(0, this.leafCount * LEAF_SIDE),
    };
  }

  private leafNumber(rows: Uint16Array, hash: number): number {
    const { leafSlots, leaves } = this;
    const mask = leafSlots.length - 1;
    let slot = (hash << 1) & mask;
    for (; leafSlots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (leafSlots[slot] === hash && this.holds(leafSlots[slot + 1], rows)) return leafSlots[slot + 1];
    }
    const added = this.leafCount++;
    leafSlots[slot] = hash;
    leafSlots[slot + 1] = added;
    for (let y = 0; y < LEAF_SIDE; y++) leaves[added * LEAF_SIDE + y] = rows[y];
    if (this.leafCount * LEAF_SIDE === leaves.length) this.growLeaves();
    return added;
  }

  private holds(leafNumber: number, rows: Uint16Array): boolean {
    for (let y = 0; y < LEAF_SIDE; y++) if (this.leaves[leafNumber * LEAF_SIDE + y] !== rows[y]) return false;
    return true;
  }

  private growLeaves(): void {
    this.leaves = doubled(this.leaves);
    this.firstParentOfLeaf = doubled(this.firstParentOfLeaf);
    const old = this.leafSlots;
    const slots = (this.leafSlots = new Int32Array(old.length * 2));
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}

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

function countAll({ nodes, leaves, scattered }: NodeArrays): (node: NodeId) => number {
  const inLeaf = new Uint16Array(leaves.length / LEAF_SIDE);
  const inNode = new Float64Array(nodes.length / 4);
  const count = (node: NodeId): number => {
    if (isLone(node)) return count(scattered![recordOf(node) + NODE]);
    return node & 1 ? inLeaf[node >>> 1] : inNode[node >>> 1];
  };
  for (let row = 0; row < leaves.length; row++) inLeaf[row >>> LEAF_LEVEL] += countsByField(leaves[row], LEAF_LEVEL);
  for (let child = 0; child < nodes.length; child++) inNode[child >>> 2] += count(nodes[child]);
  return count;
}
