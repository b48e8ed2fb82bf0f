// What the bundles of the command, the library and the element share.
import { build } from 'esbuild';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './shell.mjs';

const PACKAGE_FOLDER = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/;

/**
 * Bundles one entry point with the WebAssembly kernels inside it, and the licenses of the packages that it includes.
 * It returns the code, and writes it to `outfile` if there is one.
 */
export async function bundle({ outfile, ...options }) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    bundle: true,
    target: 'es2022',
    loader: { '.wasm': 'binary' },
    logLevel: 'warning',
    write: false,
    metafile: true,
    ...options,
  });
  const inputs = Object.keys(Object.values(metafile.outputs)[0].inputs);
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
  const [{ text }] = outputFiles;
  // A bundle that holds another as a string has that one's notices already.
  const notices = [...folders].map(licenseNotice).filter((notice) => !text.includes(notice.split('\n')[0]));
  const code = text + notices.join('');
  if (outfile) {
    mkdirSync(dirname(join(ROOT, outfile)), { recursive: true });
    writeFileSync(join(ROOT, outfile), code);
  }
  return code;
}

/** A few packages ship no license file, and state their license in package.json alone. */
function licenseNotice(folder) {
  const read = (file) => readFileSync(join(ROOT, folder, file), 'utf8');
  const { name, license, author } = JSON.parse(read('package.json'));
  const file = readdirSync(join(ROOT, folder)).find((each) => /^licen[cs]e/i.test(each));
  const terms = file
    ? read(file)
    : `Copyright ${author?.name ?? author}. License: https://spdx.org/licenses/${license}.html\n`;
  // Each paragraph becomes one line, since indents and line ends add half a kilobyte even when gzipped.
  const paragraphs = terms.split(/\n\s*\n/).map((paragraph) => paragraph.trim().replace(/\s+/g, ' '));
  return `/*! This file includes ${name}.\n\n${paragraphs.join('\n').replaceAll('*/', '* /')}\n*/\n`;
}
