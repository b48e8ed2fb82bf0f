import { type Cell, groupBy } from './cells';
import { DisjointSets } from './disjoint-sets';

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
  const [across, down] = [gapsAlong(cells, 'x'), gapsAlong(cells, 'y')];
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
