import { bodyOf } from '../../../testing/patterns';
import { GLIDER } from '../../../testing/known-patterns';
import { later } from '../../../testing/worlds';
import { Engine } from '../engine/engine';
import { populationOf, samePattern } from '../pattern/pattern';
import { welcomeWorld } from './welcome';

describe('the first start', () => {
  const engine = new Engine();

  for (const [columns, rows] of [
    [91, 48],
    [44, 26],
    [55, 70],
    [274, 150],
  ]) {
    // prettier-ignore
    it(`shows a gun that never wrecks itself on ${columns}×${rows}`, () => {
      const world = welcomeWorld(columns, rows);
      expect(populationOf(world.pattern)).toBe(43n);
      expect(samePattern(later(engine, world, 900).pattern, later(engine, world, 9000).pattern)).toBeTrue();
      expect(samePattern(later(engine, world, 900).pattern, later(engine, world, 915).pattern)).toBeFalse();
    });
  }

  it('shows a lone glider on a phone', () => {
    expect(bodyOf(welcomeWorld(28, 57).pattern)).toBe(GLIDER);
  });
});
