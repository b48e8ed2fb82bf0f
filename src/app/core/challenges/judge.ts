// Says whether an attempt meets a challenge, and if not, what went wrong and where.
import { listCells, unionOf } from '../analysis/cells';
import { type Census, census } from '../analysis/census';
import { describeVerdict, type NameOf } from '../analysis/describe';
import { identify } from '../analysis/identify';
import { inspect } from '../analysis/inspect';
import type { Verdict } from '../analysis/verdict';
import type { Engine } from '../engine/engine';
import { evolved } from '../engine/evolve';
import { withUniverse } from '../engine/universe';
import type { Point } from '../geometry';
import { counted, grouped } from '../numbers';
import { boundsOf, cropped, isEmpty, merged, type Pattern, populationOf, without } from '../pattern/pattern';
import { Refusal } from '../refusal';
import type { World } from '../world';
import type { Challenge, Repeat } from './challenge';
import { describeObjects, FORMS } from './wording';

export interface Judgement {
  readonly isSolved: boolean;
  readonly text: string;
  /** How far to play the attempt. */
  readonly playsTo: number;
  /** The cells at fault, and the generation in which to show them. */
  readonly fault?: { readonly cells: Pattern; readonly generation: number };
  readonly score?: number;
}

/** What never ends is played this far. */
const ENDLESS = 120;

export function judge(engine: Engine, challenge: Challenge, drawn: Pattern, nameOf: NameOf): Judgement {
  const { world, terms } = challenge;
  const { goal, budget } = terms;
  const count = populationOf(drawn);
  if (count === 0n) return { isSolved: false, text: 'Draw some cells in the marked area first.', playsTo: 0 };
  if (count > budget) {
    return { isSolved: false, text: `You have drawn ${counted(count, 'cell')}, and may use ${budget}.`, playsTo: 0 };
  }
  const attempt = new Attempt(engine, { ...world, generation: 0n, pattern: merged(world.pattern, drawn) }, nameOf);
  switch (goal.kind) {
    case 'die':
      return attempt.dies(goal.generation);
    case 'become':
      return attempt.becomes(goal.target, goal.generation);
    case 'leave':
      return attempt.leaves(goal.objects);
    case 'last':
      return attempt.lasts(goal.generation);
    default:
      return attempt.repeats(goal);
  }
}

class Attempt {
  constructor(
    private readonly engine: Engine,
    private readonly world: World,
    private readonly nameOf: NameOf,
  ) {}

  repeats({ kind, period, population }: Repeat): Judgement {
    const changing = differenceOf(this.world.pattern, this.at(1));
    if (kind === 'still-life' && !isEmpty(changing)) return this.isNotStill(changing);
    const verdict = identify(this.engine, this.world);
    const playsTo = lengthOf(verdict);
    const what = describeVerdict(verdict, this.nameOf);
    const count = populationOf(this.world.pattern);
    if (verdict.kind !== kind || (period !== undefined && 'period' in verdict && verdict.period !== period)) {
      const text = `It is not ${FORMS[kind]}${period ? ` with period ${period}` : ''}. ${what}`;
      const strayed = kind === 'oscillator' && period && differenceOf(this.world.pattern, this.at(period));
      if (!strayed || isEmpty(strayed)) return { isSolved: false, text, playsTo };
      return failedAt(
        period,
        strayed,
        `${text} At generation ${period} it differs from its start at ${placeOf(strayed)}.`,
      );
    }
    if (population !== undefined && count !== BigInt(population)) {
      return {
        isSolved: false,
        text: `It is ${FORMS[kind]}, but has ${counted(count, 'cell')} and not ${population}.`,
        playsTo,
      };
    }
    return { isSolved: true, text: what, playsTo };
  }

  dies(generation: number): Judgement {
    const left = this.at(generation);
    if (!isEmpty(left)) {
      const alive = `Generation ${generation} still has ${counted(populationOf(left), 'cell')}`;
      return failedAt(generation, left, `${alive}, the first at ${placeOf(left)}.`);
    }
    const verdict = identify(this.engine, this.world);
    const playsTo = verdict.kind === 'dies' ? Number(verdict.generation) : generation;
    return { isSolved: true, text: `Nothing is left at generation ${playsTo}.`, playsTo };
  }

