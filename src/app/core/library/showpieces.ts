import { cellsOfView } from '../display/camera';
import { type Exhibit, PLAIN } from '../exhibit';
import { grown } from '../geometry';
import { boundsOf } from '../pattern/pattern';
import { type LibraryEntry, worldOfEntry } from './entry';
import { GOSPER_GUN, literal } from './literal';
import { type Seed, type Showpiece, type Staging, TORUS, grownFrom, noise, speck, staged } from './staging';
import { WELCOME_SEEDS } from './welcome-pieces';

const MARGINS: Record<string, bigint> = { spaceship: 10n, gun: 10n, puffer: 30n, methuselah: 35n, other: 12n };

/** Two loops with an electron each, and an exclusive or. */
const CIRCUIT = 'bBA9C$C11b9C$b11C9bC$20b4C$20bC2b14C$20b4C$5bCAB4C9bC$4bC7b9C$5b7C!';

/** Found by running the word backward. */
const CLOUD =
  'bo2bob2obobo4bo6bo2bo$bo2b3o3bo2b4o4bo$o4b2obo4b2obob3o2b3obo$obobobobobo11bo2bo$2bo7b3ob2o4bo3b4o$' +
  '2o2b3o2b2o3b2o2bobobo2b2o$2bob4o2bo2b2o2b2o2bo5bo$2bo3b2ob3obo9bobo$2o4bo2bo4bo5b2o2bob2o$' +
  'obo2b2o2bo2b3obobo5bo$2b2o2bo2bob2o2bo5bo2bobo$7bob2obo2bo2bobo$2b5o3bo4bobo4b2o2b2o$' +
  '3b2ob2o2b2o3bobobo2bo2bo$2o2bob2o2bob2obo3bo3bo3bo!';

// prettier-ignore
const SEEDS: Record<string, Seed> = {
  ...WELCOME_SEEDS,
  'Acorn': ['B3/S23', () => literal(['bo$3bo$2o2b3o!']), { rate: 60, frame: [90, 90], toward: [-10, 0], follows: true, plays: [150, 900],
    watch: 'Seven cells take 5,206 generations to grow into a forest of 633.' }],
  'Gun, a million generations on': ['B3/S23', () => literal([GOSPER_GUN]), { rate: 20, frame: [84, 64], toward: [20, 24], opensAt: 1_000_000n, plays: [300, 3300],
    watch: 'Gosper’s gun has fired 33,333 gliders without a slip. Zoom out, and the stream goes on for a quarter of a million cells.' }],
  'A word from a cloud': ['B3/S23', () => literal([CLOUD]), { rate: 1, frame: [36, 23], stopsAt: 4, plays: [0, 5],
    watch: 'In four generations this cloud becomes a word. Simulation ▸ Run backward finds such a past for your own drawing.' }],
  'HighLife replicator': ['B36/S23', () => literal(['2b3o$bo2bo$o3bo$o2bo$3o!']), { rate: 15, frame: [48, 48], follows: true, plays: [24, 108],
    watch: 'With birth on six neighbors too, twelve cells copy themselves every twelve generations. Copies that meet cancel out.' }],
  'Persian rug': ['B234/S', () => literal(['2o$2o!']), { rate: 6, frame: [44, 44], follows: true, plays: [12, 60],
    watch: 'No cell ever survives, and yet one block weaves a new carpet in every generation.' }],
  'Fredkin’s copier': ['B1357/S1357', () => literal(['b3o$o3bo$o3bo$5o$o3bo$o3bo!']), { rate: 4, frame: [76, 76], follows: true, plays: [8, 33],
    watch: 'This rule copies anything. The letter dissolves, and eight of it stand there at generations 8, 16 and 32.' }],
  'Coral': ['B3/S45678', () => speck(24n, 0.55, 2), { rate: 60, frame: [84, 84], follows: true, plays: [100, 500],
    watch: 'Only crowded cells survive, so the reef creeps outward a polyp at a time.' }],
  'Ladders': ['B3/S012345678', () => literal(['b2o$2o$bo!']), { rate: 40, frame: [100, 100], follows: true, plays: [70, 230],
    watch: 'The R-pentomino in a world where nothing dies. Look for the straight ladders that shoot out ahead of the blot.' }],
  'Oil and water': ['B4678/S35678', () => noise(11), { rate: 20, frame: [52, 36], plays: [3, 400],
    watch: 'Each cell mostly sides with its neighbors, so noise gathers into drops whose edges pull themselves smooth.' }, TORUS],
  'Brian’s Brain': ['/2/3', () => speck(40n, 0.3, 5), { rate: 20, frame: [160, 84], plays: [30, 600],
    watch: 'Every cell fires once and then must rest, so nearly everything here is a spaceship.' }, TORUS],
  'Star Wars': ['345/2/4', () => noise(2), { rate: 25, frame: [160, 84], plays: [60, 500],
    watch: 'Fortresses stand, sparks run along their walls, and their guns fire fleets across the dark.' }, TORUS],
  'Bosco’s rule': ['Bosco', () => noise(9), { rate: 25, frame: [160, 84], plays: [20, 330],
    watch: 'Each cell counts 120 neighbors, and the noise curdles into soft bugs that crawl about.' }, TORUS],
  'WireWorld circuit': ['WireWorld', () => literal([CIRCUIT]), { rate: 8, frame: [44, 17], plays: [0, 3000],
    watch: 'Two clocks send electrons into a gate, which lets one through only when it comes alone.' }],
  'Langton’s highway': ['Langtons-Ant', () => literal(['B!']), { rate: 60, stride: 10n, frame: [110, 80], toward: [-20, 10], plays: [8000, 12500],
    watch: 'The ant turns right on an empty square and left on a full one, and flips it. After 10,000 steps of chaos it builds a road.' }],
};

