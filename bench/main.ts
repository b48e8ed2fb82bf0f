// Runs the benchmark's suites, all or by name: `npm run bench -- grid chaos/tlife`. Exits with 1 if a result has regressed.
import { cpus } from 'node:os';
import { analysis } from './analysis';
import { browser } from './browser';
import { chaos } from './chaos';
import { collection } from './collection';
import { embedding } from './embedding';
import { grid } from './grid';
import { type Parts, report, type Suite } from './harness';
import { history } from './history';
import { labels } from './labels';
import { load } from './load';
import { plane } from './plane';
import { search } from './search';
import { solve } from './solve';
import { stamina, watching } from './stamina';
import { states } from './states';
import { workbench } from './workbench';

const SUITES: Record<string, Suite | Parts> = {
  grid,
  chaos,
  plane,
  collection,
  states,
  load,
  history,
  analysis,
  search,
  workbench,
  solve,
  embedding,
  browser,
  labels,
  watching,
  stamina,
};

/** What each name runs: `suite`, or `suite/part`. */
const CHOICES = new Map<string, Suite[]>();
for (const [name, suite] of Object.entries(SUITES)) {
  const parts = typeof suite === 'function' ? {} : suite;
  CHOICES.set(name, typeof suite === 'function' ? [suite] : Object.values(parts));
  for (const [part, measure] of Object.entries(parts)) CHOICES.set(`${name}/${part}`, [measure]);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = names.find((name) => !CHOICES.has(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark named ${unknown}. The names are ${[...CHOICES.keys()].join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of names) {
  if (!(await report(name, CHOICES.get(name)!))) process.exitCode = 1;
}