  becomes(target: Pattern, generation: number): Judgement {
    const end = this.at(generation);
    const faults = Object.entries({ missing: without(target, end), 'too many': without(end, target) })
      .filter(([, cells]) => !isEmpty(cells))
      .map(([how, cells]) => `${counted(populationOf(cells), 'cell')} ${how}, the first at ${placeOf(cells)}`);
    if (faults.length === 0)
      return { isSolved: true, text: `Generation ${generation} is the target.`, playsTo: generation };
    return failedAt(generation, differenceOf(end, target), `Generation ${generation} has ${faults.join(', and ')}.`);
  }

  leaves(wanted: Readonly<Record<string, number>>): Judgement {
    const ending = this.census();
    if (!ending) return { isSolved: false, text: 'It does not settle.', playsTo: ENDLESS };
    const playsTo = Number(ending.generation);
    const objects = Object.fromEntries(ending.objects.map(({ apgcode, count }) => [apgcode, count]));
    const left = `It leaves ${describeObjects(objects, this.nameOf)}`;
    const isSolved = Object.keys({ ...wanted, ...objects }).every((apgcode) => wanted[apgcode] === objects[apgcode]);
    if (isSolved) return { isSolved, text: `${left}.`, playsTo };
    const text = `${left}, and should leave ${describeObjects(wanted, this.nameOf)}.`;
    const surplus = ending.objects.filter(({ apgcode, count }) => count > (wanted[apgcode] ?? 0));
    if (surplus.length === 0) return { isSolved, text, playsTo };
    const cells = unionOf(surplus.map((row) => row.cells));
    return failedAt(playsTo, cells, `${text} See ${placeOf(cells)}.`);
  }

  lasts(least: number): Judgement {
    const verdict = identify(this.engine, this.world);
    if (verdict.kind === 'gun' || verdict.kind === 'unknown') {
      return { isSolved: false, text: 'It does not settle, and so has no score.', playsTo: ENDLESS };
    }
    const score = 'generation' in verdict ? Number(verdict.generation) : 0;
    const shortfall = score < least ? `, and should last ${grouped(least)}` : '';
    return {
      isSolved: score >= least,
      text: `It lasts ${counted(score, 'generation')}${shortfall}.`,
      playsTo: score,
      score,
    };
  }

  private isNotStill(changing: Pattern): Judgement {
    const cell = firstCellOf(changing);
    const { alive, count } = withUniverse(this.engine.create(this.world), (universe) => inspect(universe, cell));
    const fate = `${alive ? 'The cell' : 'The empty cell'} at ${placeOf(changing)} has ${counted(count, 'neighbor')}, and ${alive ? 'dies' : 'comes alive'}`;
    const text = `The next step changes ${counted(populationOf(changing), 'cell')}. ${fate}.`;
    return { ...failedAt(0, changing, text), playsTo: 1 };
  }

  private census(): Census | null {
    try {
      return census(this.engine, this.world);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  private at(generation: number): Pattern {
    return evolved(this.engine, this.world, BigInt(generation));
  }
}

function failedAt(generation: number, cells: Pattern, text: string): Judgement {
  return { isSolved: false, text, playsTo: generation, fault: { cells, generation } };
}

/** Long enough to see what it does. */
function lengthOf(verdict: Verdict): number {
  if (verdict.kind === 'gun' || verdict.kind === 'unknown') return ENDLESS;
  return 'period' in verdict ? 2 * verdict.period : Number(verdict.generation);
}

function differenceOf(a: Pattern, b: Pattern): Pattern {
  return merged(without(a, b), without(b, a));
}

function firstCellOf(pattern: Pattern): Point {
  const [{ x, y }] = listCells(cropped(pattern, { ...boundsOf(pattern)!, height: 1n }));
  return { x: BigInt(x), y: BigInt(y) };
}

/** Of the first cell in row order. */
export function placeOf(pattern: Pattern): string {
  const { x, y } = firstCellOf(pattern);
  return `(${x}, ${y})`;
}
