// Rules as Golly's trees: from the root, the state of each cell in turn picks a child, and the last child is a state.
import { QuadTable } from '../pattern/quad-table';
import { Diagram } from './diagram';
import { MarkSet, nextMark, simplified } from './marks';
import { CENTER, type HistoryRule, MASKS, type TreeRule, TwoStateRule } from './rule';
import type { Transitions } from './rule-file';
import type { Table } from './rule-table';
import { tableRoot } from './table-root';

export interface RuleTree {
  readonly neighbors: 4 | 8;
  /** Whether the cell itself is asked about first, and not last. That makes the tree of a table far smaller. */
  readonly cellFirst: boolean;
  /** See `Diagram.flattened`. */
  readonly entries: Int32Array;
}

/** The order in which a tree asks, with each neighbor's bit in a two-state table index. One of four skips the corners. */
const ORDER = { NW: 256, NE: 64, SW: 4, SE: 1, N: 128, W: 32, E: 8, S: 2 };

/** The next state of an empty cell among empty cells. */
export function fromNothing({ neighbors, entries }: RuleTree): number {
  let entry = 0;
  for (let asked = 0; asked <= neighbors; asked++) entry = entries[entry / 4];
  return entry;
}

export function historyTree(rule: HistoryRule): RuleTree {
  const diagram = new Diagram(rule.states, rule.notation);
  return { neighbors: 8, cellFirst: false, entries: diagram.flattened(historyRoot(diagram, rule)) };
}

export function tableTree(rule: TreeRule, table: Table): RuleTree {
  const diagram = new Diagram(rule.states, rule.notation);
  const neighbors = neighborsAskedBy(rule);
  const root = tableRoot(diagram, table, Object.keys(ORDER).slice(-neighbors));
  return { neighbors, cellFirst: true, entries: diagram.flattened(root) };
}

/** Of a file's @TREE. */
export function listedTree(rule: TreeRule, section: Transitions): RuleTree {
  const diagram = new Diagram(rule.states, rule.notation);
  const neighbors = neighborsAskedBy(rule);
  const root = listedRoot(diagram, rule.states, section, neighbors + 1);
  return { neighbors, cellFirst: false, entries: diagram.flattened(root) };
}

function neighborsAskedBy({ neighborhood }: TreeRule): RuleTree['neighbors'] {
  return neighborhood === 'moore' || neighborhood === 'hexagonal' ? 8 : 4;
}

/** A node stands for all that matters of the neighbors asked about so far: which of them live, and their marks. */
function historyRoot(diagram: Diagram, { base }: HistoryRule): number {
  const bits = Object.values(ORDER).map((bit) => bit & MASKS[base.neighborhood]);
  const standIn = standInsUnder(base, bits);
  const known = new QuadTable();
  const nodes: number[] = [];

  function childOf(asked: number, live: number, around: MarkSet, mark: number): number {
    const isAlive = mark % 2;
    if (asked === bits.length) return 1 + nextMark(mark, base.table[live | (isAlive * CENTER)] === 1, around);
    if (bits[asked] === 0) return nodeFor(asked + 1, live, around);
    return nodeFor(asked + 1, standIn(asked + 1, live | (isAlive * bits[asked])), simplified(around | (1 << mark)));
  }

  function nodeFor(asked: number, live: number, around: MarkSet): number {
    const depth = bits.length + 1 - asked;
    const number = known.numberOf(depth, live, around, 0);
    return (nodes[number] ??= diagram.node(depth, (mark) => childOf(asked, live, around, mark)));
  }

  return nodeFor(0, 0, 0);
}

/**
 * Arrangements of the first few neighbors that the rule treats alike can share a node. This picks one arrangement to
 * stand for each such set.
 */
function standInsUnder({ table }: TwoStateRule, bits: readonly number[]): (asked: number, live: number) => number {
  const byOutcomes = new Map<string, number>();
  const standIns: number[] = [];

  function outcomes(asked: number, live: number): string {
    if (asked === bits.length) return `${table[live]}${table[live | CENTER]}`;
    return outcomes(asked + 1, live) + outcomes(asked + 1, live | bits[asked]);
  }

  function firstAlike(asked: number, live: number): number {
    const key = outcomes(asked, live);
    if (!byOutcomes.has(key)) byOutcomes.set(key, live);
    return byOutcomes.get(key)!;
  }

  return (asked, live) => (standIns[asked * table.length + live] ??= firstAlike(asked, live));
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
  if (!root || parseInt(count.text, 10) !== nodes.length) throw count.refusal(`The tree has ${nodes.length} nodes.`);
  if (root.depth !== rootDepth) throw lines.at(-1)!.refusal(`The last node is the root, and needs depth ${rootDepth}.`);
  return root.id;
}
