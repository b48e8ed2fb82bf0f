// Writes the pattern library from the Life Lexicon's facts, one JSON object a line. From the project's root:
//   npx esbuild scripts/build-library.ts --bundle --platform=node --target=node20 --loader:.wasm=binary | node - FILE
import { readFileSync, writeFileSync } from 'node:fs';
import { Engine } from '../src/app/core/engine/engine';
import { classify } from '../src/app/core/library/classify';
import type { LibraryEntry } from '../src/app/core/library/entry';
import { CLASSICS } from './library-classics';

type LexiconFacts = Pick<LibraryEntry, 'name' | 'cells' | 'remark' | 'foundBy' | 'year'>;

const OUTPUT = 'src/assets/library/lexicon.json';

function readLexicon(path: string): LexiconFacts[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as LexiconFacts);
}

function classicsFirst(lexicon: readonly LexiconFacts[]): LexiconFacts[] {
  const classics = Object.keys(CLASSICS).map((classic) => {
    const facts = lexicon.find(({ name }) => name === classic);
    if (!facts) throw new Error(`The Lexicon has no pattern named "${classic}".`);
    return facts;
  });
  return [...new Set([...classics, ...lexicon])];
}

const engine = new Engine();
const entries = classicsFirst(readLexicon(process.argv[2])).map(({ cells, ...facts }): LibraryEntry => {
  return { ...facts, ...classify(engine, { ...facts, cells }), note: CLASSICS[facts.name], cells };
});
writeFileSync(OUTPUT, `[\n${entries.map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n`);
console.log(`Wrote ${entries.length} patterns to ${OUTPUT}.`);
