import fc from 'fast-check';
import { anyWork, expectRefusal, expectSameWork, namedWorld } from '../../../testing/files';
import { patternOf } from '../../../testing/patterns';
import { LINK_V1 } from '../../../testing/stored-forms';
import { randomPattern } from '../pattern/soup';
import { seededRandom } from '../random';
import { parseRule } from '../rules/parse-rule';
import { decodeLink, encodeLink } from './link';

const REPLICATOR = namedWorld({ rule: parseRule('B36/S23'), pattern: patternOf('2b3o$bo2bo$o3bo$o2bo$3o!') });

describe('a link', () => {
  it('opens version 1, as it is or as a message leaves it', () => {
    for (const link of [LINK_V1, `#${LINK_V1}).`, `${LINK_V1.slice(0, 20)}%0A ${LINK_V1.slice(20)}`]) {
      expectSameWork(decodeLink(link), REPLICATOR);
    }
  });

  it('gives back any work, in characters that need no escaping', () => {
    const roundTrip = fc.property(anyWork, (world) => {
      const link = encodeLink(world);
      expect(encodeURIComponent(link)).toBe(link);
      expectSameWork(decodeLink(link), world);
    });
    fc.assert(roundTrip);
  });

  it('is short for a small pattern', () => {
    expect(encodeLink(REPLICATOR).length).toBeLessThan(70);
  });

  it('leaves out comments that do not fit, and refuses cells that do not', () => {
    const random = seededRandom(1);
    const comments = Array.from({ length: 20_000 }, () => random().toString(36));
    const { info } = decodeLink(encodeLink(namedWorld({ info: { name: 'Kept', author: '', comments } })));
    expect(info).toEqual({ name: 'Kept', author: '', comments: [] });
    const soup = randomPattern({ x: 0n, y: 0n, width: 700n, height: 700n }, 0.5, 1);
    expectRefusal(() => encodeLink(namedWorld({ pattern: soup })), /too big for a link.*64,000/);
  });

  it('says when it is cut, changed or newer', () => {
    for (let length = 0; length < LINK_V1.length; length++)
      expectRefusal(() => decodeLink(LINK_V1.slice(0, length)), /damaged/);
    expectRefusal(() => decodeLink(LINK_V1.replace('Mjb', 'Mjc')), /damaged/);
    expectRefusal(() => decodeLink('v1.%ZZ'), /damaged/);
    expectRefusal(() => decodeLink('v2.abcd'), /newer version/);
  });
});
