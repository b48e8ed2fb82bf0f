// Live cells as pairs of numbers in brackets, or under a heading. Life 1.06 has them bare.
import type { Pattern } from '../pattern/pattern';
import { readComments } from './comments';
import { type Format, inContent } from './format';
import { patternListed } from './listing';
import { PatternFile } from './pattern-file';
import { lineEnd } from './text';

/** What may stand before the first pair: `{"cells": [`, `cells = [`, or a bracket alone. */
const BEFORE_FIRST_PAIR = /^\s*(?:\{\s*"\w+": ?|\w+ = )?(?:[[({]\s*)?(?=[[({])/;

export const COORDINATES: Format = {
  name: 'lists of coordinates',
  signs: { header: [inContent(findList)] },
  read: readList,
};

const HEADING = /^[ \t]*"?(x|y|row|col(?:umn)?)"?[ \t,;]+"?(?:x|y|row|col(?:umn)?)"?[ \t]*$/im;
const IN_BRACKETS = /[[({]\s*(?:"?x"?: ?)?(-?\d+)\s*,\s*(?:"?y"?: ?)?(-?\d+)\s*[\])}]/;
const ON_A_LINE = /^[ \t]*(-?\d+)[ \t,;]+(-?\d+)[ \t]*$/;
const PAIR = new RegExp(`${IN_BRACKETS.source}|${ON_A_LINE.source}`, 'gm');

export interface Pair {
  readonly first: number;
  readonly second: number;
  readonly start: number;
  readonly end: number;
}

export function* pairsIn(text: string): Generator<Pair> {
  for (const { 0: whole, 1: a, 2: b, 3: c, 4: d, index } of text.matchAll(PAIR)) {
    yield { first: Number(a ?? c), second: Number(b ?? d), start: index, end: index + whole.length };
  }
}

/** Lists of nothing but 0 and 1 are the rows of a board that is two cells wide. */
function findList(content: string): number {
  const sample = content.slice(0, 4096);
  if (HEADING.exec(sample)?.index === 0 && !pairsIn(sample).next().done) return 0;
  const lead = BEFORE_FIRST_PAIR.exec(sample);
  const [firstPair] = pairsIn(sample);
  const startsList = firstPair !== undefined && firstPair.start <= (lead?.[0].length ?? -1);
  const isBoard = startsList && sample[firstPair.start] === '[' && !/[2-9-]|\d\d/.test(content);
  const hasOnlyPairs = !/\d[^]{40}/.test(sample.slice(firstPair?.start).replace(PAIR, ''));
  return startsList && hasOnlyPairs && !isBoard ? 0 : -1;
}

function readList(file: PatternFile, start: number): Pattern {
  const { text } = file;
  const heading = HEADING.exec(text.slice(start, lineEnd(text, start)));
  const isRowFirst = /^(?:y|row)$/i.test(heading?.[1] ?? '');
  readComments(file, start);
  file.position = { x: 0n, y: 0n };
  file.notices.add(
    `The numbers were read as coordinates: the ${isRowFirst ? 'y and x' : 'x and y'} of each live cell.`,
  );
  const checkGap = (from: number, to: number): void => {
    const stray = text.slice(from, to).search(/[^\s,;[\](){}]/);
    if (stray >= 0) throw file.refusal(from + stray, 'A list of coordinates needs two whole numbers for each cell.');
  };
  return patternListed(file, (listing) => {
    let done = heading ? lineEnd(text, start) : undefined;
    for (const { first, second, start: at, end } of pairsIn(text)) {
      if (at < start) continue;
      checkGap(done ?? at, at);
      listing.add(isRowFirst ? second : first, isRowFirst ? first : second, 1, at);
      done = end;
    }
    checkGap(done ?? start, text.length);
  });
}
