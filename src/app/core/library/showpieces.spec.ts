import { engine } from '../../../testing/engine';
import lexicon from '../../../assets/library/lexicon.json';
import { bodyOf } from '../../../testing/patterns';
import { later } from '../../../testing/worlds';
import { identify } from '../analysis/identify';
import { boundsOf, cropped, populationOf, samePattern } from '../pattern/pattern';
import { reverse } from '../solving/reverse';
import type { LibraryEntry } from './entry';
import { showpieces } from './showpieces';
import { TOUR } from './tour';

describe('the showpieces', () => {
  const pieces = showpieces(lexicon as LibraryEntry[]);
  const worldOf = (name: string) => pieces.find(({ world }) => world.info.name.startsWith(name))!.world;
  const cellsAt = (name: string, generation: number) => later(engine, worldOf(name), generation).pattern;
  const populations = (name: string, ...generations: number[]) =>
    generations.map((at) => Number(populationOf(cellsAt(name, at))));

  it('are two dozen or more, and each has cells in its small picture from first to last', () => {
    expect(pieces.length).toBeGreaterThanOrEqual(24);
    for (const { world, lead, loop, framing } of pieces) {
      for (const generation of [lead, lead + loop]) {
        const inView = populationOf(cropped(later(engine, world, generation).pattern, framing));
        expect(inView).withContext(`${world.info.name} at ${generation}`).toBeGreaterThan(10n);
      }
    }
  });

  it('do what their captions say', () => {
    expect(identify(engine, worldOf('Acorn'))).toEqual(
      jasmine.objectContaining({ generation: 5206n, population: 633n }),
    );
    expect(populations('Gun, a million', 999_990)).toEqual([36 + 5 * 33_333]);
    expect(boundsOf(cellsAt('Gun, a million', 1e6))!.width / 1000n).toBe(250n);
    expect(bodyOf(cellsAt('A word', 4))).toBe('o4b3o2b3o2b3o$o5bo3bo4bo$o5bo3b2o3b2o$o5bo3bo4bo$3o2b3o2bo4b3o!');
    expect(reverse(engine, { world: worldOf('Garden'), generations: 1, margin: 2 }, { seconds: 25 })).toEqual({
      found: false,
      isGardenOfEden: true,
    });
    expect(populations('HighLife', 0, 12, 24, 36)).toEqual([12, 24, 24, 48]);
    expect(populations('Fredkin', 0, 8, 16, 32)).toEqual([16, 128, 128, 128]);
    // Ulam and Warburton's rule has (4^(n+1) - 1) / 3 cells just before generation 2^n, and then only the four tips grow.
    expect(populations('Snowflake', 15, 16, 31, 32)).toEqual([341, 345, 1365, 1369]);
    const motions = ['Sir Robin', 'Copperhead', 'Cordership', 'Kok', 'Pulsar', 'p44'].map((name) =>
      identify(engine, worldOf(name)),
    );
    expect(motions).toEqual(
      [
        { period: 6, dx: -1, dy: -2 },
        { period: 10, dx: 0, dy: -1 },
        { kind: 'spaceship' },
        { period: 8 },
        { period: 3 },
        { kind: 'gun', period: 44 },
      ].map((known) => jasmine.objectContaining(known)),
    );
  });
});

describe('the tour', () => {
  const worldOf = (id: string) => TOUR.find((step) => step.id === id)!.world;
  const populationAfterOne = (id: string) => populationOf(later(engine, worldOf(id), 1).pattern);

  it('keeps the ids that links use', () => {
    expect(TOUR.map(({ id }) => id).join(' ')).toBe(
      'loneliness overcrowding survival birth predict still-lifes oscillators glider gun r-pentomino',
    );
  });

  it('gives true answers', () => {
    expect(['loneliness', 'overcrowding', 'birth'].map(populationAfterOne)).toEqual([0n, 4n, 4n]);
    expect(boundsOf(later(engine, worldOf('predict'), 1).pattern)).toEqual({ x: 1n, y: -1n, width: 1n, height: 3n });
    for (const [id, period] of Object.entries({ survival: 1, 'still-lifes': 1, oscillators: 6 })) {
      expect(samePattern(later(engine, worldOf(id), period).pattern, worldOf(id).pattern))
        .withContext(id)
        .toBeTrue();
    }
  });
});
