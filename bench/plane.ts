// Long leaps beside bgolly's HashLife, whole process against whole process, with one leap and the same memory on each side.
import {
  atLeast,
  bestOf,
  checkAgreement,
  cost,
  geometricMean,
  gollyPattern,
  type Row,
  runBgolly,
  runVivarium,
} from './harness';

const MEMORY_MB = '2000';
const RUNS = 5;
const LEAPS: [name: string, path: string, exponent: bigint, population: bigint][] = [
  ['Lidka', 'Life/Methuselahs/lidka-predecessor.rle', 15n, 1623n],
  ['Metapixel galaxy', 'HashLife/metapixel-galaxy.mc.gz', 16n, 6_592_291n],
  ['Metacatacryst', 'HashLife/metacatacryst.mc', 30n, 6_493_591_742n],
  ['Turing machine', 'Life/Signal-Circuitry/Turing-Machine-3-state.rle', 20n, 36_550n],
  ['Twin primes', 'Life/Miscellaneous/twinprimes.rle', 20n, 3_898_612n],
  ["Gotts's dots", 'HashLife/gotts-dots.mc', 30n, 1_686_274_611n],
  ['Iwona', 'Life/Methuselahs/iwona.rle', 16n, 3091n],
];

export function* plane(): Iterable<Row> {
  const ratios: number[] = [];
  for (const [name, path, exponent, population] of LEAPS) {
    const [file, generations] = [gollyPattern(path), 1n << exponent];
    const [ours, peer] = bestOf(RUNS, [
      () => runVivarium(file, generations, ['--memory', MEMORY_MB]),
      () => runBgolly(file, generations, ['-a', 'HashLife', '-M', MEMORY_MB]),
    ]);
    checkAgreement(name, ours.population, peer.population, population);
    const ratio = peer.seconds / ours.seconds;
    ratios.push(ratio);
    yield { work: `${name}, 2^${exponent}`, ours: cost(ours), peer: cost(peer), ...atLeast(ratio, 1.3) };
  }
  yield { work: 'Geometric mean', ours: '', ...atLeast(geometricMean(ratios), 2.5) };
}
