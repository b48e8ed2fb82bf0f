import { identify } from '../analysis/identify';
import { inSandbox } from '../analysis/sandbox';
import { usedTransitions } from '../analysis/used-transitions';
import type { Verdict } from '../analysis/verdict';
import type { Engine } from '../engine/engine';
import { readPattern } from '../formats/read';
import { populationOf } from '../pattern/pattern';
import type { LibraryEntry, LibraryKind } from './entry';

export type Classification = Pick<LibraryEntry, 'kind' | 'period' | 'apgcode' | 'transitions'>;

/** Enough for the longest period in the Lexicon, and little time lost on the patterns that never repeat. */
const EFFORT = 1 / 32;

/** The words, in a name or a remark, that tell the kind of a pattern that does not repeat. */
const KIND_WORDS: readonly (readonly [LibraryKind, RegExp])[] = [
  ['gun', /\bgun\b/],
  ['puffer', /\bpuffer|rake\b|\bark\b|^(glider train|stabilized switch engine)\b/],
  ['fuse', /\bfuse\b/],
  ['wick', /\bwick\b/],
  ['methuselah', /\bstabilizes\b|^(R-pentomino|diehard)\b/],
];

/** So few cells that take so long to settle. */
const METHUSELAH = { cells: 20n, generations: 1000n };

/** How a pattern repeats; failing that, what its name or remark says; failing that, how it ends. */
export function classify(engine: Engine, entry: Pick<LibraryEntry, 'name' | 'cells' | 'remark'>): Classification {
  const { world } = readPattern(entry.cells);
  const verdict = identify(engine, world, { effort: EFFORT });
  if ('apgcode' in verdict) {
    const { kind, period, apgcode } = verdict;
    const transitions = inSandbox(engine, world, {}, (sandbox) => usedTransitions(sandbox, world, period)).toString(16);
    return { kind: kind === 'still-life' ? 'still life' : kind, period, apgcode, transitions };
  }
  if (verdict.kind === 'gun') return { kind: 'gun', period: verdict.period };
  const description = `${entry.name} ${entry.remark ?? ''}`;
  const described = KIND_WORDS.find(([, words]) => words.test(description))?.[0];
  return { kind: described ?? kindByEnd(identify(engine, world), populationOf(world.pattern)) };
}

function kindByEnd(verdict: Verdict, population: bigint): LibraryKind {
  if (verdict.kind === 'dies' || verdict.kind === 'gun') return verdict.kind;
  if (verdict.kind !== 'settles') return 'other';
  return population <= METHUSELAH.cells && verdict.generation >= METHUSELAH.generations ? 'methuselah' : 'settles';
}
