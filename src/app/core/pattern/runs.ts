import type { Rect } from '../geometry';
import { Refusal } from '../refusal';
import { lowestBit } from './bits';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, type NodeId, type ReadonlyForest, subtreesOver, type Tree } from './forest';
import { MOST_SCATTERED } from './scattered';
import { boundsOf, forestOf, type Pattern } from './pattern';
import { COLUMN, FIELDS, NODE, type Placed, ROW } from './placed';
import { occupancyOf, type StateForest, stateForestOf } from './states';

export type RunVisitor = (x: number, y: number, length: number, state: number) => void;

/** The live squares of one level that share their rows, from left to right. */
interface Band {
  readonly nodes: NodeId[];
  readonly lefts: number[];
}

/** Takes a band of leaves. */
type BandVisitor = (band: Band, top: number) => void;

/** Visits each maximal run of one state in row order. Positions count from the top left of the pattern's bounds. */
export function forEachRun(pattern: Pattern, visit: RunVisitor): void {
  const bounds = boundsOf(pattern);
  if (!bounds) return;
  if (bounds.width > 2n ** 53n || bounds.height > 2n ** 53n) {
    throw new Refusal('The pattern is too large to list row by row: the limit is 2^53 cells a side.');
  }
  if (pattern.layers) {
    const states = stateForestOf(pattern);
    return visitTree(occupancyOf(states), states.tree, bounds, (band, top) => visitStates(states, band, top, visit));
  }
  const forest = forestOf(pattern);
  const visitRows: BandVisitor = (band, top) => {
    for (let row = 0; row < LEAF_SIDE; row++) visitRow(forest, band, row, top + row, visit);
  };
  if (!pattern.scattered) return visitTree(forest, pattern, bounds, visitRows);
  visitScattered(pattern.scattered, Number(pattern.x - bounds.x), Number(pattern.y - bounds.y), visitRows);
}

function visitTree(forest: ReadonlyForest, tree: Tree, bounds: Rect, visit: BandVisitor): void {
  const subtrees = subtreesOver(forest, tree, bounds).sort((a, b) => Number(a.y - b.y) || Number(a.x - b.x));
  for (const top of new Set(subtrees.map(({ y }) => y))) {
    const trees = subtrees.filter(({ y }) => y === top);
    const band = { nodes: trees.map(({ root }) => root), lefts: trees.map(({ x }) => Number(x - bounds.x)) };
    visitBand(forest, band, trees[0].level, Number(top - bounds.y), visit);
  }
}

/** Sorting the leaves of scattered cells into bands is far quicker than going down all their chains. */
function visitScattered(scattered: Placed, left: number, top: number, visit: BandVisitor): void {
  // They are in the order of the tree, in which those of one row already come from left to right.
  const keys = new Float64Array(scattered.length / FIELDS)
    .map((_, i) => scattered[i * FIELDS + ROW] * MOST_SCATTERED + i)
    .sort();
  let band: Band = { nodes: [], lefts: [] };
  keys.forEach((key, index) => {
    const row = Math.floor(key / MOST_SCATTERED);
    const at = (key - row * MOST_SCATTERED) * FIELDS;
    band.nodes.push(scattered[at + NODE]);
    band.lefts.push(left + scattered[at + COLUMN] * LEAF_SIDE);
    if (keys[index + 1] < (row + 1) * MOST_SCATTERED) return;
    visit(band, top + row * LEAF_SIDE);
    band = { nodes: [], lefts: [] };
  });
}

function visitBand(forest: ReadonlyForest, band: Band, level: number, top: number, visit: BandVisitor): void {
  if (band.nodes.length === 0) return;
  if (level === LEAF_LEVEL) return visit(band, top);
  const half = 2 ** (level - 1);
  visitBand(forest, halfOf(forest, band, 0, half), level - 1, top, visit);
  visitBand(forest, halfOf(forest, band, 2, half), level - 1, top + half, visit);
}

/** The upper or lower half of a band, named by its western quadrant. */
function halfOf(forest: ReadonlyForest, { nodes, lefts }: Band, westQuadrant: number, half: number): Band {
  const band: Band = { nodes: [], lefts: [] };
  for (let index = 0; index < nodes.length; index++) {
    for (let east = 0; east < 2; east++) {
      const child = forest.child(nodes[index], westQuadrant + east);
      if (child === EMPTY) continue;
      band.nodes.push(child);
      band.lefts.push(lefts[index] + east * half);
    }
  }
  return band;
}

function visitRow(forest: ReadonlyForest, { nodes, lefts }: Band, row: number, y: number, visit: RunVisitor): void {
  // A run is held back until the next one starts, since it may go on in the next leaf.
  let start = 0;
  let end = 0;
  for (let index = 0; index < nodes.length; index++) {
    for (let cells = forest.row(nodes[index], row); cells !== 0;) {
      // Adding the lowest bit carries through the lowest run, to the cell just past it.
      const carried = cells + (cells & -cells);
      const first = lefts[index] + lowestBit(cells);
      if (first !== end) {
        if (end > start) visit(start, y, end - start, 1);
        start = first;
      }
      end = lefts[index] + lowestBit(carried);
      cells &= carried;
    }
  }
  if (end > start) visit(start, y, end - start, 1);
}

function visitStates(forest: StateForest, { nodes, lefts }: Band, top: number, visit: RunVisitor): void {
  const leaves = nodes.map((leaf) => forest.cells(leaf).slice());
  for (let row = 0; row < LEAF_SIDE; row++) {
    let start = 0;
    let end = 0;
    let state = 0;
    leaves.forEach((cells, index) => {
      for (let column = 0; column < LEAF_SIDE; column++) {
        const x = lefts[index] + column;
        const next = cells[row * LEAF_SIDE + column];
        if (next !== state || x !== end) {
          if (state !== 0) visit(start, top + row, end - start, state);
          start = x;
          state = next;
        }
        end = x + 1;
      }
    });
    if (state !== 0) visit(start, top + row, end - start, state);
  }
}
