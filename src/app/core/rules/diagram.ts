import { MAX_RULE_TREE_ENTRIES } from '../limits';
import { grouped } from '../numbers';
import { doubled, mix, QuadTable } from '../pattern/quad-table';
import { BadRuleFile } from './rule-file';

/** A node that gives no state, whatever the cells. */
export const NO_MATCH = 0;

/** Entries looked at while building, which bounds both the time and the memory. */
const MOST_WORK = 16 * MAX_RULE_TREE_ENTRIES;

/** What a node costs besides its entries. */
const NODE_WORK = 8;

export class TreeTooLarge extends BadRuleFile {}

/**
 * A decision tree under construction, whose equal nodes are one. A node has a child for each state of one cell. Those of
 * a node of depth 1 are next states, plus one.
 */
export class Diagram {
  private entries: Uint32Array;
  private readonly depths = [0];
  /** Whether a node gives a state for all cells. */
  private readonly isTotal = [false];
  /** Keyed by hash, depth, and how many other nodes had both. */
  private readonly numbers = new QuadTable();
  private readonly overlays = new QuadTable();
  private readonly overlaid = [NO_MATCH];
  private work = 0;

  constructor(
    private readonly states: number,
    private readonly name: string,
  ) {
    this.entries = new Uint32Array(2 * states);
  }

  node(depth: number, childAt: (state: number) => number): number {
    const { states } = this;
    if ((this.work += states + NODE_WORK) > MOST_WORK) throw this.tooLarge();
    const children: number[] = [];
    let hash = 0;
    for (let state = 0; state < states; state++) hash = mix(hash, (children[state] = childAt(state)));
    if (children.every((child) => child === NO_MATCH)) return NO_MATCH;
    for (let clashes = 0; ; clashes++) {
      const node = this.numbers.numberOf(hash >>> 0, depth, clashes, 0);
      if (node === this.depths.length) return this.add(depth, children);
      if (children.every((child, state) => child === this.child(node, state))) return node;
    }
  }

  /** What the first node gives, and where it gives nothing, what the second does. */
  overlay(first: number, second: number): number {
    if (first === NO_MATCH) return second;
    if (second === NO_MATCH || first === second || this.isTotal[first]) return first;
    const pair = this.overlays.numberOf(first, second, 0, 0);
    if (pair < this.overlaid.length) return this.overlaid[pair];
    this.overlaid.push(NO_MATCH);
    const depth = this.depths[first];
    return (this.overlaid[pair] = this.node(depth, (state) => {
      const a = this.child(first, state);
      const b = this.child(second, state);
      return depth === 1 ? a || b : this.overlay(a, b);
    }));
  }

  /** Overlays in halves, which leaves far fewer unused nodes than one by one. */
  firstMatch(nodes: readonly number[]): number {
    if (nodes.length <= 1) return nodes[0] ?? NO_MATCH;
    const half = nodes.length >> 1;
    return this.overlay(this.firstMatch(nodes.slice(0, half)), this.firstMatch(nodes.slice(half)));
  }

  /** The nodes under a total root, which comes first. A child is its offset in bytes, or in the end a state. */
  flattened(root: number): Int32Array {
    const { states } = this;
    const offsets = new Map([[root, 0]]);
    const flat: number[] = [];
    for (const node of offsets.keys()) {
      if (flat.length + states > MAX_RULE_TREE_ENTRIES) throw this.tooLarge();
      for (let state = 0; state < states; state++) {
        const child = this.child(node, state);
        if (this.depths[node] > 1 && !offsets.has(child)) offsets.set(child, offsets.size * states * 4);
        flat.push(this.depths[node] > 1 ? offsets.get(child)! : child - 1);
      }
    }
    return Int32Array.from(flat);
  }

  private child(node: number, state: number): number {
    return this.entries[node * this.states + state];
  }

  private add(depth: number, children: readonly number[]): number {
    const node = this.depths.push(depth) - 1;
    if (node * this.states === this.entries.length) this.entries = doubled(this.entries);
    this.entries.set(children, node * this.states);
    this.isTotal.push(children.every((child) => (depth === 1 ? child !== NO_MATCH : this.isTotal[child])));
    return node;
  }

  private tooLarge(): TreeTooLarge {
    const [entries, work] = [MAX_RULE_TREE_ENTRIES, MOST_WORK].map(grouped);
    return new TreeTooLarge(
      `${this.name}.rule is too large: the limit is a tree of ${entries} entries, and ${work} while it is built.`,
    );
  }
}
