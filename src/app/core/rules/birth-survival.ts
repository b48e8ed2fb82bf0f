import { Refusal } from '../refusal';
import { bitCount, CENTER, MASKS, type Neighborhood, range, type Rule, ruleFrom } from './rule';

/** For each count of neighbors, the letters of the shapes that pass. */
type Conditions = readonly Set<string>[];

const BY_SUFFIX: Record<string, Neighborhood> = { '': 'moore', h: 'hexagonal', v: 'von-neumann' };

/** One side of the slash: counts, each with its letters if it has any. */
const SIDE = '((?:\\d[-ace-gi-rtw-z\\d]*)?)';

/** Reads `B3/S23` in any order and case, `23/3`, `B2-a/S12`, `B2/S34H` and `B2/S013V`; null if it is none of these. */
export function parseBirthSurvival(text: string): Rule | null {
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

/** A neighborhood whose arrangements of live neighbors have letters. */
interface Lettering {
  /** The neighbors' table-index bits, clockwise. */
  readonly ring: readonly number[];
  /** How many places along the ring the smallest rotation moves. */
  readonly turn: number;
  /** One arrangement a letter, as a table index, for up to half the neighbors. Fuller ones go by their dead cells. */
  readonly examples: readonly Record<string, number>[];
}

/** Alan Hensel's letters. */
const SQUARE: Lettering = {
  ring: [256, 128, 64, 8, 1, 2, 4, 32],
  turn: 2,
  examples: [
    { '': 0 },
    { c: 1, e: 2 },
    { a: 3, c: 5, e: 10, i: 40, k: 33, n: 68 },
    { a: 11, c: 69, e: 42, i: 7, j: 14, k: 98, n: 13, q: 70, r: 41, y: 97 },
    { a: 15, c: 325, e: 170, i: 45, j: 106, k: 99, n: 71, q: 102, r: 43, t: 105, w: 78, y: 101, z: 108 },
  ],
};

/** Paul Callahan's letters: ortho, meta and para. */
const HEXAGON: Lettering = {
  ring: [256, 128, 8, 1, 2, 32],
  turn: 1,
  examples: [{ '': 0 }, { '': 1 }, { m: 33, o: 3, p: 40 }, { m: 41, o: 11, p: 161 }],
};

const lettersByMask = new Map<number, Map<number, string>>();

/** The letters that may follow a count, in alphabetical order. A count without letters has the one shape `''`. */
function lettersFor(count: number, mask: number): string[] {
  const lettering = letteringOf(mask);
  return lettering ? Object.keys(lettering.examples[Math.min(count, bitCount(mask) - count)]) : [''];
}

/** The letter for the arrangement of live neighbors in a neighborhood. */
function shapeOf(neighborhood: number, mask: number): string {
  const lettering = letteringOf(mask);
  if (!lettering) return '';
  if (!lettersByMask.has(mask)) lettersByMask.set(mask, lettersOfArrangements(lettering));
  const letters = lettersByMask.get(mask)!;
  return letters.get(neighborhood & mask) ?? letters.get(~neighborhood & mask)!;
}

function letteringOf(mask: number): Lettering | null {
  if (mask === MASKS.moore) return SQUARE;
  return mask === MASKS.hexagonal ? HEXAGON : null;
}

/** Every rotation and reflection of each example, with its letter. */
function lettersOfArrangements({ ring, turn, examples }: Lettering): Map<number, string> {
  const letters = new Map<number, string>();
  for (const [letter, example] of examples.flatMap((byLetter) => Object.entries(byLetter))) {
    for (let start = 0; start < ring.length; start += turn) {
      for (const direction of [1, -1]) {
        const moved = (place: number): number => ring[(ring.length + start + direction * place) % ring.length];
        const image = ring.reduce((bits, bit, place) => (example & bit ? bits | moved(place) : bits), 0);
        letters.set(image, letter);
      }
    }
  }
  return letters;
}
