// Runs the benchmark's suites, all or by name: `npm run bench -- grid plane`. Exits with 1 if a target is missed.
import { cpus } from 'node:os';
import { analysis } from './analysis';
import { browser } from './browser';
import { chaos } from './chaos';
import { collection } from './collection';
import { grid } from './grid';
import { report, type Suite } from './harness';
import { history } from './history';
import { load } from './load';
import { plane } from './plane';
import { search } from './search';
import { stamina, watching } from './stamina';

const SUITES: Record<string, Suite> = {
  grid,
  chaos,
  plane,
  collection,
  load,
  history,
  analysis,
  search,
  browser,
  watching,
  stamina,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown !== undefined) {
  console.error(`There is no suite named ${unknown}. The suites are ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of names) {
  if (!(await report(name, SUITES[name]))) process.exitCode = 1;
}
