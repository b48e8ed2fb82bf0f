// Bundles the command into dist/vivarium.js. The WebAssembly kernels must be built first.
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.mjs';
import { ROOT } from './shell.mjs';

/** The command needs only the library's names, and every byte of it is scanned at each start. */
const namesOnly = {
  name: 'names-only',
  setup(build) {
    build.onLoad({ filter: /lexicon\.json$/ }, ({ path }) => {
      const periodic = JSON.parse(readFileSync(path, 'utf8')).filter(({ apgcode }) => apgcode);
      return {
        contents: `export default JSON.parse(${JSON.stringify(JSON.stringify(periodic, ['name', 'apgcode']))})`,
      };
    });
  },
};

const outfile = 'dist/vivarium.js';
await bundle({
  entryPoints: ['cli/main.ts'],
  outfile,
  platform: 'node',
  format: 'cjs',
  minify: true,
  banner: { js: '#!/usr/bin/env node' },
  supported: { 'dynamic-import': false },
  // Their builds for Node load worker threads and legacy encodings, which nothing here uses and which slow the start.
  alias: {
    fflate: 'fflate/browser',
    '@exodus/bytes/encoding-browser.js': './node_modules/@exodus/bytes/encoding-browser.browser.js',
  },
  plugins: [namesOnly],
});
chmodSync(join(ROOT, outfile), 0o755);
// CommonJS starts sooner than a module, since Node then never sets up its module loader.
writeFileSync(join(ROOT, 'dist/package.json'), '{ "type": "commonjs" }\n');
