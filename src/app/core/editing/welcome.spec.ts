import fc from 'fast-check';
import { later } from '../../../testing/worlds';
import { Engine } from '../engine/engine';
import { populationOf, samePattern } from '../pattern/pattern';
import { welcomeWorld } from './welcome';

describe('the first start', () => {
  const engine = new Engine();

  it('shows a gun, already firing, that never wrecks itself, in any window that has room', () => {
    const [long, short] = [fc.integer({ min: 44, max: 280 }), fc.integer({ min: 26, max: 160 })];
    const property = fc.property(long, short, fc.boolean(), (a, b, isUpright) => {
      const world = isUpright ? welcomeWorld(engine, b, a) : welcomeWorld(engine, a, b);
      expect(world.info.name).toBe('Gosper glider gun');
      expect(populationOf(world.pattern)).toBeGreaterThanOrEqual(36n + 7n + 5n);
      expect(samePattern(world.pattern, later(engine, world, 3000).pattern)).toBeTrue();
      expect(samePattern(world.pattern, later(engine, world, 15).pattern)).toBeFalse();
    });
    fc.assert(property, { numRuns: 60 });
  });

  it('shows a pulsar and a spaceship that never meet on the smallest phone', () => {
    const world = welcomeWorld(engine, 23, 34);
    expect(populationOf(world.pattern)).toBe(48n + 9n);
    expect(samePattern(world.pattern, later(engine, world, 12 * 23).pattern)).toBeTrue();
  });
});
