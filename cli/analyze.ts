import { type Census, census } from '../src/app/core/analysis/census';
import { describeVerdict, type NameOf } from '../src/app/core/analysis/describe';
import { examine } from '../src/app/core/analysis/examine';
import { factsOf } from '../src/app/core/analysis/facts';
import { namesByApgcode } from '../src/app/core/library/search';
import { counted, grouped } from '../src/app/core/numbers';
import type { Rule } from '../src/app/core/rules/rule';
import lexicon from '../src/assets/library/lexicon.json';
import { type Flags, integerFlag } from './flags';
import { engineFor, openPattern } from './open';
import { type Report, table, withProgress } from './terminal';

const MAX_EFFORT = 1_000_000;

export function identifyFile(file: string, flags: Flags): Report {
  const effort = effortOf(flags);
  const engine = engineFor(flags);
  const { world, notices } = openPattern(file, flags);
  const examination = withProgress('Identifying', (onProgress) => examine(engine, world, { effort, onProgress }));
  const { verdict } = examination;
  const isOpen = verdict.kind === 'unknown' && !verdict.growth;
  const hint = isOpen ? ` To look further, pass --effort ${Math.min(effort * 10, MAX_EFFORT)}.` : '';
  const text = (): string => {
    const sentence = describeVerdict(verdict, namesUnder(world.rule), world.generation) + hint;
    if (!('apgcode' in verdict)) return sentence;
    return `${sentence}\n\n${table(factsOf(engine, world, examination).map(({ label, value }) => [label, value]))}`;
  };
  return { json: verdict, text, notices };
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

export function namesUnder(rule: Rule): NameOf {
  const names = namesByApgcode(lexicon, rule);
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
