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
const SIDE = 64;
const SOUPS = SIDE * SIDE;
/** Enough that starting up, which every thread does for itself, hardly counts. */
const MANY_SOUPS = 50_000;
const ROUNDS = 3;

export const search: Parts = { soups: besideQuickLife, threads: twoThreads, memory };

/** Whole processes. Ours takes every soup to its end and counts what is left; QuickLife only runs 1,000 generations. */
function* besideQuickLife(): Generator<Row> {
  const file = soupsSideBySide();
  const [conway, highLife, golly] = bestOf(ROUNDS, [
    () => runSearch(SOUPS, 1),
    () => runSearch(SOUPS, 1, 'B36/S23'),
    () => runBgolly(file, 1000n, ['-a', 'QuickLife']),
  ]);
  yield {
    work: '4,096 soups, beside QuickLife',
    ours: cost(conway),
    peer: cost(golly),
    ...atMost(conway.seconds / golly.seconds, 1),
  };
  yield {
    work: 'The same under HighLife, beside Conway',
    ours: cost(highLife),
    peer: cost(conway),
    ...atMost(highLife.seconds / conway.seconds, 1.5),
  };
}

function* twoThreads(): Generator<Row> {
  const [one, two] = bestOf(2, [() => runSearch(MANY_SOUPS, 1), () => runSearch(MANY_SOUPS, 2)]);
  const rate = ({ seconds }: ProcessRun): string => figure(MANY_SOUPS / seconds, 'soups/s');
  yield {
    work: '50,000 soups on two threads, beside one',
    ours: rate(two),
    peer: rate(one),
    ...atLeast(one.seconds / two.seconds, 1.8),
  };
}

function* memory(): Generator<Row> {
  const few = runSearch(MANY_SOUPS, 2);
  const million = runSearch(1_000_000, 2);
  yield {
    work: 'Memory for a million soups, beside 50,000',
    ours: cost(million),
    peer: cost(few),
    ...atMost(million.peakMb / few.peakMb, 1.5),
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

function soupsSideBySide(): string {
  const cells = range(0, SOUPS - 1).flatMap((soup) =>
    shifted(soupCells(SEED + soup, 'C1'), (soup % SIDE) * 1024, Math.floor(soup / SIDE) * 1024),
  );
  const world = { rule: CONWAY, surface: PLANE, generation: 0n, pattern: patternFrom(cells), info: NO_INFO };
  return scratchFile('hash-soups.rle', writePattern(world, 'rle'));
}
