// What the bundles of the command and of the library share.
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.mjs';

/** Bundles one entry point with the WebAssembly kernels inside it, and the license of the code that it borrows. */
export async function bundle(options) {
  const fflateLicense = readFileSync(join(ROOT, 'node_modules/fflate/LICENSE'), 'utf8').trim();
  await build({
    absWorkingDir: ROOT,
    bundle: true,
    target: 'es2022',
    loader: { '.wasm': 'binary' },
    footer: { js: `/*! This file includes fflate.\n\n${fflateLicense}\n*/` },
    logLevel: 'warning',
    ...options,
  });
}
