import { deleteDB } from 'idb';
import { WorkStore } from './work-store';

describe('the work store', () => {
  const NAME = 'vivarium-spec';
  const work = (workId: string, edited: boolean) => ({
    workId,
    name: '',
    unsaved: true,
    edited,
    generation: 2n ** 80n,
    population: 5n,
    present: Uint8Array.of(1, 2, 3),
    start: null,
  });

  afterEach(() => deleteDB(NAME));

  it('never lets a flood of soups push out what the user drew', async () => {
    const store = new WorkStore(NAME);
    await store.save(work('drawn', true));
    for (let soup = 0; soup < 40; soup++) await store.save(work(`soup ${soup}`, false));
    await store.prune();
    expect((await store.list()).length).toBe(31);
    expect(await store.load('drawn')).toEqual({
      present: Uint8Array.of(1, 2, 3),
      start: null,
      unsaved: true,
      edited: true,
    });
    expect(await store.load('unknown')).toBeNull();
  });
});
