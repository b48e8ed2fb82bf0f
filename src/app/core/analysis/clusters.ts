import type { Cell } from '../geometry';
import { groupBy } from './cells';

/** Cells farther apart than this share no neighbor, so neither affects the other's next generation. */
export const REACH = 2;

/** Groups of cells, given and kept in row order, that are out of one another's reach. */
export function clustersOf(cells: readonly Cell[]): Cell[][] {
  const clusters = new DisjointSets(cells.length);
  for (let rowsUp = 0; rowsUp <= REACH; rowsUp++) {
    let first = 0;
    cells.forEach(({ x, y }, index) => {
      const row = y - rowsUp;
      while (cells[first].y < row || (cells[first].y === row && cells[first].x < x - REACH)) first++;
      for (let other = first; other < index && cells[other].y === row && cells[other].x <= x + REACH; other++) {
        clusters.join(other, index);
      }
    });
  }
  return groupBy(cells, (_, index) => clusters.find(index));
}

/** The cells cut apart along their widest empty bands of rows or columns, if those are wider than `reach`. */
export function cutAtGaps(cells: readonly Cell[], reach: number): Cell[][] {
  const across = gapsAlong(cells, 'x');
  const down = gapsAlong(cells, 'y');
  const { axis, lines, widest } = across.widest >= down.widest ? across : down;
  const pieceAt = new Map<number, number>();
  let piece = 0;
  lines.forEach((line, index) => {
    if (index > 0 && line - lines[index - 1] > Math.max(reach, widest / 2)) piece++;
    pieceAt.set(line, piece);
  });
  return groupBy(cells, (cell) => pieceAt.get(cell[axis]));
}

function gapsAlong(cells: readonly Cell[], axis: 'x' | 'y'): { axis: 'x' | 'y'; lines: Float64Array; widest: number } {
  const lines = Float64Array.from(new Set(cells.map((cell) => cell[axis]))).sort();
  const widest = lines.reduce((most, line, index) => Math.max(most, line - lines[Math.max(0, index - 1)]), 0);
  return { axis, lines, widest };
}

/** The numbers below `count`, each in a set of its own until sets are joined. */
export class DisjointSets {
  private readonly parents: Int32Array;

  /** `count` starts as the number of members, and stays the number of sets. */
  constructor(public count: number) {
    this.parents = new Int32Array(count).map((_, member) => member);
  }

  /** The member that stands for this one's set. */
  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  join(a: number, b: number): void {
    const first = this.find(a);
    const second = this.find(b);
    if (first === second) return;
    this.parents[Math.max(first, second)] = Math.min(first, second);
    this.count--;
  }
}
