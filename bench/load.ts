import { statSync } from 'node:fs';
import { atMost, bestOf, checkAgreement, cost, figure, type Row, runBgolly, runVivarium } from './harness';
import { soupFile } from './soups';

/** The sides of half-filled squares whose RLE takes 2 MB and 20 MB. */
const SMALL_SIDE = 1622;
const LARGE_SIDE = 5128;
const RUNS = 5;

/** Loading RLE onto the plane and counting its cells, whole process against whole process. */
export function* load(): Iterable<Row> {
  const [small, large] = [SMALL_SIDE, LARGE_SIDE].map(loadSoup);
  yield { ...small.row, result: figure(small.ours / small.peer, '×') };
  yield { ...large.row, ...atMost(large.ours / large.peer, 1) };
  yield { work: 'Ten times the file', ours: '', ...atMost(large.ours / small.ours, 12) };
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
