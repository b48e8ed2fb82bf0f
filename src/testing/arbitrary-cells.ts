import fc from 'fast-check';
import type { Rect } from '../app/core/geometry';
import { LEAF_LEVEL, NodeBuilder } from '../app/core/pattern/nodes';
import { type Pattern, translated } from '../app/core/pattern/pattern';
import { patternOfCells } from './patterns';

export type Cell = [number, number];

/** The same cells as a list and as a pattern, whose leaves lie anywhere relative to the origin. */
export interface Sample {
  readonly cells: Cell[];
  readonly pattern: Pattern;
}

const coordinate = fc.integer({ min: -70, max: 70 });

export function inRowOrder(cells: readonly Cell[]): Cell[] {
  const distinct = new Map(cells.map((cell) => [String(cell), cell]));
  return [...distinct.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

export function isWithin(rect: Rect, [x, y]: Cell): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export const anyRect: fc.Arbitrary<Rect> = fc
  .tuple(coordinate, coordinate, fc.integer({ min: 1, max: 120 }), fc.integer({ min: 1, max: 120 }))
  .map(([x, y, width, height]) => ({ x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) }));

export const anySample: fc.Arbitrary<Sample> = fc
  .tuple(
    fc.array(fc.tuple(coordinate, coordinate, fc.integer({ min: 1, max: 40 })), { maxLength: 30, size: 'max' }),
    coordinate,
    coordinate,
  )
  .map(([runs, dx, dy]) => {
    const cells = inRowOrder(runs.flatMap(([x, y, length]) => Array.from({ length }, (_, i): Cell => [x + i, y])));
    const elsewhere = patternOfCells(cells.map(([x, y]) => [x - dx, y - dy]));
    return { cells, pattern: translated(elsewhere, BigInt(dx), BigInt(dy)) };
  });

/** A solid square of 2^level cells a side, from the origin. */
export function solidSquare(level: number): Pattern {
  const nodes = new NodeBuilder();
  for (let node = 1; node <= level - LEAF_LEVEL; node++) {
    for (let quadrant = 0; quadrant < 4; quadrant++) nodes.setChild(node, quadrant, node + 1);
  }
  return nodes.build(1, { level, x: 0n, y: 0n }, () => 0xffff);
}
