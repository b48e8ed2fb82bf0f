// Compiles the AssemblyScript kernels to the .wasm files that core/engine imports.
import asc from 'assemblyscript/asc';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { ROOT } from './shell.mjs';

const OPTIONS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--importTable', '--use', 'abort='];

/** TypeScript's tools reject decorators on functions, so the sources write `@inline` in a comment. */
function readFile(name, directory) {
  const path = resolve(directory, name);
  return existsSync(path) ? readFileSync(path, 'utf8').replaceAll(/^\/\/ @inline$/gm, '@inline') : null;
}

// Each folder is a kernel, whose exports are in the file of the same name.
for (const kernel of readdirSync(resolve(ROOT, 'assembly')).filter((name) => !name.includes('.'))) {
  const output = `src/app/core/engine/${kernel}.wasm`;
  const args = [`assembly/${kernel}.ts`, '--baseDir', ROOT, '--outFile', output, ...OPTIONS];
  const { error, stderr } = await asc.main(args, { readFile });
  if (error) throw new Error(`Could not compile assembly/${kernel}.ts:\n${stderr.toString()}`);
}
