import { counted } from '../numbers';
import { isEmpty, layered, type Pattern, populationOf, without } from '../pattern/pattern';
import { highestState } from '../pattern/states';
import { readComments } from './comments';
import { type Format, inContent } from './format';
import { type Listing, patternListed } from './listing';
import type { PatternFile } from './pattern-file';
import { lineEnd } from './text';

/** An apgcode alone on its line, or at the end of an object's address on Catagolue. */
const CODE_ALONE_OR_IN_ADDRESS = /(?<=^[ \t]{0,20}|\/object\/)x[spq]\d+_\S*[ \t]*$/m;

/** A still life, oscillator or spaceship, maybe with its rule after a slash, as in Catagolue's addresses. */
const CODE = /^(x([spq])(\d+)_)([0-9a-z]+(?:_[0-9a-z]+){0,8})(?:\/([\w-]+))?\/?$/;
const STRIP_ROWS = 5;

export const APGCODE: Format = {
  name: 'apgcodes',
  signs: { cells: [inContent(CODE_ALONE_OR_IN_ADDRESS)] },
  read: readApgcode,
};

/** The cells of an apgcode such as `xq4_153`, from (0, 0). Under a rule of many states, the layers follow: `xq1_33_3`. */
function readApgcode(file: PatternFile, start: number): Pattern {
  const match = CODE.exec(file.text.slice(start, lineEnd(file.text, start)).trimEnd());
  if (!match)
    throw file.refusal(start, 'An apgcode reads like xs4_33 or xq4_153, with only digits and a to z at its end.');
  const [, prefix, kind, number, cells, rule] = match;
  if (rule) file.setRule(rule, start);
  readComments(file, start);
  const pattern = patternOfLayers(file, start + prefix.length, cells.split('_'));
  const population = populationOf(pattern);
  if (kind === 's' && Number(number) !== Number(population)) {
    file.notices.add(`The apgcode holds ${counted(population, 'cell')}, not what its prefix says. It may be cut off.`);
  }
  return pattern;
}

function patternOfLayers(file: PatternFile, start: number, spellings: readonly string[]): Pattern {
  let at = start;
  const [cells, ...layers] = spellings.map(({ length }) => {
    const from = at;
    at += length + 1;
    return patternListed(file, (listing) => listStrips(file, from, from + length, listing));
  });
  if (!layers.every((layer) => isEmpty(without(layer, cells)))) {
    throw file.refusal(start, 'The apgcode gives a state to a cell that its first part does not have.');
  }
  const pattern = layered(cells, layers);
  file.checkState(highestState(pattern), start);
  return pattern;
}

/** Extended Wechsler format: a digit up to v is a column of five cells; w, x and y skip columns; z ends a strip. */
function listStrips(file: PatternFile, start: number, end: number, listing: Listing): void {
  const digitAt = (at: number): number => file.text.charCodeAt(at) - (file.text[at] <= '9' ? 48 : 87);
  for (let at = start, x = 0, top = 0; at < end; at++) {
    const character = file.text[at];
    if (character === 'z') {
      x = 0;
      top += STRIP_ROWS;
    } else if (character === 'y') {
      if (++at === end) throw file.refusal(start, 'The apgcode is cut off: its last y needs a digit after it.');
      x += 4 + digitAt(at);
    } else if (character === 'w' || character === 'x') {
      x += character === 'w' ? 2 : 3;
    } else {
      for (let row = 0, column = digitAt(at); column > 0; row++, column >>= 1) {
        if (column & 1) listing.add(x, top + row, 1, at);
      }
      x++;
    }
  }
}
