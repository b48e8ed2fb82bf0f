import type { Pattern } from '../pattern/pattern';
import { parseSoupKind, soupPattern } from './hash-soup';
import { type Format, inContent } from './format';
import { unescaped } from './lexicon-link';
import type { PatternFile } from './pattern-file';
import { lineEnd, printable } from './text';

/** The symmetry, the soup's name and maybe its rule. */
const PATH = /^hashsoup\/([^/\s]+)\/([^/\s?#>]+)(?:\/([^/\s?#>)\]"',.;]+))?/;

/** An address such as `https://catagolue.hatsya.com/hashsoup/C1/k_test0/b3s23`, which says all that makes the soup. */
export const SOUP_ADDRESS: Format = {
  name: 'Catagolue soup addresses',
  signs: { cells: [inContent(/(?<=\/)hashsoup\//)] },
  read: readSoupAddress,
};

function readSoupAddress(file: PatternFile, start: number): Pattern {
  const match = PATH.exec(file.text.slice(start, lineEnd(file.text, start)));
  if (!match) throw file.refusal(start, "A soup's address ends in its symmetry, name and rule: C1/k_test0/b3s23.");
  const [symmetry, name, rule] = match.slice(1).map((part) => part && unescaped(part));
  if (rule) file.setRule(rule, start);
  file.name = `Soup ${printable(name)}`;
  return soupPattern(
    name,
    file.checkLine(start, () => parseSoupKind(symmetry)),
  );
}
