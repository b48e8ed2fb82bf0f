// Every two-state pattern that ships with Golly, and some giant ones, at four lengths of run. Each is beside the quicker
// of QuickLife and HashLife for that pattern and length. Each side is timed by its own clock, without loading.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Engine } from '../src/app/core/engine/engine';
import { advanceWithProgress } from '../src/app/core/engine/evolve';
import { readPattern } from '../src/app/core/formats/read';
import { writePattern } from '../src/app/core/formats/write';
import { boundsOf, populationOf } from '../src/app/core/pattern/pattern';
import { Refusal } from '../src/app/core/refusal';
import { bornFromNothing } from '../src/app/core/rules/families';
import type { NamedWorld } from '../src/app/core/world';
import {
  atLeast,
  checkAgreement,
  type Evolution,
  evolving,
  figure,
  geometricMean,
  gollyPattern,
  type Parts,
  type Row,
  runBgolly,
  runVivarium,
  scratchFile,
  timed,
  TooSlow,
} from './harness';

const GIANTS = '../shared/giants';
const EXPONENTS = [8, 10, 12, 14];
const RUNS = 3;
/** Noise matters little to a run this long, so it is not repeated. */
const LONG_SECONDS = 1;
/** After a run this long, the longer ones are left out. Some patterns fill the plane, and would take a quarter of an hour. */
const LAST_SECONDS = 8;
/** Nobody waits for a run that takes bgolly less. */
const NOTICEABLE_SECONDS = 0.02;
const CLEARLY_SLOWER = 0.8;
const PATTERN_FILE = /\.(rle|mc|lif)(\.gz)?$/;
/** Past this, QuickLife needs far longer than HashLife for a macrocell pattern. */
const MOST_LISTED = { cells: 3_000_000n, across: 100_000_000n };

type Run = Pick<Evolution, 'population' | 'evolutionSeconds'>;
type Runner = (file: string, world: NamedWorld, generations: bigint) => Run;

interface Peer {
  readonly algorithm: string;
  readonly input: string;
}

interface Result {
  readonly work: string;
  readonly ours: number;
  readonly peer: number;
}

export const collection: Parts = {
  *giants() {
    if (!existsSync(GIANTS)) return yield { work: `Skipped: ${GIANTS} is not there`, ours: '' };
    const results = racesIn(GIANTS, (file, _, generations) => runVivarium(file, generations));
    yield* summaryOf(results, { mean: 0.7, worst: 0.15 });
  },
  *golly() {
    const results = racesIn(gollyPattern('.'), inThisProcess);
    yield* summaryOf(
      results.filter(({ peer }) => peer > NOTICEABLE_SECONDS),
      { mean: 1.4, worst: 0.2 },
    );
  },
};

/** Many of these runs are short, so they use code that is compiled already, as the application does. Each has no cache. */
function inThisProcess(_: string, world: NamedWorld, generations: bigint): Run {
  const universe = new Engine().create(world);
  const { seconds } = timed(() => advanceWithProgress(universe, generations, () => undefined));
  return { evolutionSeconds: seconds, population: universe.population() };
}

function* summaryOf(results: readonly Result[], limits: { mean: number; worst: number }): Iterable<Row> {
  const ratioOf = ({ ours, peer }: Result): number => peer / ours;
  const rowOf = (result: Result, rank: string): Row => ({
    work: `${rank}: ${result.work}`,
    ours: figure(1000 * result.ours, 'ms'),
    peer: figure(1000 * result.peer, 'ms'),
    result: figure(ratioOf(result), '×'),
  });
  const ranked = results.toSorted((a, b) => ratioOf(a) - ratioOf(b));
  const ratios = ranked.map(ratioOf);
  yield {
    work: `Geometric mean of ${results.length} runs`,
    ours: `ahead on ${ratios.filter((ratio) => ratio > 1).length}`,
    peer: `${ratios.filter((ratio) => ratio < CLEARLY_SLOWER).length} under ${CLEARLY_SLOWER}×`,
    ...atLeast(geometricMean(ratios), limits.mean),
  };
  yield rowOf(ranked.at(-1)!, 'Best');
  yield { ...rowOf(ranked[0], 'Worst'), ...atLeast(ratios[0], limits.worst) };
  for (const result of ranked.slice(1, 5)) yield rowOf(result, 'Next');
}

function racesIn(root: string, run: Runner): Result[] {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) => PATTERN_FILE.test(path));
  return paths.sort().flatMap((path) => {
    const world = twoStateWorld(join(root, path));
    return world ? racesOf(join(root, path), world, run) : [];
  });
}

/** Null for other rules, and for history marks and birth on 0, where bgolly counts other cells than the live ones. */
function twoStateWorld(file: string): NamedWorld | null {
  const bytes = readFileSync(file);
  try {
    const { world, notices } = readPattern(bytes);
    const hasMarks = notices.some((notice) => /History|Super/.test(notice));
    return world.rule.kind !== 'two-state' || bornFromNothing(world.rule) || hasMarks ? null : world;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function racesOf(file: string, world: NamedWorld, run: Runner): Result[] {
  const peers = peersFor(file, world);
  let isTooLong = false;
  return EXPONENTS.flatMap((exponent) => {
    if (isTooLong) return [];
    const work = `${basename(file).replace(PATTERN_FILE, '')} at 2^${exponent}`;
    const generations = 1n << BigInt(exponent);
    const runPeer = ({ algorithm, input }: Peer, mostSeconds?: number): Evolution =>
      runBgolly(input, generations, ['-a', algorithm, '-M', '1024'], { from: world.generation, mostSeconds });

    let ours = run(file, world, generations);
    let peer = runPeer(peers[0]);
    const other = peers[1] && unlessTooSlow(() => runPeer(peers[1], 1.5 * peer.seconds));
    if (other && evolving(other) < evolving(peer)) {
      peer = other;
      peers.reverse();
    }
    const isWorthRepeating = evolving(peer) > NOTICEABLE_SECONDS && evolving(peer) < LONG_SECONDS;
    for (let round = 1; round < RUNS && isWorthRepeating; round++) {
      ours = quicker(ours, run(file, world, generations));
      peer = quicker(peer, runPeer(peers[0]));
    }
    checkAgreement(work, ours.population, peer.population);
    isTooLong = evolving(peer) > LAST_SECONDS;
    return { work, ours: ours.evolutionSeconds, peer: peer.evolutionSeconds };
  });
}

function quicker<Kind extends Run>(a: Kind, b: Kind): Kind {
  return a.evolutionSeconds <= b.evolutionSeconds ? a : b;
}

function unlessTooSlow(run: () => Evolution): Evolution | null {
  try {
    return run();
  } catch (error) {
    if (error instanceof TooSlow) return null;
    throw error;
  }
}

/** The likely quicker comes first. QuickLife reads no macrocell, so it gets those cells as RLE if they are few enough. */
function peersFor(file: string, world: NamedWorld): Peer[] {
  const hashLife = { algorithm: 'HashLife', input: file };
  if (!file.includes('.mc')) return [{ algorithm: 'QuickLife', input: file }, hashLife];
  const { width, height } = boundsOf(world.pattern)!;
  const isTooWide = width > MOST_LISTED.across || height > MOST_LISTED.across;
  if (isTooWide || populationOf(world.pattern) > MOST_LISTED.cells) return [hashLife];
  return [hashLife, { algorithm: 'QuickLife', input: scratchFile('listed.rle', writePattern(world, 'rle')) }];
}
