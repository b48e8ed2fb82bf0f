// Identify and census against their time limits. Each is a whole process, but for the library's many small patterns.
import { readFileSync } from 'node:fs';
import { identify } from '../src/app/core/analysis/identify';
import { Engine } from '../src/app/core/engine/engine';
import { readPattern } from '../src/app/core/formats/read';
import type { LibraryEntry } from '../src/app/core/library/entry';
import { atMost, bestOf, figure, gollyPattern, type Row, runCommand, scratchFile, timed } from './harness';
import { soupFile } from './soups';

const LIBRARY = 'src/assets/library/lexicon.json';
const RUNS = 3;
const ACORN = 'x = 7, y = 3\nbo$3bo$2o2b3o!';
/** Later than the benchmark's soup settles. */
const ASH_GENERATION = '20000';
const GROWING_IN_LIBRARY = ['Gosper glider gun', 'puffer train', 'parasite', 'total aperiodic', 'spacefiller'];
const GROWING_IN_GOLLY = [
  'Life/Breeders/breeder.lif',
  'Life/Guns/golly-ticker.rle',
  'Life/Guns/7-in-a-row-Cordership-V-gun.rle',
  'HashLife/triple-Snark-wick-extruder.rle.gz',
  'HashLife/metacatacryst.mc',
  'HashLife/metapixel-p216-gun.mc.gz',
];
/** Seeds explodes at once, and DryLife so slowly that it takes longest to reach the bound on population. */
const EXPLOSIVE_RULES = ['B2/S', 'B37/S23'];

export function* analysis(): Iterable<Row> {
  const library = JSON.parse(readFileSync(LIBRARY, 'utf8')) as LibraryEntry[];
  yield slowestOf(library.filter(({ apgcode }) => apgcode !== undefined));
  yield counting('Acorn, with its census', scratchFile('acorn.rle', ACORN), 2);
  for (const edges of ['torus', 'unbounded'] as const) {
    const file = soupFile(1000, 'B3/S23', edges);
    const ash = scratchFile('ash.rle');
    runCommand(['run', file, '--generations', ASH_GENERATION, '--out', ash]);
    yield counting(`Ash of a 1000×1000 soup, ${edges}`, ash, 5);
    yield counting('The same, from the soup', file, edges === 'torus' ? 5 : undefined);
  }
  for (const { name, cells } of library.filter((entry) => GROWING_IN_LIBRARY.includes(entry.name))) {
    yield growing(name, scratchFile('growing.rle', cells));
  }
  for (const path of GROWING_IN_GOLLY) yield growing(path.replace(/.*\//, ''), gollyPattern(path));
  for (const rule of EXPLOSIVE_RULES) {
    yield growing(`64×64 soup in ${rule}`, soupFile(64, rule, 'unbounded'));
  }
}

/** Each pattern gets a new engine, as it does in the application. */
function slowestOf(periodic: readonly LibraryEntry[]): Row {
  const runs = periodic.map(({ name, cells, apgcode }) => {
    const { value, seconds } = timed(() => identify(new Engine(), readPattern(cells).world));
    if (!('apgcode' in value) || value.apgcode !== apgcode) throw new Error(`${name} was identified as ${value.kind}.`);
    return { name, seconds };
  });
  const { name, seconds } = runs.reduce((slowest, run) => (run.seconds > slowest.seconds ? run : slowest));
  return { work: `Slowest of ${runs.length} periodic library patterns`, ours: name, ...atMost(seconds, 1, 's') };
}

function counting(work: string, file: string, limit?: number): Row {
  const [{ seconds, stdout }] = bestOf(RUNS, [() => runCommand(['census', file, '--json'])]);
  const { objects } = JSON.parse(stdout) as { objects: Record<string, number> };
  const ours = `${Object.values(objects).reduce((sum, count) => sum + count)} objects`;
  return { work, ours, ...(limit ? atMost(seconds, limit, 's') : { result: figure(seconds, 's') }) };
}

function growing(name: string, file: string): Row {
  const { seconds, stdout } = runCommand(['identify', file, '--json']);
  const { kind } = JSON.parse(stdout) as { kind: string };
  if (kind !== 'gun' && kind !== 'unknown') throw new Error(`${name} grows forever, but was identified as ${kind}.`);
  return { work: `Growing: ${name}`, ours: kind, ...atMost(seconds, 10, 's') };
}
