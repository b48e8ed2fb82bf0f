// Bundles <vivarium-player>: as two scripts beside the application, and as a module of the package.
import { bundle } from './bundle.mjs';

const EMBED = 'src/app/embed';

/** The lean worker hands worlds of many states to the full one, so it never asks for their engine. */
const withoutStateEngine = {
  name: 'without-state-engine',
  setup: (build) => build.onResolve({ filter: /\/state-universe$/ }, () => ({ external: true })),
};

/** A worker's code, as a string literal. */
async function workerCode(name, options) {
  const entryPoints = [`${EMBED}/worker/${name}.ts`];
  const { outputFiles } = await bundle({ entryPoints, format: 'iife', minify: true, write: false, ...options });
  return JSON.stringify(outputFiles[0].text);
}

const define = {
  LEAN_WORKER: await workerCode('lean', { plugins: [withoutStateEngine], borrowed: ['fflate'] }),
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
