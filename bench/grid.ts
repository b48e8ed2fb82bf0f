// The bounded engine beside bgolly's QuickLife, on tori half filled at random. Each side is timed by its own clock.
import { Engine } from '../src/app/core/engine/engine';
import {
  atLeast,
  atMost,
  bestOf,
  checkAgreement,
  type Evolution,
  figure,
  type Row,
  runBgolly,
  runVivarium,
} from './harness';
import { soup, soupFile } from './soups';

const GENERATIONS = 1000;
const RUNS = 5;
const RULES: [name: string, rule: string, target: number][] = [
  ['Conway', 'B3/S23', 50],
  ['Day & Night', 'B3678/S34678', 12],
  ['Seeds', 'B2/S', 12],
  ['HighLife', 'B36/S23', 12],
  ['Life without death', 'B3/S012345678', 12],
  ['Isotropic', 'B2-a/S12', 1],
];

const evolving = (run: Evolution): number => run.evolutionSeconds;
const vivarium = (file: string) => () => runVivarium(file, BigInt(GENERATIONS));
const quickLife = (file: string) => () => runBgolly(file, BigInt(GENERATIONS), ['-a', 'QuickLife']);
const rate = (run: Evolution): string => figure(GENERATIONS / evolving(run), 'gen/s');

export function* grid(): Iterable<Row> {
  for (const [name, rule, target] of RULES) {
    const file = soupFile(1000, rule, 'torus');
    const [ours, peer] = bestOf(RUNS, [vivarium(file), quickLife(file)], evolving);
    checkAgreement(name, ours.population, peer.population);
    const ratio = evolving(peer) / evolving(ours);
    yield { work: `1000×1000, ${name} (${rule})`, ours: rate(ours), peer: rate(peer), ...atLeast(ratio, target) };
  }
  // QuickLife is slow on a torus, so the same soup on its plane is the fairer peer. The populations differ.
  const rivals = [vivarium(soupFile(1000, 'B3/S23', 'torus')), quickLife(soupFile(1000, 'B3/S23', 'unbounded'))];
  const [ours, peer] = bestOf(RUNS, rivals, evolving);
  const result = figure(evolving(peer) / evolving(ours), '×');
  yield { work: "1000×1000, Conway, beside QuickLife's plane", ours: rate(ours), peer: rate(peer), result };
  yield* largeGrid(ours);
}

function* largeGrid(small: Evolution): Iterable<Row> {
  const [large] = bestOf(RUNS, [vivarium(soupFile(4000, 'B3/S23', 'torus'))], evolving);
  const costRatio = evolving(large) / 16 / evolving(small);
  yield { work: '4000×4000, cost per cell against 1000×1000', ours: rate(large), ...atMost(costRatio, 2) };

  const engine = new Engine();
  engine.create(soup(4000, 'B3/S23', 'torus')).advance(1n);
  const bytes = engine.memoryBytes();
  yield {
    work: '4000×4000, engine memory',
    ours: figure(bytes / 2 ** 20, 'MB'),
    ...atMost(bytes / 4000 ** 2, 1, 'B/cell'),
  };
}
