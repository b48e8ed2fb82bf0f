// Bundles <vivarium-player>: as two scripts beside the application, and as a module of the package.
import { join } from 'node:path';
import { bundle } from './bundle.mjs';
import { ROOT } from './shell.mjs';

const EMBED = 'src/app/embed';

/** What only rules of many states need. The lean worker hands those to the full one. */
const MANY_STATES = /\/(built-in-tables|many-states|named-families|range-rule|rule-file|state-runs|state-universe)$/;
const twoStatesOnly = {
  name: 'two-states-only',
  setup: (build) => build.onResolve({ filter: MANY_STATES }, () => ({ path: join(ROOT, EMBED, 'worker/left-out.ts') })),
};

/** A worker's code, as a string literal. */
async function workerCode(name, options) {
  const entryPoints = [`${EMBED}/worker/${name}.ts`];
  const { outputFiles } = await bundle({ entryPoints, format: 'iife', minify: true, write: false, ...options });
  return JSON.stringify(outputFiles[0].text);
}

const define = {
  LEAN_WORKER: await workerCode('lean', { plugins: [twoStatesOnly], borrowed: ['fflate'] }),
  FULL_WORKER: await workerCode('full'),
};
// The licenses are inside the workers' code, with what they cover.
const shared = { define, minify: true, borrowed: [] };

await bundle({
  ...shared,
  entryPoints: {
    'vivarium-player': `${EMBED}/entries/script.ts`,
    'vivarium-player-full': `${EMBED}/entries/full-script.ts`,
  },
  outdir: 'dist/app',
  format: 'iife',
});
await bundle({
  ...shared,
  entryPoints: { player: `${EMBED}/entries/module.ts` },
  outdir: 'dist/core',
  outExtension: { '.js': '.mjs' },
  chunkNames: 'player-[name]',
  format: 'esm',
  splitting: true,
});
