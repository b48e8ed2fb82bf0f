import { seededRandom } from '../random';
import { bornFromNothing } from '../rules/families';
import { parseRule } from '../rules/parse-rule';
import { CONWAY } from '../rules/rule';
import { characterOf } from './character';
import { neighboringRules, randomRules } from './explore';

describe('rules to explore', () => {
  it('differ from Conway’s in one count each, and never have birth on 0', () => {
    const neighbors = neighboringRules(CONWAY).map(({ rule, change }) => `${rule.notation} ${change}`);
    expect(neighbors.length).toBe(17);
    expect(neighbors).toEqual(jasmine.arrayContaining(['B36/S23 +B6', 'B/S23 −B3', 'B3/S023 +S0', 'B3/S3 −S2']));
  });

  it('keep the neighborhood, and the letters of the other counts', () => {
    const notations = (text: string) => neighboringRules(parseRule(text)).map(({ rule }) => rule.notation);
    expect(notations('B2/S34H')).toContain('B26/S34H');
    expect(notations('B2-a/S12')).toEqual(jasmine.arrayContaining(['B2/S12', 'B2-a3/S12']));
  });

  it('are all different when drawn at random', () => {
    const random = seededRandom(1);
    const rules = randomRules(60, () => random() / 2 ** 32).map(({ rule }) => rule);
    expect(new Set(rules.map(({ notation }) => notation)).size).toBe(60);
    expect(rules.some(bornFromNothing)).toBeFalse();
  });

  it('are judged as they are known, with their spaceships', () => {
    const kinds = ['B/S', 'B3/S23', 'B45678/S2345', 'B2/S', 'B3/S45678'].map((rule) => characterOf(rule).kind);
    expect(kinds).toEqual(['dies', 'settles', 'chaotic', 'explodes', 'explodes']);
    expect(characterOf('B36/S23').spaceships[0]).toBe('xq4_153');
  });
});
