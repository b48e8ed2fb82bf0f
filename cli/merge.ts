import { sumOf } from '../src/app/core/search/result';
import type { Flags } from './flags';
import { naming, readResult, reportOf, resultWriter } from './search-results';
import type { Report } from './terminal';

export async function merge([first, ...others]: string[], flags: Flags): Promise<Report> {
  const save = await resultWriter(flags);
  let sum = readResult(first);
  for (const file of others) {
    const result = readResult(file);
    sum = naming(file, () => sumOf([sum, result]));
  }
  await save(sum);
  return reportOf(sum);
}
