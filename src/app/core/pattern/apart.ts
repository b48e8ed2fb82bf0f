import type { Point } from '../geometry';
import { PatternBuilder } from './builder';
import { LEAF_LEVEL, LEAF_SIDE, type NodeId } from './forest';
import { depthOf, isLone, recordOf } from './scattered';
import { boundsOf, forestOf, type Pattern, patternFromTree, populationOf } from './pattern';
import { COLUMN, FIELDS, NODE, type Placed, ROW } from './placed';
import { forEachRun } from './runs';

/** A result with more cells is left to the tree, which can share what repeats. */
const MOST_CELLS = 4_000_000;

/** Whether the pattern has many cells, most of them very far from any other. */
export function isScattered(pattern: Pattern): boolean {
  return pattern.scattered !== undefined;
}

/**
 * What a scattered pattern becomes under a change that is the same everywhere and reaches no further than `reach` cells.
 * Leaves out of reach of all others are changed alone, once for each distinct one, and the rest together. Null if the
 * result is too large to list.
 */
export function changedApart(pattern: Pattern, reach: number, change: (part: Pattern) => Pattern): Pattern | null {
  const leaves = pattern.scattered!;
  const alone = aloneRecords(pattern, leaves, Math.ceil((2 * reach) / LEAF_SIDE));
  const forest = forestOf(pattern);
  const origin: Point = { x: pattern.x, y: pattern.y };
  const rest = new PatternBuilder();
  const result = new PatternBuilder();
  let room = MOST_CELLS;

  /** As x, y and length, from the given origin; null if there is no room for them. */
  function runsOf(part: Pattern, from: Point): number[] | null {
    if (populationOf(part) > room) return null;
    const corner = boundsOf(part) ?? from;
    const left = Number(corner.x - from.x);
    const top = Number(corner.y - from.y);
    const runs: number[] = [];
    forEachRun(part, (x, y, length) => runs.push(left + x, top + y, length));
    return runs;
  }

  function add(builder: PatternBuilder, runs: readonly number[] | null, left: number, top: number): boolean {
    for (let at = 0; runs && at < runs.length; at += 3) {
      builder.addRun(left + runs[at], top + runs[at + 1], runs[at + 2]);
      room -= runs[at + 2];
    }
    return runs !== null && room >= 0;
  }

  function byLeaf(fate: (leaf: Pattern) => Pattern): (leaf: NodeId) => number[] | null {
    const known = new Map<NodeId, number[] | null>();
    return (root) => {
      if (!known.has(root)) {
        known.set(root, runsOf(fate(patternFromTree(forest, { root, level: LEAF_LEVEL, ...origin })), origin));
      }
      return known.get(root)!;
    };
  }

  const asItIs = byLeaf((leaf) => leaf);
  const changed = byLeaf(change);
  for (let at = 0; at < leaves.length; at += FIELDS) {
    const isAlone = alone[at / FIELDS];
    const runs = (isAlone ? changed : asItIs)(leaves[at + NODE]);
    if (!add(isAlone ? result : rest, runs, leaves[at + COLUMN] * LEAF_SIDE, leaves[at + ROW] * LEAF_SIDE)) return null;
  }
  return add(result, runsOf(change(rest.build(origin)), origin), 0, 0) ? result.build(origin) : null;
}

/** For each leaf, whether it has a square to itself and lies at least `margin` leaves from every side of it. */
function aloneRecords({ nodes }: Pattern, leaves: Placed, margin: number): Uint8Array {
  const alone = new Uint8Array(leaves.length / FIELDS);
  const isInside = (place: number, last: number): boolean => Math.min(place & last, ~place & last) >= margin;
  for (const child of nodes) {
    if (!isLone(child)) continue;
    const at = recordOf(child);
    const last = (1 << depthOf(child)) - 1;
    alone[at / FIELDS] = Number(isInside(leaves[at + COLUMN], last) && isInside(leaves[at + ROW], last));
  }
  return alone;
}
