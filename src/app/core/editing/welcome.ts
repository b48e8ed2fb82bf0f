import { PatternBuilder } from '../pattern/builder';
import { CONWAY } from '../rules/rule';
import { type Grid, rectOfGrid } from '../rules/surface';
import { NO_INFO, type NamedWorld } from '../world';

const GLIDER = ['.O.', '..O', 'OOO'];
const EATER = ['OO..', 'O.O.', '..O.', '..OO'];
const GOSPER_GUN = [
  '........................O...........',
  '......................O.O...........',
  '............OO......OO............OO',
  '...........O...O....OO............OO',
  'OO........O.....O...OO..............',
  'OO........O...O.OO....O.O...........',
  '..........O.....O.......O...........',
  '...........O...O....................',
  '............OO......................',
];

/** An eater some rows below the gun's corner is in the line of fire when it is this many more columns to the right. */
const LINE_OF_FIRE = 14;
const SHORTEST_RANGE = 14;
const MARGIN = 4;

/** What a first start shows: Gosper's gun firing into an eater, or a lone glider where that does not fit. */
export function welcomeWorld(columns: number, rows: number): NamedWorld {
  const surface: Grid = { edges: 'torus', columns, rows };
  const range = Math.min(rows, columns - LINE_OF_FIRE) - EATER.length - 2 * MARGIN;
  const width = Math.max(GOSPER_GUN[0].length, range + LINE_OF_FIRE + EATER.length);
  const builder = new PatternBuilder();
  if (range >= SHORTEST_RANGE && width + 2 * MARGIN <= columns) {
    const [left, top] = [(columns - width) >> 1, (rows - range - EATER.length) >> 1];
    stamp(builder, GOSPER_GUN, left, top);
    stamp(builder, EATER, left + range + LINE_OF_FIRE, top + range);
  } else {
    stamp(builder, GLIDER, (columns >> 1) - 1, (rows >> 1) - 1);
  }
  return { rule: CONWAY, surface, generation: 0n, pattern: builder.build(rectOfGrid(surface)), info: NO_INFO };
}

function stamp(builder: PatternBuilder, picture: readonly string[], left: number, top: number): void {
  picture.forEach((row, y) => {
    for (const run of row.matchAll(/O+/g)) builder.addRun(left + run.index, top + y, run[0].length);
  });
}
