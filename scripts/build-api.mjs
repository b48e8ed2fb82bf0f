// Bundles the package's API and its type declarations into dist/core. The WebAssembly kernels must be built first.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { bundle } from './bundle.mjs';
import { ROOT } from './shell.mjs';

const ENTRY = join(ROOT, 'src/app/core/api.ts');

function declarations() {
  const { outputText, diagnostics } = ts.transpileDeclaration(readFileSync(ENTRY, 'utf8'), { reportDiagnostics: true });
  if (diagnostics.length > 0) throw new Error(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, '\n'));
  if (ts.preProcessFile(outputText).importedFiles.length > 0) {
    throw new Error('The types that api.ts exports must not depend on other files, which are not published.');
  }
  return outputText;
}

await bundle({ entryPoints: [ENTRY], outfile: 'dist/core/index.mjs', platform: 'browser', format: 'esm' });
writeFileSync(join(ROOT, 'dist/core/index.d.mts'), declarations());
