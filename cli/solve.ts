// The verbs reverse and find.
import { clipboardRle } from '../src/app/core/formats/write';
import type { Cell } from '../src/app/core/geometry';
import { counted } from '../src/app/core/numbers';
import { boundsOf, EMPTY_PATTERN, populationOf } from '../src/app/core/pattern/pattern';
import { parseSymmetry } from '../src/app/core/pattern/soup-symmetry';
import { CONWAY } from '../src/app/core/rules/rule';
import { PLANE } from '../src/app/core/rules/surface';
import type { Answer, TimeLimit } from '../src/app/core/solving/answers';
import { describeKind, describeNone, orderOf, widerBox } from '../src/app/core/solving/order';
import { describeImpossible, hasMargin } from '../src/app/core/solving/reversal';
import { USUAL, WIDER_BY } from '../src/app/core/solving/scope';
import { solveOrder, solveReversal } from '../src/app/core/solving/solve';
import { NO_INFO, type World } from '../src/app/core/world';
import { destinationFor } from './destination';
import { type Flags, integerFlag, UsageError } from './flags';
import { engineFor, openPattern, parseSize, withFlagHints, worldFlags } from './open';
import { safeNumbers } from './run';
import { type Report, withProgress } from './terminal';

const MOST = Number.MAX_SAFE_INTEGER;
const NOTHING_FOUND = 3;

interface Question {
  readonly world: Pick<World, 'rule' | 'surface'>;
  readonly notices: readonly string[];
  /** What an answer is, after its number of cells. */
  readonly sought: string;
  solve(limit: TimeLimit): Answer & { readonly whyNot: () => string };
}

export function reverseFile(file: string, flags: Flags): Promise<Report> {
  const generations = integerFlag(flags, 'generations', 1, MOST) ?? USUAL.generations;
  const margin = integerFlag(flags, 'margin', 0, MOST) ?? USUAL.margin;
  const { world, notices } = openPattern(file, flags);
  const reversal = { world, generations, margin };
  return reportOn(flags, {
    world,
    notices,
    sought: `become it in ${counted(generations, 'generation')}`,
    solve(limit) {
      const answer = solveReversal(engineFor(flags), reversal, limit);
      const advice = hasMargin(reversal) && !answer.isGardenOfEden ? ` Try --margin ${margin + WIDER_BY}.` : '';
      return { ...answer, whyNot: () => describeImpossible(reversal, answer.isGardenOfEden) + advice };
    },
  });
}

export function findPattern(file: string | undefined, flags: Flags): Promise<Report> {
  // Here the size is that of the box, and not of a grid.
  const { size, ...others } = flags;
  const period = integerFlag(flags, 'period', 1, MOST);
  if (period === undefined) throw new UsageError('find needs --period P.');
  if (size !== undefined && flags.margin !== undefined) throw new UsageError('--size does not go with --margin.');
  const wish = {
    period,
    move: parseMove(flags.move ?? '0,0'),
    size: size === undefined ? undefined : parseSize(size),
    margin: integerFlag(flags, 'margin', 0, MOST),
    population: integerFlag(flags, 'population', 1, MOST),
    symmetry: parseSymmetry(flags.symmetry ?? 'C1'),
  };
  if (wish.size && wish.size.columns * wish.size.rows === 0) throw new UsageError('--size needs sides of 1 or more.');
  const { world, notices } =
    file === undefined ? { world: emptyWorld(others), notices: [] } : openPattern(file, others);
  if (file === undefined && !wish.size && world.surface === PLANE) throw new UsageError('find needs a file or --size.');
  const order = orderOf(world, wish);
  const wider = widerBox(order);
  const advice = wider ? ` Try --size ${wider.width}x${wider.height}.` : '';
  return reportOn(flags, {
    world,
    notices,
    sought: `are ${describeKind(order)}`,
    solve: (limit) => ({
      ...solveOrder(engineFor(flags), order, limit),
      whyNot: () => describeNone(order) + advice,
    }),
  });
}

async function reportOn(flags: Flags, { world, notices, sought, solve }: Question): Promise<Report> {
  const allowed = secondsFlag(flags);
  const out = flags.out === undefined ? undefined : await destinationFor(flags.out);
  const start = performance.now();
  const answer = withProgress('Searching', (onProgress) => solve({ seconds: allowed, onProgress }));
  const seconds = (performance.now() - start) / 1000;
  if (!answer.found) {
    process.exitCode = NOTHING_FOUND;
    const outOfTime = `Out of time after ${allowed} s, so there may be an answer or not. --seconds allows longer.`;
    return {
      json: { found: answer.found, seconds },
      text: answer.found === null ? () => outOfTime : answer.whyNot,
      notices,
    };
  }
  const { pattern } = answer;
  const population = populationOf(pattern);
  await out?.save({ rule: world.rule, surface: world.surface, generation: 0n, pattern, info: NO_INFO });
  const headline = `Found in ${seconds.toFixed(2)} s: ${counted(population, 'cell')} that ${sought}.`;
  return {
    json: { found: true, population, bounds: safeNumbers(boundsOf(pattern)!), seconds },
    text: () => (out ? headline : `${headline}\n\n${clipboardRle(pattern, world.rule).trimEnd()}`),
    notices,
  };
}

function emptyWorld(flags: Flags): Omit<World, 'generation'> {
  const { rule = CONWAY, surfaceFor } = withFlagHints(() => worldFlags(flags));
  return { rule, surface: surfaceFor(PLANE), pattern: EMPTY_PATTERN };
}

function parseMove(text: string): Cell {
  const [, x, y] = /^([+-]?\d{1,6}), ?([+-]?\d{1,6})$/.exec(text) ?? [];
  if (!x) throw new UsageError(`--move takes cells to the right and down, like 1,1 or -2,0, not "${text}".`);
  return { x: Number(x), y: Number(y) };
}

function secondsFlag({ seconds: text = String(USUAL.seconds) }: Flags): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) > 0) return Number(text);
  throw new UsageError(`--seconds takes a number above 0, not "${text}".`);
}
