import { bodyOf } from '../../../testing/patterns';
import { GLIDER } from '../../../testing/known-patterns';
import { later } from '../../../testing/worlds';
import { Engine } from '../engine/engine';
import { populationOf, samePattern } from '../pattern/pattern';
import { welcomeWork } from './welcome';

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
      const work = welcomeWork(columns, rows);
      expect(populationOf(work.pattern)).toBe(43n);
      expect(samePattern(later(engine, work, 900).pattern, later(engine, work, 9000).pattern)).toBeTrue();
      expect(samePattern(later(engine, work, 900).pattern, later(engine, work, 915).pattern)).toBeFalse();
    });
  }

  it('shows a lone glider on a phone', () => {
    expect(bodyOf(welcomeWork(28, 57).pattern)).toBe(GLIDER);
  });
});
