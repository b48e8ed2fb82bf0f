// Every two-state pattern that ships with Golly, 1,000 generations on, beside the quicker of QuickLife and HashLife for
// that pattern. Each side is timed by its own clock, without loading. Many take under a millisecond, so ours run in this
// one process, where the code is compiled already, as it is in the application. Each run has a new engine and no cache.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Engine } from '../src/app/core/engine/engine';
import { readPattern } from '../src/app/core/formats/read';
import { writePattern } from '../src/app/core/formats/write';
import { boundsOf, populationOf } from '../src/app/core/pattern/pattern';
import { Refusal } from '../src/app/core/refusal';
import { bornFromNothing } from '../src/app/core/rules/families';
import type { NamedWorld } from '../src/app/core/world';
import {
  bestOf,
  checkAgreement,
  figure,
  geometricMean,
  gollyPattern,
  type Row,
  runBgolly,
  scratchFile,
  timed,
} from './harness';

const GENERATIONS = 1000n;
const RUNS = 3;
/** A second run of a peer that takes this long would change little. */
const LONG_SECONDS = 0.5;
const PATTERN_FILE = /\.(rle|mc|lif)(\.gz)?$/;
/** Past this, QuickLife needs far longer than HashLife for a macrocell pattern. */
const MOST_LISTED = 1_000_000n;

interface Result {
  readonly name: string;
  readonly ours: number;
  readonly peer: number;
}

export function* collection(): Iterable<Row> {
  const root = gollyPattern('.');
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) => PATTERN_FILE.test(path));
  const results = paths.sort().flatMap((path) => {
    const world = twoStateWorld(join(root, path));
    return world ? [race(join(root, path), world)] : [];
  });
  const ratioOf = ({ ours, peer }: Result): number => peer / ours;
  const total = results.length;
  const wins = results.filter((result) => ratioOf(result) > 1).length;
  const mean = figure(geometricMean(results.map(ratioOf)), '×');
  yield { work: `Geometric mean of ${total} patterns`, ours: `ahead on ${wins}`, result: mean };
  for (const result of results.sort((a, b) => ratioOf(a) - ratioOf(b)).slice(0, 5)) {
    const [ours, peer] = [result.ours, result.peer].map((seconds) => figure(1000 * seconds, 'ms'));
    yield { work: `Among the worst: ${result.name}`, ours, peer, result: figure(ratioOf(result), '×') };
  }
}

/** Null for other rules, and for history marks and birth on 0, where bgolly counts other cells than the live ones. */
function twoStateWorld(file: string): NamedWorld | null {
  const bytes = readFileSync(file);
  try {
    const { world, notices } = readPattern(bytes);
    return world.rule.kind !== 'two-state' ||
      bornFromNothing(world.rule) ||
      notices.some((notice) => /History|Super/.test(notice))
      ? null
      : world;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function race(file: string, world: NamedWorld): Result {
  const [ours] = bestOf(RUNS, [
    () => {
      const universe = new Engine().create(world);
      return { ...timed(() => universe.advance(GENERATIONS)), population: universe.population() };
    },
  ]);
  const peers = filesForPeers(file, world).map(([algorithm, input]) => {
    const run = (): number => {
      const { population, evolutionSeconds } = runBgolly(input, GENERATIONS, ['-a', algorithm], world.generation);
      checkAgreement(`${file} in ${algorithm}`, ours.population, population);
      return evolutionSeconds;
    };
    const first = run();
    return first > LONG_SECONDS ? first : Math.min(first, ...Array.from({ length: RUNS - 1 }, run));
  });
  return { name: basename(file), ours: ours.seconds, peer: Math.min(...peers) };
}

/** QuickLife reads no macrocell, so it gets those cells as RLE if they are few enough. */
function filesForPeers(file: string, world: NamedWorld): [algorithm: string, input: string][] {
  const hashLife: [string, string] = ['HashLife', file];
  if (!file.includes('.mc')) return [hashLife, ['QuickLife', file]];
  const { width, height } = boundsOf(world.pattern)!;
  if ([populationOf(world.pattern), width, height].some((size) => size > MOST_LISTED)) return [hashLife];
  return [hashLife, ['QuickLife', scratchFile('listed.rle', writePattern(world, 'rle'))]];
}
