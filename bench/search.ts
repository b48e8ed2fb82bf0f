import { patternFrom, shifted } from '../src/app/core/analysis/cells';
import { writePattern } from '../src/app/core/formats/write';
import { CONWAY, range } from '../src/app/core/rules/rule';
import { PLANE } from '../src/app/core/rules/surface';
import { soupCells } from '../src/app/core/formats/hash-soup';
import { NO_INFO } from '../src/app/core/world';
import {
  atLeast,
  atMost,
  bestOf,
  cost,
  figure,
  type Parts,
  type ProcessRun,
  type Row,
  runBgolly,
  runCommand,
  scratchFile,
} from './harness';

const SEED = 'k_test';
const SOUPS = 20_480;
/** QuickLife takes up to twice as long a soup with all of them on one plane, so it gets them in files of 64×64. */
const SOUPS_IN_A_ROW = 64;
const SOUPS_IN_A_FILE = SOUPS_IN_A_ROW ** 2;
/** Enough that starting up, which every thread does for itself, hardly counts. */
const MANY_SOUPS = 50_000;
const ROUNDS = 2;

export const search: Parts = { soups: besideQuickLife, threads: twoThreads, memory };

/** Whole processes. Ours takes every soup to its end and counts what is left; QuickLife only runs 1,000 generations. */
function* besideQuickLife(): Generator<Row> {
  const files = range(0, SOUPS / SOUPS_IN_A_FILE - 1).map((index) => soupsSideBySide(index * SOUPS_IN_A_FILE));
  const [conway, highLife, golly] = bestOf(ROUNDS, [
    () => runSearch(SOUPS, 1),
    () => runSearch(SOUPS, 1, 'B36/S23'),
    () => inTurn(files.map((file) => runBgolly(file, 1000n, ['-a', 'QuickLife']))),
  ]);
  yield {
    work: '20,480 soups, beside QuickLife',
    ours: cost(conway),
    peer: cost(golly),
    ...atLeast(golly.seconds / conway.seconds, 2),
  };
  yield {
    work: 'The same under HighLife, beside Conway',
    ours: cost(highLife),
    peer: cost(conway),
    ...atMost(highLife.seconds / conway.seconds, 2.5),
  };
}

function* twoThreads(): Generator<Row> {
  const [one, two] = bestOf(2, [() => runSearch(MANY_SOUPS, 1), () => runSearch(MANY_SOUPS, 2)]);
  const rate = ({ seconds }: ProcessRun): string => figure(MANY_SOUPS / seconds, 'soups/s');
  yield {
    work: '50,000 soups on two threads, beside one',
    ours: rate(two),
    peer: rate(one),
    ...atLeast(one.seconds / two.seconds, 1.2),
  };
}

function* memory(): Generator<Row> {
  const few = runSearch(MANY_SOUPS, 2);
  const million = runSearch(1_000_000, 2);
  yield {
    work: 'Memory for a million soups, beside 50,000',
    ours: cost(million),
    peer: cost(few),
    ...atMost(million.peakMb / few.peakMb, 1.8),
  };
}

function runSearch(soups: number, threads: number, rule = 'B3/S23'): ProcessRun {
  return runCommand([
    'search',
    '--soups',
    `${soups}`,
    '--threads',
    `${threads}`,
    '--seed',
    SEED,
    '--rule',
    rule,
    '--json',
  ]);
}

function inTurn(runs: readonly ProcessRun[]): ProcessRun {
  const seconds = runs.reduce((sum, run) => sum + run.seconds, 0);
  return { seconds, stdout: '', peakMb: Math.max(...runs.map(({ peakMb }) => peakMb)) };
}

function soupsSideBySide(first: number): string {
  const cells = range(0, SOUPS_IN_A_FILE - 1).flatMap((soup) =>
    shifted(
      soupCells(SEED + (first + soup), 'C1'),
      (soup % SOUPS_IN_A_ROW) * 1024,
      Math.floor(soup / SOUPS_IN_A_ROW) * 1024,
    ),
  );
  const world = { rule: CONWAY, surface: PLANE, generation: 0n, pattern: patternFrom(cells), info: NO_INFO };
  return scratchFile(`hash-soups-${first}.rle`, writePattern(world, 'rle'));
}
