// Bundles the benchmarks and runs them, all or those named: `npm run bench -- grid plane`.
import { bundle } from './bundle.mjs';
import { findChromium, findGolly } from './programs.mjs';
import { runOrExit } from './shell.mjs';

if (!findGolly()) {
  console.error('The benchmarks run beside bgolly, which is not on the PATH. Install Golly.');
  process.exit(1);
}
await bundle({
  entryPoints: ['bench/main.ts'],
  outfile: 'dist/bench.mjs',
  platform: 'node',
  format: 'esm',
  external: ['@playwright/test'],
});
runOrExit(`node dist/bench.mjs ${process.argv.slice(2).join(' ')}`, { CHROME_BIN: findChromium() });
