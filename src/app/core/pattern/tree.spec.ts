import fc from 'fast-check';
import { anyRect, anySample, isWithin } from '../../../testing/arbitrary-cells';
import { cellsOf, patternOf } from '../../../testing/patterns';
import { NodeStore } from './node-store';
import { copyInto, patternFromTree } from './pattern';
import { treeCell, treeOutside, treeUnion } from './tree';

describe('trees in a forest', () => {
  it('answer for single cells', () => {
    const store = new NodeStore();
    const tree = copyInto(store, patternOf('o15b2o$40bo!', -20, 3));
    const alive = (y: bigint) =>
      Array.from({ length: 200 }, (_, i) => i - 100).filter((x) => treeCell(store, tree, BigInt(x), y));
    expect([2n, 3n, 4n].map(alive)).toEqual([[], [-20, -4, -3], [20]]);
  });

  it('lose just the cells of a cleared rectangle', () => {
    fc.assert(
      fc.property(anySample, anyRect, ({ cells, pattern }, rect) => {
        const store = new NodeStore();
        const rest = patternFromTree(store, treeOutside(store, copyInto(store, pattern), rect));
        expect(cellsOf(rest).join(' ')).toBe(cells.filter((cell) => !isWithin(rect, cell)).join(' '));
      }),
    );
  });

  it('keep the first one’s lattice in a union, so that its cached futures stay of use', () => {
    const store = new NodeStore();
    const a = copyInto(store, patternOf('o60bo!', 3, 5));
    const union = treeUnion(store, a, copyInto(store, patternOf('3o!', -1001, 777)));
    expect([(union.x - a.x) % 64n, (union.y - a.y) % 64n]).toEqual([0n, 0n]);
  });

  it('share equal squares and tell sizes apart', () => {
    const store = new NodeStore();
    const rowsOf = (seed: number) =>
      Uint16Array.from({ length: 16 }, (_, y) => (y === seed % 16 ? 1 + (seed >> 4) : 0));
    const seeds = Array.from({ length: 5000 }, (_, seed) => seed);
    const leaves = seeds.map((seed) => store.leaf(rowsOf(seed)));
    const nodes = leaves.map((leaf) => store.join(leaf, 0, 0, leaf));
    expect(new Set([...leaves, ...nodes]).size).toBe(10_000);
    expect(seeds.map((seed) => store.leaf(rowsOf(seed)))).toEqual(leaves);
    expect(leaves.map((leaf) => store.join(leaf, 0, 0, leaf))).toEqual(nodes);
    expect([store.leaf(new Uint16Array(16)), store.join(0, 0, 0, 0)]).toEqual([0, 0]);
  });
});
