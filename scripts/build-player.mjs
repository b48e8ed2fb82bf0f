// Bundles <vivarium-player>: as a script beside the application, and as a module of the package.
import { checkBudget, ELEMENT_BUDGET } from './budgets.mjs';
import { bundle } from './bundle.mjs';

const EMBED = 'src/app/embed';

const workerCode = await bundle({ entryPoints: [`${EMBED}/element.worker.ts`], format: 'iife', minify: true });
const shared = { define: { WORKER_CODE: JSON.stringify(workerCode) }, minify: true };

const script = await bundle({
  ...shared,
  entryPoints: [`${EMBED}/entries/script.ts`],
  outfile: 'dist/app/vivarium-player.js',
  format: 'iife',
});
checkBudget('The element', [script], ELEMENT_BUDGET);
await bundle({
  ...shared,
  entryPoints: [`${EMBED}/entries/module.ts`],
  outfile: 'dist/core/player.mjs',
  format: 'esm',
});
