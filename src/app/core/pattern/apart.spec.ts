import { engine } from '../../../testing/engine';
import { patternOf } from '../../../testing/patterns';
import { Engine } from '../engine/engine';
import { evolved } from '../engine/evolve';
import { seededRandom } from '../random';
import { parseRule } from '../rules/parse-rule';
import { PLANE } from '../rules/surface';
import { changedApart, isScattered } from './apart';
import { PatternBuilder } from './builder';
import { NodeWalk, scattersPast } from './nodes';
import { boundsOf, type Pattern, populationOf, samePattern } from './pattern';
import { renderPattern } from './render';
import { forEachRun } from './runs';
import { randomPattern } from './soup';

const SIDE = 2 ** 20;

describe('Scattered cells', () => {
  const random = seededRandom(5);
  // Rows of one to three cells, some across the edges of leaves, and a few with a neighbor close enough to meet.
  const runs = Array.from({ length: 17_000 }, () => [random() % SIDE, random() % SIDE, 1 + (random() % 3)]);
  runs.push(...runs.slice(0, 500).map(([x, y]) => [x + (random() % 3), y + 1 + (random() % 8), 3]), [0, 0, 1]);
  const builder = new PatternBuilder();
  for (const [x, y, length] of runs) builder.addRun(x, y, length);
  const pattern = builder.build();

  const worldOf = (cells: Pattern, notation: string) => ({
    rule: parseRule(notation),
    surface: PLANE,
    generation: 0n,
    pattern: cells,
  });
  const asTree = () => engine.create(worldOf(pattern, 'B3/S23')).extract();

  it('take about one node each, and are all there', () => {
    expect(isScattered(pattern)).toBeTrue();
    expect(pattern.nodes.length / 4).toBeLessThan(2 * runs.length);
    const listed: number[][] = [];
    forEachRun(pattern, (x, y, length) => listed.push([x, y, length]));
    expect(listed.join(' ')).toBe(runs.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]).join(' '));
    expect(populationOf(pattern)).toBe(BigInt(runs.reduce((sum, run) => sum + run[2], 0)));
  });

  it('are bounded, pictured and numbered as their full tree is', () => {
    const tree = asTree();
    const span = { start: 0n, cells: BigInt(SIDE), samples: 256 };
    expect(isScattered(tree)).toBeFalse();
    expect(boundsOf(pattern)).toEqual(boundsOf(tree));
    expect(renderPattern(pattern, { x: span, y: span }).join()).toBe(renderPattern(tree, { x: span, y: span }).join());
    const { count } = new NodeWalk(tree);
    expect(new NodeWalk(pattern).count).toBe(count);
    expect([scattersPast(pattern, count), scattersPast(pattern, count / 2)]).toEqual([false, true]);
  });

  for (const [notation, count] of [
    ['B3/S023', 1n],
    ['B2/S0', 5n],
    ['B3/S23', 1025n],
  ] as const) {
    it(`evolve apart as they do together, for ${count} of ${notation}`, () => {
      const together = engine.create(worldOf(pattern, notation));
      together.advance(count);
      expect(samePattern(evolved(engine, worldOf(pattern, notation), count), together.extract())).toBeTrue();
      together.dispose();
    });
  }

  it('are refused where their tree would leave no room to work, and the cells on the plane stay', () => {
    const small = new Engine({ memoryMb: 8 });
    const universe = small.create(worldOf(patternOf('3o!'), 'B3/S23'));
    const refusal = /scattered cells does not fit in the memory limit of 8 MB/;
    expect(() => small.create(worldOf(pattern, 'B3/S23'))).toThrowError(refusal);
    expect(() => universe.paste(pattern)).toThrowError(refusal);
    expect(universe.population()).toBe(3n);
  });

  it('are left to the tree when they grow too many to list', () => {
    const blot = randomPattern({ x: 0n, y: 0n, width: 3000n, height: 3000n }, 0.5, 1);
    expect(changedApart(pattern, 1, () => blot)).toBeNull();
  });
});
