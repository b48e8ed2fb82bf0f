// Compiles the AssemblyScript kernels to the .wasm files that core/engine imports.
import asc from 'assemblyscript/asc';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ROOT } from './shell.mjs';

const OPTIONS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--use', 'abort='];

/** TypeScript's tools reject decorators on functions, so the sources write `@inline` in a comment. */
function readFile(name, directory) {
  const path = resolve(directory, name);
  return existsSync(path) ? readFileSync(path, 'utf8').replaceAll(/^\/\/ @inline$/gm, '@inline') : null;
}

export async function buildWasm() {
  for (const kernel of ['grid', 'hashlife']) {
    const output = `src/app/core/engine/${kernel}.wasm`;
    const args = [`assembly/${kernel}.ts`, '--baseDir', ROOT, '--outFile', output, ...OPTIONS];
    const { error, stderr } = await asc.main(args, { readFile });
    if (error) throw new Error(`Could not compile assembly/${kernel}.ts:\n${stderr.toString()}`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildWasm();
