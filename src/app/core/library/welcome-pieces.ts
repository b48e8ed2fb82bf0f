// The showpieces of a first start. The simulation worker makes them, as the first load has its code for that already.
import { PULSAR, literal } from './literal';
import { type Seed, type Showpiece, TORUS, grownFrom, noise, speck } from './staging';

// prettier-ignore
export const WELCOME_SEEDS: Record<string, Seed> = {
  'Snowflake': ['B1/S01234V', () => literal(['o!']), { rate: 8, frame: [44, 44], follows: true, plays: [9, 31],
    watch: 'Ice forms wherever exactly one side touches ice. From a single cell, the tips branch afresh at each power of two.' }],
  'Maze': ['B3/S12345', () => speck(10n, 0.4, 3), { rate: 25, frame: [44, 44], follows: true, plays: [30, 130],
    watch: 'A speck of noise grows corridors at its rim, and the walls behind never change again.' }],
  'Pulsar': ['B3/S23', () => literal([PULSAR]), { rate: 4, frame: [19, 19], plays: [0, 3000],
    watch: 'Four quarters beat as one, and are back every third generation.' }],
  'Day & Night': ['B3678/S34678', () => noise(7), { rate: 30, frame: [52, 36], plays: [10, 900],
    watch: 'Live and dead cells obey the same law, so noise parts into continents of day and night, with life along the coasts.' }, TORUS],
};

export function welcomePieces(): Showpiece[] {
  return ['Pulsar', 'Maze', 'Snowflake', 'Day & Night'].map((name) => grownFrom(name, WELCOME_SEEDS[name]));
}
