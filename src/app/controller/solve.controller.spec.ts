import { TestBed } from '@angular/core/testing';
import { BLOCK, GLIDER, GOSPER_GUN } from '../../testing/known-patterns';
import { patternOf } from '../../testing/patterns';
import { userWith } from '../../testing/scripted-user';
import { rectOf } from '../../testing/sessions';
import { NO_INFO } from '../core/world';
import { Activities } from '../model/activities';

describe('SolveController', () => {
  it('runs backward as one undo step, though a smaller answer follows the first', async () => {
    const user = await userWith(GOSPER_GUN);
    user.willAnswer('reverse', (reversal) => reversal);
    await user.choose('Run backward…');
    const first = user.simulation.status().population;
    await user.sees(() => user.simulation.status().population < first);
    await user.press('Space');
    expect(await user.cells()).toBe(GOSPER_GUN);
    await user.press('Ctrl+Z', 'Ctrl+Z');
    expect([await user.cells(), user.simulation.status().undo]).toEqual([GOSPER_GUN, 'open']);
  });

  it('leaves the world alone if the user steps before the smaller answer comes', async () => {
    const user = await userWith(GOSPER_GUN);
    const exchange = spyOn(user.simulation, 'exchange').and.callThrough();
    user.willAnswer('reverse', (reversal) => ({ ...reversal, generations: 2 }));
    await user.choose('Run backward…');
    await user.press('Space', 'Space');
    await user.sees(() => exchange.calls.count() === 2 && !TestBed.inject(Activities).current());
    expect(await user.cells()).toBe(GOSPER_GUN);
  });

  it('takes only the selection back', async () => {
    const user = await userWith('bo7b2o$2bo6b2o$3o!');
    const before = await user.places();
    await user.simulation.select(rectOf(0, 0, 3, 3));
    user.willAnswer('reverse', (reversal) => reversal);
    await user.choose('Run backward…');
    expect(await user.places()).not.toBe(before);
    expect(await user.places()).toMatch(/9,0 10,0.*9,1 10,1/);
    await user.press('Space');
    expect(await user.places()).toBe(before);
  });

  it('offers a wider margin for what is impossible', async () => {
    const tight = 'bo2bo$o2b3o$2b2obo$ob2o$2ob3o$2bobo!';
    const user = await userWith(tight);
    user.willAnswer('reverse', (reversal) => ({ ...reversal, margin: 0 }));
    await user.choose('Run backward…');
    expect([user.shown.at(-1), await user.cells()]).toEqual([
      jasmine.stringMatching(/^Impossible within a margin of 0/),
      tight,
    ]);
    user.take('Try a margin of 2');
    await user.sees(() => user.simulation.status().undo === 'run backward');
  });

  it('holds a completed drawing over the cells that were drawn', async () => {
    const user = await userWith('2o$o!');
    user.willAnswer('find', ({ world }) => ({
      world: { ...world, pattern: patternOf(BLOCK), info: NO_INFO },
      isInPlace: true,
    }));
    await user.choose('Find…');
    await user.press('Enter');
    expect(await user.places()).toBe('0,0 1,0 0,1 1,1');
  });

  it('refuses another family of rule by name', async () => {
    const user = await userWith(GLIDER, '345/2/4');
    await expectAsync(user.choose('Find…')).toBeRejectedWithError(/345\/2\/4 is not one/);
  });
});
