// Soups on the plane beside bgolly's QuickLife, which takes all the generations in one step. Each side is timed by its
// own clock, without start-up and loading.
import {
  atLeast,
  atMost,
  bestOf,
  checkAgreement,
  type Evolution,
  evolving,
  figure,
  idleNode,
  type Row,
  runBgolly,
  runVivarium,
} from './harness';
import { OTHER_RULES, smallSoupsFile, soupFile } from './soups';

const RUNS = 5;

export function* chaos(): Iterable<Row> {
  const conway = soupFile(1000, 'B3/S23', 'unbounded');
  const { row, ours } = race('1000×1000, 1,000 generations', conway, 1000n, 3);
  yield row;
  const aboveIdle = atMost(ours.peakMb - idleNode().peakMb, 20, 'MB');
  yield { work: 'Its peak memory, above an idle Node', ours: figure(ours.peakMb, 'MB'), ...aboveIdle };
  yield race('1000×1000, 10,000 generations', conway, 10_000n, 1.5).row;
  yield race('4,096 soups of 16×16, 1,000 generations', smallSoupsFile(), 1000n, 2).row;
  for (const { name, rule } of OTHER_RULES) {
    yield race(`1000×1000, 1,000, ${name} (${rule})`, soupFile(1000, rule, 'unbounded'), 1000n, 2).row;
  }
}

function race(work: string, file: string, generations: bigint, target: number): { row: Row; ours: Evolution } {
  const rivals = [() => runVivarium(file, generations), () => runBgolly(file, generations, ['-a', 'QuickLife'])];
  const [ours, peer] = bestOf(RUNS, rivals, evolving);
  checkAgreement(work, ours.population, peer.population);
  const time = (run: Evolution): string => figure(1000 * evolving(run), 'ms');
  return {
    ours,
    row: { work, ours: time(ours), peer: time(peer), ...atLeast(evolving(peer) / evolving(ours), target) },
  };
}
