// Larger than Life, in MCell's notation, as Evans's five numbers, and as HROT.
import { MAX_RANGE } from '../limits';
import { grouped } from '../numbers';
import { Refusal } from '../refusal';
import { checkStates, type CountSpan, range, type RangeRule } from './rule';

type RangeNeighborhood = RangeRule['neighborhood'];

const SHAPES: Record<string, RangeNeighborhood> = { M: 'moore', N: 'von-neumann', C: 'circular' };

/** HROT's other letters. */
const OTHER_SHAPES: Record<string, string> = {
  '+': 'cross',
  X: 'saltire',
  '*': 'star',
  '2': 'Euclidean (L2)',
  '#': 'hash',
  '3': 'tripod',
  A: 'asterisk',
  B: 'checkerboard',
  D: 'aligned checkerboard',
  G: 'Gaussian',
  H: 'hexagonal',
  L: 'triangular',
  W: 'weighted',
  '@': 'custom',
};

const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;
const SPELLING = /^R(\d+),C(\d+),(?:M([01]),)?S([-\d.,]*?),B([-\d.,]*?)(?:,N(.+))?$/;

/** Null if the text does not start like such a rule. */
export function parseRangeRule(text: string): RangeRule | null {
  const spelling = text.toUpperCase().replace(EVANS, 'R$1,C0,M1,S$4..$5,B$2..$3,NM');
  if (!/^R\d+,/.test(spelling)) return null;
  const [, reach, count, middle, survives, born, letter = 'M'] = SPELLING.exec(spelling) ?? misspelled(text);
  const radius = Number(reach);
  const states = Math.max(2, Number(count));
  if (radius < 1 || radius > MAX_RANGE) throw new Refusal(`The range of the rule ${text} must be 1 to ${MAX_RANGE}.`);
  checkStates(states, text);
  const neighborhood = SHAPES[letter] ?? otherShape(text, letter);
  const size = sizeOf({ range: radius, neighborhood });
  const [survival, birth] = [survives, born].map((list) => spansOf(list, size, text));
  const rule = { kind: 'range', states, neighborhood, range: radius, birth, survival } as const;
  const countsItself = middle === '1';
  const key = JSON.stringify({ ...rule, survival: survivalWithMiddle({ survival, countsItself }) });
  return { ...rule, countsItself, key, notation: rangeNotation({ ...rule, countsItself }, middle === undefined) };
}

/** As Golly spells it, or as HROT, which a rule needs unless it has one span for birth and one for survival. */
export function rangeNotation(rule: Omit<RangeRule, 'key' | 'notation'>, prefersHrot = false): string {
  const { range: radius, states, birth, countsItself } = rule;
  const letter = Object.keys(SHAPES).find((key) => SHAPES[key] === rule.neighborhood);
  if (!prefersHrot && birth.length === 1 && rule.survival.length === 1) {
    const counts = `S${rule.survival[0].join('..')},B${birth[0].join('..')}`;
    return `R${radius},C${states === 2 ? 0 : states},M${Number(countsItself)},${counts},N${letter}`;
  }
  const survival = survivalWithMiddle(rule).flatMap(([low, high]) =>
    high > 0 ? [[Math.max(0, low - 1), high - 1]] : [],
  );
  const [survives, born] = [survival, birth].map((spans) => spans.map((span) => [...new Set(span)].join('-')).join());
  return `R${radius},C${states},S${survives},B${born}${letter === 'M' ? '' : `,N${letter}`}`;
}

/** How many cells the neighborhood has, with the middle one. */
export function sizeOf(shape: Pick<RangeRule, 'range' | 'neighborhood'>): number {
  return halfWidthsOf(shape).reduce((sum, half) => sum + 2 * half + 1, 0);
}

/** For each row of the neighborhood from the top, how far it reaches to either side. */
export function halfWidthsOf({ range: radius, neighborhood }: Pick<RangeRule, 'range' | 'neighborhood'>): number[] {
  return range(-radius, radius).map((y) => {
    if (neighborhood === 'circular') return Math.floor(Math.sqrt(radius * (radius + 1) - y * y));
    return neighborhood === 'moore' ? radius : radius - Math.abs(y);
  });
}

/** The counts with which a cell survives, when it is counted too. */
export function survivalWithMiddle(rule: Pick<RangeRule, 'survival' | 'countsItself'>): readonly CountSpan[] {
  return rule.countsItself ? rule.survival : rule.survival.map(([low, high]) => [low + 1, high + 1]);
}

/** In order, with those that touch made one. */
function spansOf(list: string, size: number, rule: string): CountSpan[] {
  const spans = list
    .split(',')
    .filter(Boolean)
    .map((item) => {
      const [, low, high = low] = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(item) ?? misspelled(rule);
      if (Number(low) > Number(high)) throw new Refusal(`In the rule ${rule}, the span ${item} runs backward.`);
      if (Number(high) <= size) return [Number(low), Number(high)];
      throw new Refusal(`The rule ${rule} counts to ${high}, but its neighborhood has ${grouped(size)} cells.`);
    });
  const merged: [number, number][] = [];
  for (const [low, high] of spans.sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(last[1], high);
    else merged.push([low, high]);
  }
  return merged;
}

function misspelled(rule: string): never {
  throw new Refusal(`The rule ${rule} should read like R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45.`);
}

function otherShape(rule: string, letters: string): never {
  const name = OTHER_SHAPES[letters[0]] ?? 'unknown';
  throw new Refusal(
    `The rule ${rule} has the ${name} neighborhood (N${letters[0]}). Vivarium runs Moore (NM), von Neumann (NN) and circular (NC) ones.`,
  );
}
