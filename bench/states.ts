// Many states and wide neighborhoods, beside bgolly's algorithm for each. Each side is timed by its own clock.
import { join } from 'node:path';
import {
  atLeast,
  bestOf,
  checkAgreement,
  evolving,
  figure,
  geometricMean,
  gollyPattern,
  type Parts,
  type Row,
  runBgolly,
  runVivarium,
} from './harness';
import { soupFile } from './soups';

/** By bgolly's algorithm, since that for Generations takes many seconds. */
const RUNS = { Generations: 2, 'Larger than Life': 5, RuleLoader: 5 };

type Algorithm = keyof typeof RUNS;

const TABLES = [
  ['Loops/Langtons-Loops.rle', 13n],
  ['WireWorld/primes.mc', 18n],
  ['Self-Rep/Codd/decoder-4bit-demo.rle.gz', 16n],
] as const;

/** The 3,281 cells of the diamond have a majority of 1,641. Near that, a soup stays restless. */
const DIAMOND = 'R40,C0,M1,S1200..1660,B1000..1640,NN';

export const states: Parts = {
  'star-wars': () =>
    soup('Star Wars, 1000×1000 torus, 500 generations', soupFile(1000, 'Star Wars', 'torus'), 500n, 'Generations', 50),
  'brians-brain': () =>
    soup(
      'Brian’s Brain, 200×200 on the plane, 1,000',
      soupFile(200, 'Brians Brain', 'unbounded'),
      1000n,
      'Generations',
      3.8,
    ),
  bosco: () =>
    soup('Bosco’s rule, 1000×1000 torus, 200', soupFile(1000, 'Bosco', 'torus'), 200n, 'Larger than Life', 3),
  diamond: () =>
    soup('Diamond of range 40, 600×600 torus, 100', soupFile(600, DIAMOND, 'torus'), 100n, 'Larger than Life', 1.2),
  tables: ruleTables,
};

function soup(work: string, file: string, generations: bigint, algorithm: Algorithm, limit: number): Row[] {
  const { row, ratio } = race(work, file, generations, algorithm);
  return [{ ...row, ...atLeast(ratio, limit) }];
}

function* ruleTables(): Iterable<Row> {
  const tables = TABLES.map(([path, power]) =>
    race(`${path} at 2^${power}`, gollyPattern(path), 1n << power, 'RuleLoader'),
  );
  yield* tables.map(({ row }) => row);
  yield {
    work: 'Geometric mean of the rule tables',
    ours: '',
    ...atLeast(geometricMean(tables.map(({ ratio }) => ratio)), 0.85),
  };
}

function race(work: string, file: string, generations: bigint, algorithm: Algorithm): { row: Row; ratio: number } {
  const rules = join(gollyPattern('.'), '../Rules/');
  const [ours, peer] = bestOf(
    RUNS[algorithm],
    [
      () => runVivarium(file, generations, ['--rules', rules]),
      () => runBgolly(file, generations, ['-a', algorithm, '-s', rules, '-M', '1024']),
    ],
    evolving,
  );
  checkAgreement(work, ours.population, peer.population);
  const [ourTime, peerTime] = [ours, peer].map((run) => figure(1000 * evolving(run), 'ms'));
  const ratio = evolving(peer) / evolving(ours);
  return { row: { work, ours: ourTime, peer: peerTime, result: figure(ratio, '×') }, ratio };
}
