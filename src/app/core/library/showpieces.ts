import { viewOfCells } from '../display/camera';
import { type Exhibit, PLAIN, paceOf } from '../exhibit';
import { type Rect, centerOf } from '../geometry';
import { type Pattern, boundsOf } from '../pattern/pattern';
import { randomPattern } from '../pattern/soup';
import { parseRule } from '../rules/parse-rule';
import { PLANE, type Surface } from '../rules/surface';
import { NO_INFO, type NamedWorld } from '../world';
import { type LibraryEntry, worldOfEntry } from './entry';
import { GOSPER_GUN, PULSAR, literal } from './literal';

/** An exhibit, with what a small picture of it needs. */
export interface Showpiece extends Exhibit {
  /** The generations that pass before it is shown. */
  readonly lead: bigint;
  /** The cells that a small picture keeps to, and the generations after which it starts again. */
  readonly framing: Rect;
  readonly loop: bigint;
}

interface Staging {
  readonly watch: string;
  readonly rate: number;
  readonly stride?: bigint;
  /** The columns and rows to keep in view, about the pattern's middle moved by `toward`. */
  readonly frame: readonly [number, number];
  readonly toward?: readonly [number, number];
  /** Whether the window follows the pattern, where a small picture keeps to the frame. */
  readonly follows?: boolean;
  readonly lead?: bigint;
  readonly loop: bigint;
}

const MARGINS: Record<string, bigint> = { spaceship: 10n, gun: 10n, puffer: 30n, methuselah: 35n, other: 12n };

const soup = (side: bigint, density: number, seed: number): Pattern =>
  randomPattern({ x: -side / 2n, y: -side / 2n, width: side, height: side }, density, seed);
const torus = (columns: number, rows: number): Surface => ({ edges: 'torus', columns, rows });

/** Grown from seeds that are spelled here, so that they need no library. */
// prettier-ignore
const SEEDS: Record<string, [rule: string, cells: () => Pattern, staging: Staging, surface?: Surface]> = {
  'Snowflake': ['B1/S0123456H', () => literal(['o!']), { rate: 8, frame: [70, 70], follows: true, loop: 31n,
    watch: 'One cell on a slanted honeycomb, where ice forms beside exactly one frozen neighbor. It starts afresh at each power of two.' }],
  'Maze': ['B3/S12345', () => soup(10n, 0.4, 3), { rate: 25, frame: [72, 72], follows: true, loop: 140n,
    watch: 'A speck of noise grows corridors at its rim, and the walls behind never change again.' }],
  'Pulsar': ['B3/S23', () => literal([PULSAR]), { rate: 4, frame: [19, 19], loop: 3000n,
    watch: 'Four quarters beat as one, and are back every third generation.' }],
  'Acorn': ['B3/S23', () => literal(['bo$3bo$2o2b3o!']), { rate: 60, frame: [90, 90], toward: [-10, 0], follows: true, loop: 900n,
    watch: 'Seven cells take 5,206 generations to grow into a forest of 633.' }],
  'Gun, a million generations on': ['B3/S23', () => literal([GOSPER_GUN]), { rate: 20, frame: [84, 64], toward: [20, 24], lead: 1_000_000n, loop: 3000n,
    watch: 'Gosper’s gun has fired 33,333 gliders without a slip. Zoom out, and the stream goes on for a quarter of a million cells.' }],
  'HighLife replicator': ['B36/S23', () => literal(['2b3o$bo2bo$o3bo$o2bo$3o!']), { rate: 15, frame: [72, 72], follows: true, loop: 190n,
    watch: 'With birth on six neighbors too, twelve cells copy themselves every twelve generations. Copies that meet cancel out.' }],
  'Day & Night': ['B3678/S34678', () => soup(200n, 0.5, 7), { rate: 30, frame: [160, 100], loop: 1200n,
    watch: 'Live and dead cells obey the same law, so noise parts into continents of day and night, with life along the coasts.' }, torus(160, 100)],
  'Persian rug': ['B234/S', () => literal(['2o$2o!']), { rate: 6, frame: [80, 80], follows: true, loop: 40n,
    watch: 'No cell ever survives, and yet one block weaves a new carpet in every generation.' }],
  'Fredkin’s copier': ['B1357/S1357', () => literal(['b3o$o3bo$o3bo$5o$o3bo$o3bo!']), { rate: 4, frame: [76, 76], follows: true, loop: 33n,
    watch: 'This rule copies anything. The letter dissolves, and eight of it stand there at generations 8, 16 and 32.' }],
  'Coral': ['B3/S45678', () => soup(24n, 0.55, 2), { rate: 60, frame: [84, 84], follows: true, loop: 900n,
    watch: 'Only crowded cells survive, so the reef creeps outward a polyp at a time.' }],
  'Ladders': ['B3/S012345678', () => literal(['b2o$2o$bo!']), { rate: 40, frame: [110, 110], follows: true, loop: 260n,
    watch: 'The R-pentomino in a world where nothing dies. Look for the straight ladders that shoot out ahead of the blot.' }],
  'Oil and water': ['B4678/S35678', () => soup(200n, 0.5, 11), { rate: 20, frame: [160, 100], loop: 400n,
    watch: 'Each cell mostly sides with its neighbors, so noise gathers into drops whose edges pull themselves smooth.' }, torus(160, 100)],
};

