// The bounded engine beside bgolly's QuickLife, on tori half filled at random. Each side is timed by its own clock.
import { Engine } from '../src/app/core/engine/engine';
import { seededRandom } from '../src/app/core/random';
import { NAMED_RULES } from '../src/app/core/rules/named-rules';
import { parseRule } from '../src/app/core/rules/parse-rule';
import { ruleFrom } from '../src/app/core/rules/rule';
import {
  atLeast,
  atMost,
  bestOf,
  checkAgreement,
  type Evolution,
  evolving,
  figure,
  type Parts,
  type Row,
  runBgolly,
  runVivarium,
  timed,
} from './harness';
import { type OtherRule, partsForOtherRules, soup, soupFile } from './soups';

const GENERATIONS = 1000;
const RUNS = 5;

const vivarium = (file: string) => () => runVivarium(file, BigInt(GENERATIONS));
const quickLife = (file: string) => () => runBgolly(file, BigInt(GENERATIONS), ['-a', 'QuickLife']);
const rate = (run: Evolution): string => figure(GENERATIONS / evolving(run), 'gen/s');

const conwayTorus = (side = 1000): string => soupFile(side, 'B3/S23', 'torus');

export const grid: Parts = {
  conway,
  ...partsForOtherRules(otherRule),
  large,
  cycle,
  compiling,
};

function* conway(): Iterable<Row> {
  const torus = conwayTorus();
  // QuickLife is slow on a torus, so the same soup on its plane is the fairer peer. There the populations differ.
  const plane = soupFile(1000, 'B3/S23', 'unbounded');
  const [ours, onTorus, onPlane] = bestOf(RUNS, [vivarium(torus), quickLife(torus), quickLife(plane)], evolving);
  checkAgreement('Conway', ours.population, onTorus.population);
  const ratio = evolving(onTorus) / evolving(ours);
  yield { work: '1000×1000, Conway', ours: rate(ours), peer: rate(onTorus), ...atLeast(ratio, 35) };
  const result = figure(evolving(onPlane) / evolving(ours), '×');
  yield { work: "The same, beside QuickLife's plane", ours: rate(ours), peer: rate(onPlane), result };
}

/** Here the peer is our own speed under Conway's rule. bgolly only checks the population. */
function otherRule({ name, rule, isotropic }: OtherRule): Row {
  const file = soupFile(1000, rule, 'torus');
  const [ours, peer] = bestOf(RUNS, [vivarium(file), vivarium(conwayTorus())], evolving);
  checkAgreement(name, ours.population, quickLife(file)().population);
  const share = atLeast((100 * evolving(peer)) / evolving(ours), isotropic ? 35 : 50, '%');
  return { work: `${name} (${rule}), beside our Conway`, ours: rate(ours), peer: rate(peer), ...share };
}

function* cycle(): Iterable<Row> {
  const file = conwayTorus(64);
  const [far] = bestOf(RUNS, [() => runVivarium(file, 10n ** 18n)]);
  yield { work: '64×64 to generation 10^18, whole process', ours: '', ...atMost(far.seconds, 1, 's') };
}

/** From choosing a rule to its first generation. A table with no order at all has the largest circuit. */
function* compiling(): Iterable<Row> {
  const random = seededRandom(1970);
  const rules = [
    ruleFrom('random', 'moore', () => random() % 2 === 0),
    ...NAMED_RULES.map(({ notation }) => parseRule(notation)),
  ];
  const engine = new Engine();
  const world = soup(64, 'B3/S23', 'torus');
  const times = rules.map((rule) => 1000 * timed(() => engine.create({ ...world, rule }).advance(1n)).seconds);
  yield { work: 'Slowest rule to compile, named or random', ours: '', ...atMost(Math.max(...times), 130, 'ms') };
}

function* large(): Iterable<Row> {
  const [ours, small] = bestOf(RUNS, [vivarium(conwayTorus(4000)), vivarium(conwayTorus())], evolving);
  const costRatio = evolving(ours) / 16 / evolving(small);
  yield { work: '4000×4000, cost per cell against 1000×1000', ours: rate(ours), ...atMost(costRatio, 2) };

  const engine = new Engine();
  engine.create(soup(4000, 'B3/S23', 'torus')).advance(1n);
  const bytes = engine.memoryBytes();
  yield {
    work: '4000×4000, engine memory',
    ours: figure(bytes / 2 ** 20, 'MB'),
    ...atMost(bytes / 4000 ** 2, 1, 'B/cell'),
  };
}
