import { type Census, census } from '../src/app/core/analysis/census';
import { describeVerdict, type NameOf } from '../src/app/core/analysis/describe';
import { identify } from '../src/app/core/analysis/identify';
import { namesByApgcode } from '../src/app/core/library/search';
import { counted, grouped } from '../src/app/core/numbers';
import { unmarked } from '../src/app/core/rules/families';
import { CONWAY, type Rule, sameRule } from '../src/app/core/rules/rule';
import lexicon from '../src/assets/library/lexicon.json';
import { type Flags, integerFlag } from './flags';
import { engineFor, openPattern } from './open';
import { type Report, table, withProgress } from './terminal';

const MAX_EFFORT = 1_000_000;

export function identifyFile(file: string, flags: Flags): Report {
  const effort = effortOf(flags);
  const engine = engineFor(flags);
  const { world, notices } = openPattern(file, flags);
  const verdict = withProgress('Identifying', (onProgress) => identify(engine, world, { effort, onProgress }));
  const hint =
    verdict.kind === 'unknown' ? ` To look further, pass --effort ${Math.min(effort * 10, MAX_EFFORT)}.` : '';
  return {
    json: verdict,
    text: () => describeVerdict(verdict, namesUnder(world.rule), world.generation) + hint,
    notices,
  };
}

export function censusOfFile(file: string, flags: Flags): Report {
  const effort = effortOf(flags);
  const engine = engineFor(flags);
  const { world, notices } = openPattern(file, flags);
  const result = withProgress('Settling', (onProgress) => census(engine, world, { effort, onProgress }));
  const objects = Object.fromEntries(result.objects.map(({ apgcode, count }) => [apgcode, count]));
  const text = (): string => describeCensus(result, namesUnder(world.rule));
  return { json: { generation: result.generation, objects }, text, notices };
}

function effortOf(flags: Flags): number {
  return integerFlag(flags, 'effort', 1, MAX_EFFORT) ?? 1;
}

/** The library's names hold for Conway's rule alone. */
export function namesUnder(rule: Rule): NameOf {
  const names = namesByApgcode(sameRule(unmarked(rule), CONWAY) ? lexicon : []);
  return (apgcode) => names.get(apgcode);
}

function describeCensus({ generation, objects }: Census, nameOf: NameOf): string {
  if (objects.length === 0) return `Nothing is left at generation ${generation}.`;
  const total = objects.reduce((sum, { count }) => sum + count, 0);
  const width = Math.max('Count'.length, grouped(objects[0].count).length);
  const rows = objects.map(({ apgcode, count }) => [grouped(count).padStart(width), nameOf(apgcode) ?? '', apgcode]);
  const heading = ['Count'.padStart(width), 'Name', 'apgcode'];
  return `${counted(total, 'object')} at generation ${generation}:\n\n${table([heading, ...rows])}`;
}
