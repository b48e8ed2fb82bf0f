import { engine } from '../../../testing/engine';
import { GLIDER, GOSPER_GUN, LWSS, PULSAR, R_PENTOMINO } from '../../../testing/known-patterns';
import { patternOf } from '../../../testing/patterns';
import { rectOf } from '../../../testing/sessions';
import { later, together, worldWith } from '../../../testing/worlds';
import { MAX_GENERATION } from '../limits';
import { fitBounds } from './fit-bounds';

describe('the box that Fit shows', () => {
  it('is a gun with its nearest gliders, however many have flown', () => {
    const { x, y, width, height } = fitBounds(engine, later(engine, worldWith(GOSPER_GUN), 30_000))!;
    expect([x, y]).toEqual([0n, 0n]);
    expect([width < 60n, height < 40n]).toEqual([true, true]);
  });

  it('is the ash of the R-pentomino, without its six gliders', () => {
    const { width, height } = fitBounds(engine, later(engine, worldWith(R_PENTOMINO), 1103))!;
    expect([width, height]).toEqual([109n, 51n]);
  });

  it('is found at the last generation too', () => {
    expect(fitBounds(engine, { ...worldWith(LWSS), generation: MAX_GENERATION })).toEqual(rectOf(0, 0, 5, 4));
  });

  it('is all of a lone spaceship, and takes in one that has yet to arrive', () => {
    expect(fitBounds(engine, worldWith(LWSS))).toEqual(rectOf(0, 0, 5, 4));
    const { x, y } = fitBounds(engine, worldWith(together(patternOf(PULSAR, 200, 200), patternOf(GLIDER))))!;
    expect([x < 3n, y < 3n]).toEqual([true, true]);
  });
});
