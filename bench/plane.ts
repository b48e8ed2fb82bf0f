// Long leaps beside bgolly's HashLife, whole process against whole process, with one leap and the same memory on each side.
import {
  atLeast,
  bestOf,
  checkAgreement,
  cost,
  geometricMean,
  gollyPattern,
  type Parts,
  type Row,
  runBgolly,
  runVivarium,
} from './harness';

const MEMORY_MB = '2000';
const RUNS = 5;
const LEAPS: Record<string, [path: string, exponent: bigint, population: bigint]> = {
  lidka: ['Life/Methuselahs/lidka-predecessor.rle', 15n, 1623n],
  'metapixel-galaxy': ['HashLife/metapixel-galaxy.mc.gz', 16n, 6_592_291n],
  metacatacryst: ['HashLife/metacatacryst.mc', 30n, 6_493_591_742n],
  'turing-machine': ['Life/Signal-Circuitry/Turing-Machine-3-state.rle', 20n, 36_550n],
  twinprimes: ['Life/Miscellaneous/twinprimes.rle', 20n, 3_898_612n],
  'gotts-dots': ['HashLife/gotts-dots.mc', 30n, 1_686_274_611n],
  iwona: ['Life/Methuselahs/iwona.rle', 16n, 3091n],
};

const ratios = new Map<string, number>();

export const plane: Parts = {
  ...Object.fromEntries(Object.keys(LEAPS).map((name) => [name, () => [race(name)]])),
  *mean() {
    for (const name of Object.keys(LEAPS)) if (!ratios.has(name)) yield race(name);
    yield { work: 'Geometric mean', ours: '', ...atLeast(geometricMean([...ratios.values()]), 1.7) };
  },
};

function race(name: string): Row {
  const [path, exponent, population] = LEAPS[name];
  const file = gollyPattern(path);
  const generations = 1n << exponent;
  const [ours, peer] = bestOf(RUNS, [
    () => runVivarium(file, generations, ['--memory', MEMORY_MB]),
    () => runBgolly(file, generations, ['-a', 'HashLife', '-M', MEMORY_MB]),
  ]);
  checkAgreement(name, ours.population, peer.population, population);
  const ratio = peer.seconds / ours.seconds;
  ratios.set(name, ratio);
  return { work: `${name}, 2^${exponent}`, ours: cost(ours), peer: cost(peer), ...atLeast(ratio, 0.85) };
}
