// The problems of the conformance suite `solve`, beside CaDiCaL given the same ones as clauses.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readPattern } from '../src/app/core/formats/read';
import { GOSPER_GUN } from '../src/app/core/library/literal';
import { EMPTY_PATTERN } from '../src/app/core/pattern/pattern';
import { CONWAY, twoStateRule } from '../src/app/core/rules/rule';
import { PLANE } from '../src/app/core/rules/surface';
import type { Formula } from '../src/app/core/solving/formula';
import { orderOf } from '../src/app/core/solving/order';
import { periodicProblem } from '../src/app/core/solving/periodic-problem';
import { predecessorProblem } from '../src/app/core/solving/predecessor-problem';
import { boxOfReversal } from '../src/app/core/solving/reversal';
import { dimacsOf } from '../src/testing/dimacs';
import { withApp } from './chromium';
import {
  atMost,
  bestOf,
  cost,
  figure,
  geometricMean,
  type Parts,
  type Row,
  runCommand,
  scratchFile,
  timed,
} from './harness';

interface Case {
  readonly name: string;
  readonly text?: string;
  readonly args: string[];
  readonly expect: { readonly found: boolean; readonly status?: number };
}

const SUITE = '../shared/conformance/solve.jsonl';
const ROUNDS = 3;
const NOTICEABLE_SECONDS = 0.1;
const CADICAL_STATUS = { found: 10, impossible: 20 };

export const solve: Parts = { suite, click };

/** Whole processes. Ours also reads the pattern, checks its answer and looks for a smaller one. */
function* suite(): Iterable<Row> {
  if (!existsSync(SUITE)) return yield { work: `Skipped: ${SUITE} is not there`, ours: '' };
  const cases = readFileSync(SUITE, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Case);
  const ratios: number[] = [];
  let peakMb = 0;
  for (const each of cases) {
    const args = [...each.args, ...(each.text ? [scratchFile('problem.rle', each.text)] : [])];
    const [ours] = bestOf(ROUNDS, [() => runCommand(args, each.expect.status)]);
    const peer = cadicalSeconds(each);
    peakMb = Math.max(peakMb, ours.peakMb);
    if (peer <= NOTICEABLE_SECONDS) continue;
    ratios.push(ours.seconds / peer);
    yield { work: each.name, ours: cost(ours), peer: figure(peer, 's'), result: figure(ours.seconds / peer, '×') };
  }
  yield { work: 'Geometric mean of our time over CaDiCaL’s', ours: '', ...atMost(geometricMean(ratios), 2) };
  yield { work: `Peak memory on any of the ${cases.length}`, ours: '', ...atMost(peakMb, 500, 'MB') };
}

/** With the better for it of two sets of clauses. */
function cadicalSeconds(each: Case): number {
  const formula = formulaOf(each);
  const files = (['all', 'cover'] as const).map((kind) => scratchFile(`${kind}.cnf`, dimacsOf(formula, kind)));
  const runs = bestOf(
    ROUNDS,
    files.map((file) => () => timed(() => spawnSync('cadical', ['-q', '-n', file]).status)),
  );
  const wanted = each.expect.found ? CADICAL_STATUS.found : CADICAL_STATUS.impossible;
  if (runs.some(({ value }) => value !== wanted)) throw new Error(`${each.name}: cadical is missing, or disagrees.`);
  return Math.min(...runs.map(({ seconds }) => seconds));
}

function formulaOf({ text, args }: Case): Formula {
  const names = ['generations', 'margin', 'period', 'move', 'size', 'population'];
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' } as const]));
  const { values } = parseArgs({ args: args.slice(1), options });
  const numbersOf = (name: string): number[] => values[name]?.split(/[x,]/).map(Number) ?? [];
  const world = text
    ? readPattern(text).world
    : { rule: CONWAY, surface: PLANE, generation: 0n, pattern: EMPTY_PATTERN };
  const [margin] = numbersOf('margin');
  if (args[0] === 'reverse') {
    const [generations = 1] = numbersOf('generations');
    const box = boxOfReversal({ world, generations, margin });
    const others = new Array(generations + 1).fill(EMPTY_PATTERN);
    const rule = twoStateRule(world.rule, 'This');
    return predecessorProblem({ rule, surface: PLANE, box, target: world.pattern, others }).spacetime.formula;
  }
  const [x = 0, y = 0] = numbersOf('move');
  const [columns, rows] = numbersOf('size');
  const size = columns ? { columns, rows } : undefined;
  const wish = { period: numbersOf('period')[0], move: { x, y }, size, margin, population: numbersOf('population')[0] };
  return periodicProblem(orderOf(world, wish)).spacetime.formula;
}

/** It includes starting the solver's worker. */
async function* click(): AsyncIterable<Row> {
  const seconds = await withApp(async (app) => {
    await app.load(GOSPER_GUN);
    await app.menu('Simulation', 'Run backward…');
    await app.button('Find').waitFor();
    const start = performance.now();
    await app.button('Find').click();
    await app.page.getByText('Take 1 step').first().waitFor();
    return (performance.now() - start) / 1000;
  });
  yield { work: 'The Gosper gun one generation back, from the click', ours: '', ...atMost(seconds, 1.5, 's') };
}
