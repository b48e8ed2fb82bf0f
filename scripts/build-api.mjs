// Bundles the package's API and its library into dist/core, with the types of every import. The kernels must be built.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { bundle } from './bundle.mjs';
import { ROOT } from './shell.mjs';

const SOURCES = {
  index: 'src/app/core/api.ts',
  library: 'src/app/core/library-api.ts',
  player: 'src/app/embed/public.ts',
};

const LEXICON_NOTICE = `/*! ${readFileSync(join(ROOT, 'src/assets/library/LICENSE.txt'))}*/`;

function declarations(source) {
  const text = readFileSync(join(ROOT, source), 'utf8');
  const { outputText, diagnostics } = ts.transpileDeclaration(text, { reportDiagnostics: true });
  if (diagnostics.length > 0) throw new Error(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, '\n'));
  if (ts.preProcessFile(outputText).importedFiles.length > 0) {
    throw new Error(`The types that ${source} exports must not depend on other files, which are not published.`);
  }
  return outputText;
}

const moduleOf = (name) => ({ entryPoints: [SOURCES[name]], outfile: `dist/core/${name}.mjs`, format: 'esm' });

await bundle(moduleOf('index'));
await bundle({ ...moduleOf('library'), minify: true, footer: { js: LEXICON_NOTICE } });
for (const [name, source] of Object.entries(SOURCES)) {
  writeFileSync(join(ROOT, `dist/core/${name}.d.mts`), declarations(source));
}
