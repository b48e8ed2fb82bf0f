import { statSync } from 'node:fs';
import {
  atMost,
  bestOf,
  checkAgreement,
  cost,
  figure,
  type Parts,
  type Row,
  runBgolly,
  runVivarium,
  scratchFile,
} from './harness';
import { scatteredFile, soupFile } from './soups';

/** The sides of half-filled squares whose RLE takes 2 MB and 20 MB. */
const SMALL_SIDE = 1622;
const LARGE_SIDE = 5128;
const RUNS = 5;

export const load: Parts = { soups, scattered };

/** Loading RLE onto the plane and counting its cells, whole process against whole process. */
function* soups(): Iterable<Row> {
  const [small, large] = [SMALL_SIDE, LARGE_SIDE].map(loadSoup);
  yield { ...small.row, result: figure(small.ours / small.peer, '×') };
  yield { ...large.row, ...atMost(large.ours / large.peer, 1) };
  yield { work: 'Ten times the file', ours: '', ...atMost(large.ours / small.ours, 12) };
}

/** Under Conway's rule lone cells die, which leaves nothing to write. Under DotLife they all live on. */
function* scattered(): Iterable<Row> {
  const options = ['--rule', 'B3/S023', '--out', scratchFile('scattered.rle')];
  const file = scatteredFile();
  const [run] = bestOf(3, [() => runVivarium(file, 1n, options)]);
  checkAgreement('Scattered cells', run.population, 1_000_000n);
  yield { work: 'A million scattered cells: read, step, write', ours: cost(run), ...atMost(run.seconds, 5, 's') };
  yield { work: 'Their peak memory', ours: '', ...atMost(run.peakMb, 400, 'MB') };
}

function loadSoup(side: number): { row: Row; ours: number; peer: number } {
  const file = soupFile(side, 'B3/S23', 'unbounded');
  const work = `Load a soup of ${figure(statSync(file).size / 1e6, 'MB')} in RLE`;
  const bgolly = (algorithm: string) => () => runBgolly(file, 0n, ['-a', algorithm]);
  const [ours, ...peers] = bestOf(RUNS, [() => runVivarium(file, 0n), bgolly('QuickLife'), bgolly('HashLife')]);
  // The peer is whichever of bgolly's two algorithms loads sooner.
  const [peer] = peers.sort((a, b) => a.seconds - b.seconds);
  checkAgreement(work, ours.population, peer.population);
  return { row: { work, ours: cost(ours), peer: cost(peer) }, ours: ours.seconds, peer: peer.seconds };
}
