// A pattern keeps its states in layers of bits. Here it is seen as one tree with a byte a cell, and made from one.
import { type Branches, EMPTY, LEAF_LEVEL, LEAF_SIDE, type NodeId, type ReadonlyForest, type Tree } from './forest';
import { NodeStore } from './node-store';
import { copyInto, isEmpty, layered, type Pattern, patternFromTree } from './pattern';
import { QuadTable } from './quad-table';
import { reframed } from './reframe';

const SAME = /* @__PURE__ */ new Uint8Array(256).map((_, state) => state);
const OCCUPIED = /* @__PURE__ */ SAME.map((state) => Number(state > 0));

export interface StateForest extends Branches {
  /** A leaf's states, row by row. The array holds only until the next call. */
  cells(leaf: NodeId): Uint8Array;
}

/** The pattern's cells within a square, as a tree whose every node stands for one node of each layer. */
export function stateForestOf(pattern: Pattern, square: Omit<Tree, 'root'> = pattern): StateForest & { tree: Tree } {
  const store = new NodeStore();
  const stacks: NodeId[][] = [[]];
  const keys = new QuadTable();
  const numbers: NodeId[] = [];
  const children: NodeId[] = [];
  const cells = new Uint8Array(LEAF_SIDE * LEAF_SIDE);

  function numberOf(stack: NodeId[]): NodeId {
    if (!stack[0]) return EMPTY;
    let key = 0;
    for (let at = 0; at < stack.length; at += 3)
      key = keys.numberOf(key, stack[at], stack[at + 1] ?? 0, stack[at + 2] ?? 0);
    return (numbers[key] ??= stacks.push(stack) - 1);
  }

  const roots = [pattern, ...(pattern.layers ?? [])].map((layer) => reframed(store, copyInto(store, layer), square));
  return {
    tree: { root: numberOf(roots), level: square.level, x: square.x, y: square.y },
    child: (node, quadrant) =>
      (children[node * 4 + quadrant] ??= numberOf(stacks[node].map((part) => store.child(part, quadrant)))),
    cells(leaf) {
      cells.fill(0);
      stacks[leaf].forEach((part, layer) => {
        const weight = layer === 0 ? 1 : 1 << (layer - 1);
        for (let y = 0; y < LEAF_SIDE; y++) {
          for (let row = store.row(part, y), at = y * LEAF_SIDE; row !== 0; row >>= 1)
            cells[at++] += (row & 1) * weight;
        }
      });
      return cells;
    },
  };
}

/** The cells that are not empty, as a forest of bits. `bits` may pick others, with a 1 for each state that counts. */
export function occupancyOf(forest: StateForest, bits: Uint8Array = OCCUPIED): ReadonlyForest {
  let latest: { leaf: NodeId; cells: Uint8Array } | undefined;
  return {
    child: (node, quadrant) => forest.child(node, quadrant),
    row(leaf, y) {
      if (latest?.leaf !== leaf) latest = { leaf, cells: forest.cells(leaf) };
      const { cells } = latest;
      let row = 0;
      for (let x = 0, at = y * LEAF_SIDE; x < LEAF_SIDE; x++, at++) row |= bits[cells[at]] << x;
      return row;
    },
  };
}

/** A tree's cells as a pattern. `become` has the state that each state becomes, and covers all that occur. */
export function patternOfStates(forest: StateForest, tree: Tree, become: Uint8Array): Pattern {
  const where = (has: (state: number) => boolean): Pattern =>
    patternFromTree(
      occupancyOf(
        forest,
        become.map((state) => Number(state > 0 && has(state))),
      ),
      tree,
    );
  const depth = 32 - Math.clz32(Math.max(1, ...become) - 1);
  const layers = Array.from({ length: depth }, (_, bit) => where((state) => ((state - 1) >> bit) % 2 === 1));
  return layered(
    where(() => true),
    layers,
  );
}

/** For `patternOfStates`, so many states as they are. */
export function sameStates(count: number): Uint8Array {
  return SAME.subarray(0, count);
}

/** The pattern with each state changed. A cell whose new state is 0 is left out. */
export function withStates(pattern: Pattern, become: (state: number) => number): Pattern {
  const forest = stateForestOf(pattern);
  return patternOfStates(
    forest,
    forest.tree,
    sameStates(2 ** (pattern.layers?.length ?? 0) + 1).map((state) => state && become(state)),
  );
}

/** Cells of state 1, in another state. */
export function inState(cells: Pattern, state: number): Pattern {
  return state === 1 ? cells : withStates(cells, () => state);
}

/** 0 if there are no cells. */
export function highestState(pattern: Pattern): number {
  if (!pattern.layers) return Number(!isEmpty(pattern));
  const forest = stateForestOf(pattern);
  return foldStates(forest, forest.tree, highestOf, Math.max);
}

function highestOf(cells: Uint8Array): number {
  let highest = 0;
  for (const state of cells) if (state > highest) highest = state;
  return highest;
}

/** A number for each distinct node, from the leaves up, and in the end the root's. That of an empty node is 0. */
export function foldStates(
  forest: StateForest,
  { root, level }: Tree,
  ofLeaf: (cells: Uint8Array) => number,
  join: (...children: [number, number, number, number]) => number,
): number {
  const levels = [new Set(root === EMPTY ? [] : [root])];
  while (levels.length <= level - LEAF_LEVEL) {
    const below = new Set<NodeId>();
    for (const node of levels.at(-1)!) for (let at = 0; at < 4; at++) below.add(forest.child(node, at));
    below.delete(EMPTY);
    levels.push(below);
  }
  const numbers = new Map([[EMPTY, 0]]);
  const of = (node: NodeId, quadrant: number): number => numbers.get(forest.child(node, quadrant))!;
  for (const leaf of levels.pop()!) numbers.set(leaf, ofLeaf(forest.cells(leaf)));
  for (const nodes of levels.reverse()) {
    for (const node of nodes) numbers.set(node, join(of(node, 0), of(node, 1), of(node, 2), of(node, 3)));
  }
  return numbers.get(root)!;
}
