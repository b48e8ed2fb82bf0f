import { abs } from '../geometry';
import { MAX_LISTED_EXTENT } from '../limits';
import type { Pattern } from '../pattern/pattern';
import { forEachRun } from '../pattern/runs';
import { CONWAY } from '../rules/rule';
import type { NamedWorld } from '../world';
import { NEWLINE, SPACE } from './ascii';
import { type ByteWriter, TooLarge } from './byte-writer';
import { commentLines, readComments, unusualRule } from './comments';
import { type Format, inContent, type Opening, type WrittenFormat } from './format';
import { IntegerScanner } from './integers';
import { listableBounds, type Listing, patternListed } from './listing';
import type { PatternFile } from './pattern-file';
import { lineEnd, pastComments, startsLine } from './text';

const MARK = /^[ \t]*#(?:Life[ \t]*1\.0[56]|P(?:[ \t]+-?\d+[ \t]+-?\d+)?[ \t]*\n[ \t]*[.*]+[ \t]*$)/im;
const COORDINATES = /^[ \t]*[-+−]?\d+[ \t,;]+[-+−]?\d+[ \t]*(?:\n|$)/;

const IN_A_ROW = 'a row of cells, which are dots, O or *';

export const LIFE_105: Format = {
  name: 'Life 1.05',
  signs: { header: [(opening) => (listsCoordinates(opening) ? -1 : opening.text.search(MARK))] },
  read: readLife105,
};

export const LIFE_106: WrittenFormat = {
  name: 'Life 1.06',
  commentPrefix: '#',
  extensions: ['lif', 'life'],
  label: 'Life 1.06',
  use: 'A list of coordinates',
  signs: { header: [({ text }) => text.search(MARK), inContent(findBareCoordinates)], trace: [inContent(COORDINATES)] },
  read: readLife106,
  write: writeLife106,
};

/** Two numbers could also be the size above a board, or a row of a board that is two cells wide. */
function findBareCoordinates(content: string): number {
  const lines =
    content
      .slice(0, 4096)
      .match(/^(?![ \t]*(?:#.*[a-z]|$)).+/gm)
      ?.slice(0, 5) ?? [];
  const isBoard =
    lines.every((line) => /^\W*[01]\W+[01]\W*$/.test(line) && !line.includes('-')) &&
    new Set(lines).size < lines.length;
  const arePairs = lines.slice(0, 2).every((line) => COORDINATES.test(line.replace(/#.*/, '')));
  // A spreadsheet whose dead cells are empty.
  const areOnes = lines.length > 1 && lines.slice(0, 2).every((line) => /^\s*1[\s,;]+1\s*$/.test(line));
  return arePairs && !isBoard && !areOnes ? content.search(COORDINATES) : -1;
}

/** Files often name the wrong version, so what follows the name counts for more. */
function listsCoordinates({ text, content }: Opening): boolean {
  const mark = text.search(MARK);
  return COORDINATES.test(content) || /^[ \t]*#Life[ \t]*1\.06(?![^]*^[ \t]*#P)/im.test(text.slice(mark, mark + 4096));
}

/** Reads Life 1.05: blocks of rows, each placed by a `#P x y` line. */
function readLife105(file: PatternFile, start: number): Pattern {
  readDescription(file, start);
  if (/^[ \t]*#P[ \t]*[-+\d]/m.test(file.text)) file.position = { x: 0n, y: 0n };
  return patternListed(file, (listing) => listBlocks(file, start, listing));
}

/** Reads Life 1.06: the x and y of one live cell a line. */
function readLife106(file: PatternFile, start: number): Pattern {
  readDescription(file, start);
  file.position = { x: 0n, y: 0n };
  if (!MARK.test(file.text.slice(0, start + 100)))
    file.notices.add('The numbers were read as coordinates: the x and y of one live cell a line.');
  return patternListed(file, (listing) => {
    for (const scanner = new IntegerScanner(file.text, start); scanner.nextLine();) {
      const { at } = scanner;
      const x = scanner.integer();
      const y = scanner.integer();
      if (Number.isNaN(x) || Number.isNaN(y) || !scanner.endsLine()) {
        throw file.refusal(at, 'Life 1.06 needs two whole numbers on each line, the x and y of a cell.');
      }
      listing.add(x, y, 1, at);
    }
  });
}

/** The lines before the cells. In these formats `#R` gives the rule, and a bare `#N` says that it is the normal one. */
function readDescription(file: PatternFile, start: number): void {
  const end = pastComments(file.text, start);
  const rule = /^[ \t]*#R[ \t]+(\S.*)/m.exec(file.text);
  if (rule) file.setRule(rule[1].trim(), rule.index);
  else if (/^[ \t]*#N[ \t]*$/m.test(file.text.slice(0, end))) file.rule = CONWAY;
  readComments(file, end);
}

function listBlocks(file: PatternFile, start: number, listing: Listing): void {
  const { text } = file;
  let left = 0;
  let x = 0;
  let y = 0;
  // Line ends since the block's last cell. Before its first cell they do not count.
  let lineEnds = -Infinity;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '.' || character === '*' || character === 'O' || character === 'o') {
      if (lineEnds > 1) file.notices.add('Blank lines within a block were read as empty rows.');
      if (lineEnds > 0) {
        x = left;
        y += lineEnds;
      }
      lineEnds = 0;
      if (character !== '.') listing.add(x, y, 1, at);
      x++;
    } else if (character === '\n') {
      lineEnds++;
    } else if (character === '#' && startsLine(text, at)) {
      if (text[at + 1] === 'P') {
        [left, y] = blockCorner(file, at);
        x = left;
        lineEnds = -Infinity;
      }
      at = lineEnd(text, at);
    } else if (character !== ' ' && character !== '\t') {
      throw file.stray(at, IN_A_ROW);
    }
  }
}

function blockCorner(file: PatternFile, at: number): [number, number] {
  const scanner = new IntegerScanner(file.text, at + 2);
  if (scanner.endsLine()) return [0, 0];
  const x = scanner.integer();
  const y = scanner.integer();
  if (Number.isNaN(x) || Number.isNaN(y))
    throw file.refusal(at, '#P needs two whole numbers, the x and y of its block.');
  return [x, y];
}

function writeLife106(out: ByteWriter, world: NamedWorld): void {
  const { generation, pattern } = world;
  const { x: left, y: top, width, height } = listableBounds(pattern);
  if ([left, top, left + width - 1n, top + height - 1n].some((edge) => abs(edge) > MAX_LISTED_EXTENT)) {
    throw new TooLarge('its cells pass the limit of 2^30 from the origin');
  }
  const rule = unusualRule(world);
  out.lines(['#Life 1.06', ...(rule ? [`#R ${rule}`] : [])]);
  out.lines(commentLines(world, ['#D Name:', '#D Author:', '#D'], { generation }));
  const dx = Number(left);
  const dy = Number(top);
  forEachRun(pattern, (x, y, length) => {
    for (let cell = x; cell < x + length; cell++) {
      out.decimal(cell + dx);
      out.byte(SPACE);
      out.decimal(y + dy);
      out.byte(NEWLINE);
    }
  });
}
