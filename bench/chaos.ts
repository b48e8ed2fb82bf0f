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
  type Parts,
  type Row,
  runBgolly,
  runVivarium,
} from './harness';
import { partsForOtherRules, smallSoupsFile, soupFile } from './soups';

const RUNS = 9;
/** Their soups soon calm down, which QuickLife gains more from than the tiles do. */
const CALMING_RULES = ['Life without Death', 'Just Friends', 'tlife'];

const planeSoup = (rule = 'B3/S23'): string => soupFile(1000, rule, 'unbounded');

export const chaos: Parts = {
  *soup() {
    const { row, ours } = race('1000×1000, 1,000 generations', planeSoup(), 1000n, 2.3);
    yield row;
    const aboveIdle = atMost(ours.peakMb - idleNode().peakMb, 25, 'MB');
    yield { work: 'Its peak memory, above an idle Node', ours: figure(ours.peakMb, 'MB'), ...aboveIdle };
  },
  long: () => [race('1000×1000, 10,000 generations', planeSoup(), 10_000n, 1.8).row],
  'small-soups': () => [race('4,096 soups of 16×16, 1,000 generations', smallSoupsFile(), 1000n, 2, 3).row],
  ...partsForOtherRules(
    ({ name, rule }) =>
      race(`1000×1000, 1,000, ${name} (${rule})`, planeSoup(rule), 1000n, CALMING_RULES.includes(name) ? 0.7 : 2).row,
  ),
};

function race(
  work: string,
  file: string,
  generations: bigint,
  limit: number,
  runs = RUNS,
): { row: Row; ours: Evolution } {
  const rivals = [() => runVivarium(file, generations), () => runBgolly(file, generations, ['-a', 'QuickLife'])];
  const [ours, peer] = bestOf(runs, rivals, evolving);
  checkAgreement(work, ours.population, peer.population);
  const time = (run: Evolution): string => figure(1000 * evolving(run), 'ms');
  return {
    ours,
    row: { work, ours: time(ours), peer: time(peer), ...atLeast(evolving(peer) / evolving(ours), limit) },
  };
}
