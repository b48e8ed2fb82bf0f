// HashLife beside bgolly's, whole process against whole process, with one leap and the same memory on each side.
import {
  atLeast,
  bestOf,
  checkAgreement,
  cost,
  figure,
  gollyPattern,
  type Row,
  runBgolly,
  runVivarium,
} from './harness';
import { soupFile } from './soups';

const MEMORY_MB = '2000';
const RUNS = 5;
const LEAPS: [name: string, path: string, exponent: bigint, population: bigint][] = [
  ['Lidka', 'Life/Methuselahs/lidka-predecessor.rle', 15n, 1623n],
  ['Metapixel galaxy', 'HashLife/metapixel-galaxy.mc.gz', 16n, 6_592_291n],
  ['Metacatacryst', 'HashLife/metacatacryst.mc', 30n, 6_493_591_742n],
  ['Turing machine', 'Life/Signal-Circuitry/Turing-Machine-3-state.rle', 20n, 36_550n],
  ['Twin primes', 'Life/Miscellaneous/twinprimes.rle', 20n, 3_898_612n],
];

export function* plane(): Iterable<Row> {
  let product = 1;
  for (const [name, path, exponent, population] of LEAPS) {
    const file = gollyPattern(path);
    const { ratio, ...row } = race(`${name}, 2^${exponent}`, file, 1n << exponent, 'HashLife', population);
    product *= ratio;
    yield { ...row, ...atLeast(ratio, 1) };
  }
  yield { work: 'Geometric mean', ours: '', ...atLeast(product ** (1 / LEAPS.length), 2) };

  const file = soupFile(1000, 'B3/S23', 'unbounded');
  const { ratio, ...row } = race('1000×1000 soup, 1,000, beside QuickLife', file, 1000n, 'QuickLife');
  yield { ...row, result: figure(ratio, '×') };
}

function race(
  work: string,
  file: string,
  generations: bigint,
  algorithm: string,
  known?: bigint,
): Row & { ratio: number } {
  const [ours, peer] = bestOf(RUNS, [
    () => runVivarium(file, generations, ['--memory', MEMORY_MB]),
    () => runBgolly(file, generations, ['-a', algorithm, '-M', MEMORY_MB]),
  ]);
  checkAgreement(work, ours.population, peer.population, known ?? peer.population);
  return { work, ours: cost(ours), peer: cost(peer), ratio: peer.seconds / ours.seconds };
}
