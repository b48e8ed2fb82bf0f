// Rules as Golly's trees: from the root, each neighbor's state picks a child, and the cell's own picks its next state.
import { Diagram } from './diagram';
import { Mark, nextMark } from './many-states';
import { CENTER, type HistoryRule, MASKS, type TreeRule } from './rule';
import { type Transitions, transitionsOf } from './rule-file';
import { tableRoot } from './rule-table';

export interface RuleTree {
  readonly neighbors: 4 | 8;
  /** See `Diagram.flattened`. */
  readonly entries: Int32Array;
}

/** The order in which a tree asks, with each neighbor's bit in a two-state table index. One of four skips the corners. */
const ORDER = { NW: 256, NE: 64, SW: 4, SE: 1, N: 128, W: 32, E: 8, S: 2 };

const TREES_KEPT = 8;
const trees = new Map<string, RuleTree>();

/** It refuses a rule file that has a fault, or is too large. */
export function treeOf(rule: TreeRule | HistoryRule): RuleTree {
  const tree = trees.get(rule.key) ?? compiled(rule);
  if (trees.set(rule.key, tree).size > TREES_KEPT) trees.delete(trees.keys().next().value!);
  return tree;
}

/** Whether an empty cell among empty cells comes to life. */
export function fillsEmptiness({ neighbors, entries }: RuleTree): boolean {
  let entry = 0;
  for (let asked = 0; asked <= neighbors; asked++) entry = entries[entry / 4];
  return entry !== 0;
}

function compiled(rule: TreeRule | HistoryRule): RuleTree {
  const diagram = new Diagram(rule.states, rule.notation);
  if (rule.kind === 'history') return { neighbors: 8, entries: diagram.flattened(historyRoot(diagram, rule)) };
  const neighbors = rule.neighborhood === 'moore' || rule.neighborhood === 'hexagonal' ? 8 : 4;
  const section = transitionsOf(rule);
  const root = section.isTable
    ? tableRoot(diagram, rule, section, Object.keys(ORDER).slice(-neighbors))
    : listedRoot(diagram, rule.states, section, neighbors + 1);
  return { neighbors, entries: diagram.flattened(root) };
}

function historyRoot(diagram: Diagram, { base }: HistoryRule): number {
  const bits = Object.values(ORDER);
  const known: number[] = [];
  function from(asked: number, live: number, boundary: boolean): number {
    const bit = bits[asked] & MASKS[base.neighborhood];
    return (known[(asked * 512 + live) * 2 + Number(boundary)] ??= diagram.node(bits.length + 1 - asked, (mark) =>
      asked < bits.length
        ? from(asked + 1, live | ((mark % 2) * bit), boundary || (mark === Mark.boundary && bit !== 0))
        : 1 + nextMark(mark, base.table[live | ((mark % 2) * CENTER)] === 1, boundary),
    ));
  }
  return from(0, 0, false);
}

/** Each line of a @TREE is a depth and a child for each state: an earlier line's number, or at depth 1 a state. */
function listedRoot(diagram: Diagram, states: number, { lines, setting }: Transitions, rootDepth: number): number {
  const nodes: { depth: number; id: number }[] = [];
  for (const line of lines) {
    const [depth, ...children] = line.text.split(/\s+/).map((word) => (/^\d+$/.test(word) ? Number(word) : NaN));
    if (children.length !== states || !(depth >= 1 && depth <= rootDepth)) {
      throw line.refusal(`A node needs a depth from 1 to ${rootDepth}, and then ${states} numbers.`);
    }
    if (!children.every((child) => (depth === 1 ? child < states : nodes[child]?.depth === depth - 1))) {
      const wanted = depth === 1 ? `states below ${states}` : `earlier nodes of depth ${depth - 1}`;
      throw line.refusal(`A node of depth ${depth} must list ${wanted}.`);
    }
    const id = diagram.node(depth, (state) => (depth === 1 ? children[state] + 1 : nodes[children[state]].id));
    nodes.push({ depth, id });
  }
  const count = setting('num_nodes');
  const root = nodes.at(-1);
  if (!root || Number(count.text) !== nodes.length) throw count.refusal(`The tree has ${nodes.length} nodes.`);
  if (root.depth !== rootDepth) throw lines.at(-1)!.refusal(`The last node is the root, and needs depth ${rootDepth}.`);
  return root.id;
}
