import { gzipSync, zipSync } from 'fflate';
import { bytesOf, expectSameWork, GLIDER_RLE } from '../../../testing/files';
import { CYLINDER_RLE_V1, LINK_V1 } from '../../../testing/stored-forms';
import { seededRandom } from '../random';
import { Refusal } from '../refusal';
import type { Work } from '../world';
import { decodeLink } from './link';
import { readPattern } from './read';
import { decodeSaved, encodeSaved } from './saved';

const ROUNDS = 600;

const SEEDS: Record<string, Uint8Array> = {
  RLE: bytesOf(CYLINDER_RLE_V1),
  'bare RLE': bytesOf('24bo$22bobo$12b2o6b2o!'),
  LifeHistory: bytesOf('x = 3, y = 2, rule = LifeHistory:K10*+1,8\nACE$BDF!\n'),
  plaintext: bytesOf('!Name: a\n!Vivarium: rule=B2-a/S12 position=3,4 generation=5\n.O.\n..O\nOOO\n'),
  HTML: bytesOf('<p>:a: b &amp; &#x63;<pre>\n\t.O.\n\t..O<br>\tOOO</pre>'),
  'Life 1.05': bytesOf('#Life 1.05\n#R 23/36\n#P -4 -5\n**..*\n.\n#P 1 2\n.*\n'),
  'Life 1.06': bytesOf('#Life 1.06\n10 -7\n11 -7\n'),
  macrocell: bytesOf('[M2]\n#R MAPARYXfw:S30\n#G 12\n.*$..*$***$\n4 0 0 0 1\n5 2 0 2 0\n6 3 3 0 0\n'),
  apgcode: bytesOf('xp30_w33z8kqrqk8zzy033/b3s23'),
  gzip: gzipSync(bytesOf(GLIDER_RLE), { mtime: 0 }),
  zip: zipSync({ 'a.rle': bytesOf(GLIDER_RLE), b: bytesOf('notes') }, { mtime: '2020-01-01' }),
  link: bytesOf(LINK_V1),
};

const TOKENS = ['\n', '\r', '$', '!', '#', '-', '0', '9999999999', 'x = ', ':T0', '<', '\0', '.', 'é', '#P ', ',', '='];

function mutated(seed: Uint8Array, random: () => number): Uint8Array {
  const bytes = [...seed];
  for (let edits = 1 + (random() % 3); edits > 0; edits--) {
    const [at, from, length] = [random() % (bytes.length + 1), random() % seed.length, 1 + (random() % 8)];
    const mutations = [
      () => bytes.splice(at, 1, random() % 256),
      () => bytes.splice(at, length),
      () => bytes.splice(at),
      () => bytes.splice(at, 0, ...seed.subarray(from, from + length)),
      () => bytes.splice(at, 0, ...bytesOf(TOKENS[random() % TOKENS.length])),
    ];
    mutations[random() % mutations.length]();
  }
  return Uint8Array.from(bytes);
}

/** The work, or null after a clear refusal. Any other error fails the spec. */
function attempt(read: () => Work, input: Uint8Array): Work | null {
  try {
    return read();
  } catch (error) {
    const isClear =
      error instanceof Refusal && /^[A-Z].*\.$/.test(error.message) && !/undefined|NaN/.test(error.message);
    if (!isClear) fail(`${error} from ${JSON.stringify(String.fromCharCode(...input))}`);
    return null;
  }
}

describe('damaged input', () => {
  for (const [name, seed] of Object.entries(SEEDS)) {
    it(`gets a sound pattern or a clear refusal from the ${name} reader`, () => {
      const random = seededRandom(seed.length);
      const read = (bytes: Uint8Array) =>
        name === 'link' ? decodeLink(String.fromCharCode(...bytes)) : readPattern(bytes).work;
      let refusals = 0;
      for (let round = 0; round < ROUNDS; round++) {
        const input = mutated(seed, random);
        const work = attempt(() => read(input), input);
        if (work) expectSameWork(decodeSaved(encodeSaved(work)), work);
        else refusals++;
      }
      expect(refusals).toBeGreaterThan(0);
    });
  }
});