/** From the library, by name. */
// prettier-ignore
const ENTRIES: Record<string, Staging> = {
  'spacefiller': { rate: 20, frame: [96, 96], follows: true, plays: [20, 130],
    watch: 'Four corners race apart and fill the plane between them with stripes, as fast as Life allows.' },
  'puffer train': { rate: 50, frame: [200, 96], toward: [90, 0], follows: true, turns: true, plays: [160, 420],
    watch: 'Two spaceships escort an engine whose smoke spreads wider for thousands of generations.' },
  'Sir Robin': { rate: 20, frame: [70, 100], toward: [-5, -10], follows: true, plays: [0, 90],
    watch: 'A spaceship that moves like a chess knight. It took until 2018 to find one.' },
  'space rake': { rate: 30, frame: [100, 64], toward: [70, -20], follows: true, plays: [100, 220],
    watch: 'A gun that flies, and leaves a slanting rain of gliders behind it.' },
  'Cordership': { rate: 40, frame: [96, 96], toward: [-16, -16], follows: true, plays: [0, 384],
    watch: 'Engines that would each wreck themselves clear up each other’s debris, and the whole storm crawls along.' },
  'Snark': { rate: 30, frame: [64, 64], plays: [0, 9000],
    watch: 'Follow a glider around the loop: each corner turns it through a right angle, and mends itself.' },
  'pufferfish': { rate: 25, frame: [64, 40], toward: [22, 0], follows: true, turns: true, plays: [24, 108],
    watch: 'It swims at half the speed of light, and lays two neat rows of blocks.' },
  'p44 MWSS gun': { rate: 25, frame: [120, 60], toward: [34, 0], turns: true, plays: [132, 4400],
    watch: 'A shipyard: gliders collide just so, and a middleweight spaceship sails off every 44 generations.' },
  'copperhead': { rate: 15, frame: [24, 32], toward: [0, -8], follows: true, plays: [0, 200],
    watch: 'It creeps one cell in ten generations. Small as it is, nobody saw it before 2016.' },
  'Noah\'s ark': { rate: 100, stride: 2n, frame: [200, 200], toward: [-60, -60], follows: true, plays: [700, 2000],
    watch: 'Two engines keep each other going for ever, and leave objects behind them two by two.' },
  'Kok\'s galaxy': { rate: 6, frame: [17, 17], plays: [0, 8000],
    watch: 'Four arms wind and unwind about the center in eight generations.' },
  'Garden of Eden': { rate: 1, frame: [20, 20], stopsAt: 3, plays: [0, 3],
    watch: 'It has a future, but no past: nothing can ever become its first generation. Reset, and Simulation ▸ Run backward proves it.' },
  'wickstretcher': { rate: 20, frame: [100, 40], toward: [-22, 0], follows: true, plays: [40, 190],
    watch: 'One end flies off, and the line that it spins grows longer without ever breaking.' },
};

/** In the order shown, the two kinds taking turns. Those that the library lacks are left out. */
export function showpieces(library: readonly LibraryEntry[]): Showpiece[] {
  const borrowed = Object.entries(ENTRIES).flatMap(([name, staging]) => {
    const entry = library.find((each) => each.name === name);
    const world =
      entry && worldOfEntry({ ...entry, name: name.replace(/^[a-z](?!\d)/, (first) => first.toUpperCase()) });
    return world ? staged(world, staging) : [];
  });
  return Object.keys(SEEDS).flatMap((name, index) => [...borrowed.slice(index, index + 1), seeded(name)]);
}

/** An entry as a showpiece, with a margin that suits its kind, and no pace or caption. */
export function plainly(entry: LibraryEntry): Showpiece {
  return showpieceOf({ ...PLAIN, world: worldOfEntry(entry) }, MARGINS[entry.kind] ?? 2n);
}

/** Its small picture keeps to its view, or without one to its cells and a margin. */
export function showpieceOf(exhibit: Exhibit, margin = MARGINS['other']): Showpiece {
  const cells = boundsOf(exhibit.world.pattern) ?? { x: 0n, y: 0n, width: 1n, height: 1n };
  const framing = exhibit.view ? cellsOfView(exhibit.view) : grown(cells, margin);
  return { ...exhibit, opensAt: 0n, framing, lead: 0n, loop: 1200n };
}

export function seeded(name: string): Showpiece {
  return grownFrom(name, SEEDS[name]);
}