/** From the library, by name. */
// prettier-ignore
const ENTRIES: Record<string, Staging> = {
  'spacefiller': { rate: 20, frame: [130, 130], follows: true, loop: 170n,
    watch: 'Four corners race apart and fill the plane between them with stripes, as fast as Life allows.' },
  'puffer train': { rate: 50, frame: [190, 110], toward: [80, 0], follows: true, loop: 420n,
    watch: 'Two spaceships escort an engine whose smoke spreads wider for thousands of generations.' },
  'Sir Robin': { rate: 20, frame: [110, 130], toward: [-10, -20], follows: true, loop: 160n,
    watch: 'A spaceship that moves like a chess knight. It took until 2018 to find one.' },
  'space rake': { rate: 30, frame: [130, 90], toward: [40, 10], follows: true, loop: 240n,
    watch: 'A gun that flies, and leaves a slanting rain of gliders behind it.' },
  'Cordership': { rate: 40, frame: [110, 110], follows: true, loop: 480n,
    watch: 'Engines that would each wreck themselves clear up each other’s debris, and the whole storm crawls along.' },
  'Snark': { rate: 30, frame: [72, 72], loop: 9000n,
    watch: 'Follow a glider around the loop: each corner turns it through a right angle, and mends itself.' },
  'pufferfish': { rate: 25, frame: [80, 110], toward: [0, -36], follows: true, loop: 190n,
    watch: 'It swims at half the speed of light, and lays two neat rows of blocks.' },
  'p44 MWSS gun': { rate: 25, frame: [130, 70], loop: 4400n,
    watch: 'A shipyard: gliders collide just so, and a middleweight spaceship sails off every 44 generations.' },
  'copperhead': { rate: 15, frame: [30, 40], toward: [0, -8], follows: true, loop: 240n,
    watch: 'It creeps one cell in ten generations. Small as it is, nobody saw it before 2016.' },
  'Noah\'s ark': { rate: 100, stride: 2n, frame: [240, 240], toward: [-60, -60], follows: true, loop: 2000n,
    watch: 'Two engines keep each other going for ever, and leave objects behind them two by two.' },
  'Kok\'s galaxy': { rate: 6, frame: [17, 17], loop: 8000n,
    watch: 'Four arms wind and unwind about the center in eight generations.' },
  'wickstretcher': { rate: 20, frame: [110, 60], follows: true, loop: 200n,
    watch: 'One end flies off, and the line that it spins grows longer without ever breaking.' },
};

/** In the order shown, the two kinds taking turns. Those that the library lacks are left out. */
export function showpieces(library: readonly LibraryEntry[]): Showpiece[] {
  const borrowed = Object.entries(ENTRIES).flatMap(([name, staging]) => {
    const entry = library.find((each) => each.name === name);
    const world = entry && worldOfEntry({ ...entry, name: name[0].toUpperCase() + name.slice(1) });
    return world ? staged(world, staging) : [];
  });
  return Object.keys(SEEDS).flatMap((name, index) => [...borrowed.slice(index, index + 1), seeded(name)]);
}

/** Any entry, with room around it for what its kind does, and nothing else of its own. */
export function plainly(entry: LibraryEntry): Showpiece {
  return withMargin(worldOfEntry(entry), MARGINS[entry.kind] ?? 2n);
}

export function withMargin(world: NamedWorld, margin: bigint): Showpiece {
  const { x, y, width, height } = boundsOf(world.pattern)!;
  const framing = { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
  return { ...PLAIN, world, lead: 0n, framing, loop: 1200n };
}

export function seeded(name: string): Showpiece {
  const [rule, cells, staging, surface = PLANE] = SEEDS[name];
  return staged(
    { rule: parseRule(rule), surface, generation: 0n, pattern: cells(), info: { ...NO_INFO, name } },
    staging,
  );
}

function staged(world: NamedWorld, staging: Staging): Showpiece {
  const { watch, rate, stride, follows, lead = 0n, loop } = staging;
  const [width, height, dx, dy] = [...staging.frame, ...(staging.toward ?? [0, 0])].map(BigInt);
  const { x, y } = centerOf(boundsOf(world.pattern)!);
  const framing = { x: x + dx - width / 2n, y: y + dy - height / 2n, width, height };
  const view = follows || world.surface !== PLANE ? null : viewOfCells(framing);
  return { world, view, pace: paceOf(rate, stride), caption: watch, lead, framing, loop };
}
