import fc from 'fast-check';
import { gzipSync, zipSync } from 'fflate';
import { bytesOf, expectSameWork, GLIDER_RLE } from '../../../testing/files';
import { CYLINDER_RLE_V1, LINK_V2 } from '../../../testing/stored-forms';
import { populationOf } from '../pattern/pattern';
import { seededRandom } from '../random';
import { Refusal } from '../refusal';
import type { NamedWorld } from '../world';
import { decodeLink } from './link';
import { readPattern } from './read';
import { decodeSaved, encodeSaved } from './saved';

const ROUNDS = 600;

/** A sound file of each kind, after the number of cells that it holds. */
const SAMPLES: Record<string, [number, Uint8Array]> = {
  RLE: [12, bytesOf(CYLINDER_RLE_V1)],
  'bare RLE': [7, bytesOf('24bo$22bobo$12b2o6b2o!')],
  LifeHistory: [6, bytesOf('x = 3, y = 2, rule = LifeHistory:K10*+1,8\nACE$BDF!\n')],
  plaintext: [5, bytesOf('!Name: a\n!Vivarium: rule=B2-a/S12 position=3,4 generation=5\n.O.\n..O\nOOO\n')],
  HTML: [5, bytesOf('<p>:a: b &amp; &#x63;<pre>\n\t.O.\n\t..O<br>\tOOO</pre>')],
  'Life 1.05': [4, bytesOf('#Life 1.05\n#R 23/36\n#P -4 -5\n**..*\n.\n#P 1 2\n.*\n')],
  'Life 1.06': [2, bytesOf('#Life 1.06\n10 -7\n11 -7\n')],
  macrocell: [20, bytesOf('[M2]\n#R MAPARYXfw:S90\n#G 12\n.*$..*$***$\n4 0 0 0 1\n5 2 0 2 0\n6 3 3 0 0\n')],
  apgcode: [24, bytesOf('xp30_w33z8kqrqk8zzy033/b3s23')],
  gzip: [5, gzipSync(bytesOf(GLIDER_RLE), { mtime: 0 })],
  zip: [5, zipSync({ 'a.rle': bytesOf(GLIDER_RLE), b: bytesOf('notes') }, { mtime: '2020-01-01' })],
  link: [12, bytesOf(LINK_V2)],
};

const TOKENS = ['\n', '\r', '$', '!', '#', '-', '0', '9999999999', 'x = ', ':T0', '<', '\0', '.', 'é', '#P ', ',', '='];

function mutated(sample: Uint8Array, random: () => number): Uint8Array {
  const bytes = [...sample];
  for (let edits = 1 + (random() % 3); edits > 0; edits--) {
    const at = random() % (bytes.length + 1);
    const from = random() % sample.length;
    const length = 1 + (random() % 8);
    const mutations = [
      () => bytes.splice(at, 1, random() % 256),
      () => bytes.splice(at, length),
      () => bytes.splice(at),
      () => bytes.splice(at, 0, ...sample.subarray(from, from + length)),
      () => bytes.splice(at, 0, ...bytesOf(TOKENS[random() % TOKENS.length])),
    ];
    mutations[random() % mutations.length]();
  }
  return Uint8Array.from(bytes);
}

/** The world, or null after a clear refusal. Any other error fails the spec. */
function attempt(read: () => NamedWorld, input: Uint8Array): NamedWorld | null {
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
  for (const [name, [population, sample]] of Object.entries(SAMPLES)) {
    it(`gets a sound pattern or a clear refusal from the ${name} reader`, () => {
      const random = seededRandom(fc.readConfigureGlobal().seed! + sample.length);
      const read = (bytes: Uint8Array) =>
        name === 'link' ? decodeLink(String.fromCharCode(...bytes)).world : readPattern(bytes).world;
      expect(Number(populationOf(read(sample).pattern))).toBe(population);
      let refusals = 0;
      for (let round = 0; round < ROUNDS; round++) {
        const input = mutated(sample, random);
        const world = attempt(() => read(input), input);
        if (world) expectSameWork(decodeSaved(encodeSaved(world)), world);
        else refusals++;
      }
      expect(refusals).toBeGreaterThan(0);
      // Nearly any change fails a checksum, but text can take some.
      if (!['gzip', 'zip', 'link'].includes(name)) expect(ROUNDS - refusals).toBeGreaterThan(ROUNDS / 20);
    });
  }
});
