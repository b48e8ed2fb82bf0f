// The sizes that the build refuses to pass, in gzipped bytes.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from './shell.mjs';

export const FIRST_LOAD_BUDGET = 335_000;
export const ELEMENT_BUDGET = 160_000;

const APP = join(ROOT, 'dist/app');
const LINKED_IN_PAGE = /(?:src|href)="([\w-]+\.(?:js|css))"/g;
const STATIC_IMPORT = /(?:from|import) ?"\.\/([\w-]+\.js)"/g;
const WORKER = /worker-\w+\.js/g;

export function checkBudget(what, contents, budget) {
  const bytes = contents.reduce((sum, content) => sum + gzipSync(content).length, 0);
  const report = `${what} is ${(bytes / 1000).toFixed(1)} kB gzipped, of a budget of ${budget / 1000} kB.`;
  if (bytes > budget) throw new Error(report);
  console.log(report);
}

/** The page, what it links, the simulation worker, and all that those import before they run. */
export function firstLoad() {
  const read = (name) => readFileSync(join(APP, name), 'utf8');
  const namesIn = (name, expression) => [...read(name).matchAll(expression)].map((match) => match.at(-1));
  // Of the two workers, only the simulation's sends frames.
  const workers = readdirSync(APP).filter((name) => name.match(WORKER) && read(name).includes('frameShown'));
  if (workers.length !== 1) throw new Error('The simulation worker was not found among the built files.');
  const names = new Set(['index.html', ...namesIn('index.html', LINKED_IN_PAGE), ...workers]);
  for (const name of names) for (const imported of namesIn(name, STATIC_IMPORT)) names.add(imported);
  return [...names].map(read);
}
