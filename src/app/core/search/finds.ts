// What a search has found, as patterns to watch and to open.
import { PLAIN, paceOf } from '../exhibit';
import { readPattern } from '../formats/read';
import { showpieceOf } from '../library/showpieces';
import type { Showpiece } from '../library/staging';
import { NO_INFO, type NamedWorld } from '../world';
import type { SearchResult, SearchSettings } from './result';
import { searchableRule } from './settings';
import { soupWorld } from './soup-world';

const KINDS: Record<string, { readonly noun: string; readonly margin: bigint; readonly interest: number }> = {
  s: { noun: 'still life', margin: 1n, interest: 0 },
  p: { noun: 'oscillator', margin: 3n, interest: 1 },
  q: { noun: 'spaceship', margin: 4n, interest: 2 },
};
const SOUP_MARGIN = 10n;

/** `14-cell still life`, `p3 oscillator` */
export function describeObject(apgcode: string): string {
  const [letter, number] = prefixOf(apgcode);
  return `${letter === 's' ? `${number}-cell` : `p${number}`} ${KINDS[letter].noun}`;
}

export function isStill(apgcode: string): boolean {
  return prefixOf(apgcode)[0] === 's';
}

/** The rarest first. Of those as rare, spaceships come before oscillators and still lifes, and the large before the small. */
export function rarest({ objects }: SearchResult, count: number): string[] {
  const ranked = Object.keys(objects).map((apgcode) => {
    const [letter, number] = prefixOf(apgcode);
    return { apgcode, times: objects[apgcode], interest: KINDS[letter].interest, number };
  });
  ranked.sort((a, b) => a.times - b.times || b.interest - a.interest || b.number - a.number);
  return ranked.slice(0, count).map(({ apgcode }) => apgcode);
}

/** Null for an object that is too large for its apgcode to hold its cells. */
export function objectPiece(rule: string, apgcode: string, name = apgcode): Showpiece | null {
  if (!apgcode.startsWith('x')) return null;
  const { world } = readPattern(apgcode, { rule: searchableRule(rule) });
  return framed({ ...world, info: { ...NO_INFO, name, comments: [apgcode] } }, KINDS[prefixOf(apgcode)[0]].margin, 6);
}

export function soupPiece(settings: SearchSettings, soup: number): Showpiece {
  return framed(soupWorld(settings, soup), SOUP_MARGIN, 20);
}

function framed(world: NamedWorld, margin: bigint, rate: number): Showpiece {
  return showpieceOf({ ...PLAIN, world, pace: paceOf(rate) }, margin);
}

function prefixOf(apgcode: string): [letter: string, number: number] {
  const [, letter, number] = /([spq])(\d+)/.exec(apgcode)!;
  return [letter, Number(number)];
}
