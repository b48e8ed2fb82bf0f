// Bundles the command into dist/vivarium.js. The WebAssembly kernels must be built first.
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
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

/** fflate fills its tables as it loads, which takes 4 ms. Getters put that off until a file proves to be packed. */
const fflateOnDemand = {
  name: 'fflate-on-demand',
  setup(build) {
    const used = ['Gunzip', 'Inflate'];
    const getters = used.map((name) => `get ${name}() { return require('fflate/used').${name}; }`);
    const modules = {
      fflate: `module.exports = { ${getters} };`,
      'fflate/used': `export { ${used} } from 'fflate/browser';`,
    };
    build.onResolve({ filter: /^fflate(\/used)?$/ }, ({ path }) => ({ path, namespace: 'on-demand' }));
    build.onLoad({ filter: /./, namespace: 'on-demand' }, ({ path }) => ({
      contents: modules[path],
      resolveDir: ROOT,
    }));
  },
};

export async function buildCli() {
  const outfile = join(ROOT, 'dist/vivarium.js');
  await bundle({
    entryPoints: ['cli/main.ts'],
    outfile,
    platform: 'node',
    format: 'cjs',
    minify: true,
    banner: { js: '#!/usr/bin/env node' },
    supported: { 'dynamic-import': false },
    plugins: [namesOnly, fflateOnDemand],
  });
  chmodSync(outfile, 0o755);
  // CommonJS starts sooner than a module, since Node then never sets up its module loader.
  writeFileSync(join(ROOT, 'dist/package.json'), '{ "type": "commonjs" }\n');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildCli();
