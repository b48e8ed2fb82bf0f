import fc from 'fast-check';
import { solidSquare } from '../../../testing/arbitrary-cells';
import { anyWork, expectRefusal, expectSameWork, namedWorld } from '../../../testing/files';
import { patternOf } from '../../../testing/patterns';
import { SAVED_V1 } from '../../../testing/stored-forms';
import { translated } from '../pattern/pattern';
import { seededRandom } from '../random';
import { Refusal } from '../refusal';
import { parseRule } from '../rules/parse-rule';
import { crc32 } from './crc32';
import { decodeSaved, encodeSaved } from './saved';

const FIXTURE = Uint8Array.from(SAVED_V1.match(/../g)!, (digits) => parseInt(digits, 16));

/** The bytes with a checksum that suits them. */
function sealed(bytes: Uint8Array): Uint8Array {
  new DataView(bytes.buffer).setUint32(bytes.length - 4, crc32(bytes.subarray(0, -4)), true);
  return bytes;
}

describe('the saved form', () => {
  it('opens version 1', () => {
    expectSameWork(decodeSaved(FIXTURE), {
      rule: parseRule('B36/S23'),
      surface: { edges: 'klein', columns: 200, rows: 50, axis: 'x', shift: 1 },
      generation: 2n ** 70n,
      pattern: patternOf('bo15bo$2bo15bo$3o13b3o20$40b2o!', -20, -7),
      info: { name: 'Pair', author: 'José', comments: ['one', 'two'] },
    });
  });

  it('gives back any work', () => {
    fc.assert(fc.property(anyWork, (world) => expectSameWork(decodeSaved(encodeSaved(world)), world)));
  });

  it('holds a tree thousands of levels deep in a few bytes a level', () => {
    const world = namedWorld({ pattern: translated(solidSquare(3400), -(10n ** 1000n), 3n), generation: 10n ** 1000n });
    const bytes = encodeSaved(world);
    expect(bytes.length).toBeLessThan(16_000);
    expectSameWork(decodeSaved(bytes), world);
  });

  it('refuses any changed or missing byte', () => {
    for (let at = 0; at < FIXTURE.length; at++) {
      expectRefusal(() => decodeSaved(FIXTURE.with(at, FIXTURE[at] ^ 4)), /damaged/);
      expectRefusal(() => decodeSaved(FIXTURE.subarray(0, at)), /damaged/);
    }
  });

  it('tells a newer version from damage', () => {
    expectRefusal(() => decodeSaved(sealed(FIXTURE.with(3, 3))), /newer version/);
  });

  it('checks its fields even when the checksum is right', () => {
    const random = seededRandom(4);
    const errors: unknown[] = [];
    for (let round = 0; round < 3000; round++) {
      try {
        decodeSaved(sealed(FIXTURE.with(random() % FIXTURE.length, random() % (round % 2 ? 4 : 256))));
      } catch (error) {
        errors.push(error);
      }
    }
    expect(errors.length).toBeGreaterThan(1000);
    expect(errors.filter((error) => !(error instanceof Refusal))).toEqual([]);
  });
});
