import fc from 'fast-check';
import { engine } from '../../../testing/engine';
import { later } from '../../../testing/worlds';
import { boundsOf, populationOf, samePattern } from '../pattern/pattern';
import { welcomeWorld } from './welcome';

describe('the first start', () => {
  it('shows a gun, already firing, that never wrecks itself, in any window that has room', () => {
    const long = fc.integer({ min: 60, max: 280 });
    const short = fc.integer({ min: 26, max: 160 });
    const property = fc.property(long, short, fc.boolean(), (a, b, isUpright) => {
      const world = isUpright ? welcomeWorld(engine, b, a) : welcomeWorld(engine, a, b);
      expect(world.info.name).toBe('Gosper glider gun');
      expect(populationOf(world.pattern)).toBeGreaterThanOrEqual(36n + 7n + 5n);
      expect(samePattern(world.pattern, later(engine, world, 3000).pattern)).toBeTrue();
      expect(samePattern(world.pattern, later(engine, world, 15).pattern)).toBeFalse();
    });
    fc.assert(property, { numRuns: 60 });
  });

  it('keeps clear of the welcome on a phone', () => {
    for (const [columns, rows] of [
      [23, 34],
      [28, 41],
      [28, 53],
      [53, 22],
      [60, 24],
    ]) {
      const { x, y, width, height } = boundsOf(welcomeWorld(engine, columns, rows).pattern)!;
      const free = columns < rows ? (rows >> 1) - Number(y + height) - 12 : (columns >> 1) - Number(x + width) - 20;
      expect(free).withContext(`${columns}×${rows}`).toBeGreaterThanOrEqual(0);
    }
  });

  it('shows a pulsar and a spaceship that never meet on a small phone', () => {
    const world = welcomeWorld(engine, 23, 41);
    expect(populationOf(world.pattern)).toBe(48n + 9n);
    expect(samePattern(world.pattern, later(engine, world, 12 * 23).pattern)).toBeTrue();
  });
});
