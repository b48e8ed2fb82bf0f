import { Refusal } from '../refusal';
import { bitCount, CENTER, MASKS, type Neighborhood, range, ruleFrom, type TwoStateRule } from './rule';
import { lettersFor, shapeOf } from './shapes';

/** For each count of neighbors, the letters of the shapes that pass. */
type Conditions = readonly Set<string>[];

const BY_SUFFIX: Record<string, Neighborhood> = { '': 'moore', h: 'hexagonal', v: 'von-neumann' };

/** One side of the slash: counts, each with its letters if it has any. */
const SIDE = '((?:\\d[-ace-gi-rtw-z\\d]*)?)';

/** Reads `B3/S23` in any order and case, `23/3`, `B2-a/S12`, `B2/S34H` and `B2/S013V`; null if it is none of these. */
export function parseBirthSurvival(text: string): TwoStateRule | null {
  const [, body, suffix] = /^(.*?)([hv]?)$/s.exec(text.toLowerCase())!;
  const sides = sidesOf(body);
  if (!sides) return null;
  const mask = MASKS[BY_SUFFIX[suffix]];
  const [birth, survival] = sides.map((side) => conditionsOf(side, mask, text));
  const notation = `B${spelled(birth, mask)}/S${spelled(survival, mask)}${suffix.toUpperCase()}`;
  return ruleFrom(notation, BY_SUFFIX[suffix], (cells) =>
    (cells & CENTER ? survival : birth)[bitCount(cells & mask)].has(shapeOf(cells, mask)),
  );
}

/** The birth side and the survival side. With no B or S to tell them apart, survival comes first. */
function sidesOf(body: string): [string, string] | null {
  const match = (layout: string): string[] | undefined =>
    new RegExp(`^(?:${layout.replaceAll('#', SIDE)})$`).exec(body)?.slice(1);
  const birthFirst = match('b#(?:[/_]?s#)?') ?? match('b#[/_]#') ?? match('#[/_]s#');
  if (birthFirst) return [birthFirst[0], birthFirst[1] ?? ''];
  const survivalFirst = match('s#(?:[/_]?b#)?') ?? match('s?#[/_]b?#');
  return survivalFirst ? [survivalFirst[1] ?? '', survivalFirst[0]] : null;
}

function conditionsOf(side: string, mask: number, rule: string): Conditions {
  const neighbors = bitCount(mask);
  const conditions = range(0, neighbors).map(() => new Set<string>());
  for (const [, digit, minus, letters] of side.matchAll(/(\d)(-?)(\D*)/g)) {
    const count = Number(digit);
    if (count > neighbors)
      throw new Refusal(`The rule ${rule} counts ${count} neighbors, but a cell has ${neighbors}.`);
    const known = lettersFor(count, mask);
    const stray = [...letters].find((letter) => !known.includes(letter));
    if (stray) throw new Refusal(`The rule ${rule} has "${stray}" after ${count}, where ${allowed(known)} can stand.`);
    const passes = (letter: string): boolean => !letters || letters.includes(letter) === !minus;
    for (const letter of known.filter(passes)) conditions[count].add(letter);
  }
  return conditions;
}

function allowed(letters: string[]): string {
  return letters.length > 1 ? `only ${letters.join(', ')}` : 'no letter';
}

/** The shortest spelling, with letters in alphabetical order and no minus sign in a tie, as Golly prints it. */
function spelled(conditions: Conditions, mask: number): string {
  const spellCount = (passing: Set<string>, count: number): string => {
    if (passing.size === 0) return '';
    const others = lettersFor(count, mask).filter((letter) => !passing.has(letter));
    if (others.length === 0) return `${count}`;
    return count + (passing.size <= others.length + 1 ? [...passing].sort().join('') : `-${others.join('')}`);
  };
  return conditions.map(spellCount).join('');
}
