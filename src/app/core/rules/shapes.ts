import { bitCount, MASKS } from './rule';
import { HEXAGON_SYMMETRIES, onTableIndex, SQUARE_SYMMETRIES, type Symmetry } from './symmetries';

/** A neighborhood whose arrangements of live neighbors have letters. */
interface Lettering {
  readonly symmetries: readonly Symmetry[];
  /** One arrangement a letter, as a table index, for up to half the neighbors. Fuller ones go by their dead cells. */
  readonly examples: readonly Record<string, number>[];
}

/** Alan Hensel's letters. */
const SQUARE: Lettering = {
  symmetries: SQUARE_SYMMETRIES,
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
  symmetries: HEXAGON_SYMMETRIES,
  examples: [{ '': 0 }, { '': 1 }, { m: 33, o: 3, p: 40 }, { m: 41, o: 11, p: 161 }],
};

const lettersByMask = new Map<number, Map<number, string>>();

/** The letters that may follow a count, in alphabetical order. A count without letters has the one shape `''`. */
export function lettersFor(count: number, mask: number): string[] {
  const lettering = letteringOf(mask);
  return lettering ? Object.keys(lettering.examples[Math.min(count, bitCount(mask) - count)]) : [''];
}

/** The letter for the arrangement of live neighbors in a neighborhood. */
export function shapeOf(neighborhood: number, mask: number): string {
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
function lettersOfArrangements({ symmetries, examples }: Lettering): Map<number, string> {
  const moves = symmetries.map(onTableIndex);
  const lettered = examples.flatMap((byLetter) => Object.entries(byLetter));
  return new Map(lettered.flatMap(([letter, example]) => moves.map((move) => [move(example), letter] as const)));
}
