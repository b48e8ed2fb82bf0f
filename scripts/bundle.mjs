// What the bundles of the command, the library and the element share.
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.mjs';

/** Bundles one entry point with the WebAssembly kernels inside it, and the license of the code that it borrows. */
export async function bundle({ borrowed = ['fflate', 'chardet', '@noble/hashes'], ...options }) {
  const notice = (name) =>
    `/*! This file includes ${name}.\n\n${readFileSync(join(ROOT, 'node_modules', name, 'LICENSE'))}*/`;
  return build({
    absWorkingDir: ROOT,
    bundle: true,
    target: 'es2022',
    loader: { '.wasm': 'binary' },
    footer: { js: borrowed.map(notice).join('\n') },
    logLevel: 'warning',
    ...options,
  });
}
