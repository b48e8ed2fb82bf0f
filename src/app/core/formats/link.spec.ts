import fc from 'fast-check';
import { anyWork, expectRefusal, expectSameWork, namedWorld } from '../../../testing/files';
import { patternOf } from '../../../testing/patterns';
import { LINK_V1, LINK_V2 } from '../../../testing/stored-forms';
import { rectOf } from '../../../testing/sessions';
import { viewOfCells } from '../display/camera';
import { PLAIN, paceOf } from '../exhibit';
import { randomPattern } from '../pattern/soup';
import { seededRandom } from '../random';
import { parseRule } from '../rules/parse-rule';
import { decodeLink, encodeLink } from './link';

const REPLICATOR = namedWorld({ rule: parseRule('B36/S23'), pattern: patternOf('2b3o$bo2bo$o3bo$o2bo$3o!') });

describe('a link', () => {
  it('opens version 1, as it is or as a message leaves it', () => {
    for (const link of [LINK_V1, `#${LINK_V1}).`, `${LINK_V1.slice(0, 20)}%0A ${LINK_V1.slice(20)}`]) {
      const { world, ...shown } = decodeLink(link);
      expectSameWork(world, REPLICATOR);
      expect(shown).toEqual(PLAIN);
    }
  });

  it('opens version 2, with its view, pace and caption', () => {
    const { world, ...shown } = decodeLink(LINK_V2);
    expectSameWork(world, REPLICATOR);
    expect(shown).toEqual({
      view: viewOfCells(rectOf(-20, -10, 45, 25)),
      pace: paceOf(15, 12n),
      caption: 'It copies; über 🙂',
    });
  });

  it('gives back any work and how it is shown, in characters that need no escaping', () => {
    const place = fc.bigInt();
    const length = fc.bigInt({ min: 1n, max: 10n ** 100n });
    const anyPresentation = fc.record({
      view: fc.option(fc.record({ x: place, y: place, width: length, height: length })),
      pace: fc.option(fc.record({ rate: fc.integer({ min: 1, max: 100 }), stride: length, fullSpeed: fc.boolean() })),
      caption: fc.string({ unit: 'grapheme' }),
    });
    const roundTrip = fc.property(anyWork, anyPresentation, (world, shown) => {
      const link = encodeLink({ ...shown, world });
      const opened = decodeLink(link);
      expect(encodeURIComponent(link)).toBe(link);
      expectSameWork(opened.world, world);
      expect([opened.view, opened.pace].map((part) => ({ ...part }))).toEqual([{ ...shown.view }, { ...shown.pace }]);
      expect(opened.caption).toBe(shown.caption);
    });
    fc.assert(roundTrip);
  });

  it('is short for a small pattern', () => {
    expect(encodeLink({ ...PLAIN, world: REPLICATOR }).length).toBeLessThan(70);
  });

  it('leaves out comments that do not fit, and refuses cells that do not', () => {
    const random = seededRandom(1);
    const comments = Array.from({ length: 20_000 }, () => random().toString(36));
    const world = namedWorld({ info: { name: 'Kept', author: '', comments } });
    expect(decodeLink(encodeLink({ ...PLAIN, world })).world.info).toEqual({ name: 'Kept', author: '', comments: [] });
    const soup = randomPattern({ x: 0n, y: 0n, width: 700n, height: 700n }, 0.5, 1);
    expectRefusal(() => encodeLink({ ...PLAIN, world: namedWorld({ pattern: soup }) }), /too big for a link.*64,000/);
  });

  it('says when it is cut, changed or newer', () => {
    for (const link of [LINK_V1, LINK_V2]) {
      for (let length = 0; length < link.length; length++)
        expectRefusal(() => decodeLink(link.slice(0, length)), /damaged/);
    }
    expectRefusal(() => decodeLink(LINK_V1.replace('Mjb', 'Mjc')), /damaged/);
    expectRefusal(() => decodeLink('v1.%ZZ'), /damaged/);
    expectRefusal(() => decodeLink('v3.abcd'), /newer version/);
  });
});
