import { BLOCK } from '../../testing/known-patterns';
import { userWith } from '../../testing/scripted-user';
import { plainly } from '../core/library/showpieces';
import { parseRule } from '../core/rules/parse-rule';
import { emptyResult } from '../core/search/result';

describe('SearchController', () => {
  it('runs a soup search in workers', async () => {
    const user = await userWith(BLOCK);
    let objects: Readonly<Record<string, number>> = {};
    user.willAnswer('search', async ({ search }) => {
      await search.start(emptyResult({ rule: 'B3/S23', symmetry: 'C1', seed: 'k_test' }), 20);
      await user.sees(() => !search.isRunning());
      objects = search.shown()!.result.objects;
      await search.delete();
    });
    await user.choose('Search soups…');
    expect(Object.keys(objects).slice(0, 2)).toEqual(jasmine.arrayWithExactContents(['xs4_33', 'xp2_7']));
  });

  it('takes the rule that was picked among those explored', async () => {
    const user = await userWith(BLOCK);
    user.willAnswer('explore', () => parseRule('B36/S23'));
    await user.choose('Explore rules…');
    expect(user.simulation.status().rule.notation).toBe('B36/S23');
  });
});

describe('LibraryController', () => {
  it('opens the entry that was chosen', async () => {
    const user = await userWith(BLOCK);
    user.willAnswer('library', (entries) => {
      const piece = plainly(entries.find(({ name }) => name.toLowerCase() === 'acorn')!);
      return { piece, bounds: null, action: 'open', runs: false };
    });
    await user.choose('Library…');
    expect(await user.cells()).toBe('bo$3bo$2o2b3o!');
  });
});
