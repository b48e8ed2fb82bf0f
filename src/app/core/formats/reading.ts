import { encloses, intersection, type Rect } from '../geometry';
import { carriedUnder } from '../marked';
import { counted } from '../numbers';
import { boundsOf, cropped, EMPTY_PATTERN, type Pattern, populationOf, translated } from '../pattern/pattern';
import { OutOfMemory } from '../refusal';
import { checkSurface } from '../rules/rule-on-surface';
import { type Grid, isGrid, PLANE, rectOfGrid, type Surface } from '../rules/surface';
import { unfollowedIn } from '../script/playback';
import { retimed } from '../script/retime';
import { statementsIn } from '../script/statements';
import type { NamedWorld } from '../world';
import type { Size } from './boards/board';
import type { Format } from './format';
import { differencesFromGolly } from './golly';
import type { PatternFile } from './pattern-file';

/** Chooses the surface, given the file's own and the size of its pattern, if it gives one. */
export type SurfaceChoice = (fromFile: Surface, size?: GivenSize) => Surface;

export interface GivenSize extends Size {
  /** Whether it is that of a board with all its dead cells, and not of a header. */
  readonly isBoard: boolean;
}

export interface Reading {
  readonly world: NamedWorld;
  /** What was guessed or left out, a sentence each. */
  readonly notices: string[];
  /** Whether the file gives a rule. If it does not, the world has Conway's. */
  readonly namesRule: boolean;
  /** The path of the zip entry that was read, if the file is a zip. */
  readonly entry?: string;
  /** Where the whole board lies on the plane, if the file is one. */
  readonly board?: Rect;
}

/** The world in a file whose format is known, and whose pattern begins at `start`. */
export function readAs(
  format: Pick<Format, 'read'>,
  file: PatternFile,
  start: number,
  choose?: SurfaceChoice,
): Reading {
  const written = withinMemory(() => format.read(file, start));
  const rule = file.chosenRule ?? file.ruleInForce;
  const cells = carriedUnder(rule, { rule: file.ruleInForce, pattern: written });
  if (cells !== written) {
    file.notices.add(`${rule.notation} lacks marks of ${file.ruleInForce.notation}. The live cells were kept.`);
  }
  const surface = choose?.(file.surface ?? PLANE, givenSize(file)) ?? file.surface ?? PLANE;
  checkSurface(surface, rule);
  const pattern = isGrid(surface) ? placedOnGrid(file, cells, surface) : cells;
  const info = { name: file.name, author: file.author, comments: retimed(file.comments, -file.generation) };
  return {
    world: { rule, surface, generation: file.generation, pattern, info },
    notices: [
      ...file.notices,
      ...unfollowedIn(statementsIn(info.comments)),
      ...differencesFromGolly({ rule, surface, generation: file.generation }),
    ],
    namesRule: file.rule !== null,
    board: file.isBoard && file.size ? { ...(file.position ?? { x: 0n, y: 0n }), ...file.size } : undefined,
  };
}

function givenSize({ size, isBoard }: PatternFile): GivenSize | undefined {
  return size?.width && size.height ? { columns: Number(size.width), rows: Number(size.height), isBoard } : undefined;
}

/** Millions of cells that lie far apart are within every limit, and can still need more memory than there is. */
function withinMemory(read: () => Pattern): Pattern {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? new OutOfMemory('The pattern is too large for the memory at hand.') : error;
  }
}

/** Puts a file's cells on a grid: centered unless the file says where, and cut to fit with a notice. */
function placedOnGrid(file: PatternFile, pattern: Pattern, grid: Grid): Pattern {
  const bounds = boundsOf(pattern);
  if (!bounds) return pattern;
  const area = rectOfGrid(grid);
  const { x, y } = file.position ? bounds : centered(file, bounds, area);
  const placed = translated(pattern, x - bounds.x, y - bounds.y);
  if (encloses(area, { ...bounds, x, y })) return placed;
  const kept = intersection(area, { ...bounds, x, y }) ? cropped(placed, area) : EMPTY_PATTERN;
  const lost = counted(populationOf(pattern) - populationOf(kept), 'cell');
  file.notices.add(`${lost} did not fit the ${grid.columns}×${grid.rows} grid.`);
  return kept;
}

/** Where the cells go: centered by the size that the file gives, unless it gives none or a wrong one would lose cells. */
function centered(file: PatternFile, bounds: Rect, area: Rect): Rect {
  const byCells = { ...bounds, x: -(bounds.width / 2n), y: -(bounds.height / 2n) };
  if (!file.size) return byCells;
  // As in Golly, a size of 0 leaves nothing to center by, and the cells count from the grid's top left.
  if (file.size.width === 0n || file.size.height === 0n)
    return { ...bounds, x: area.x + bounds.x, y: area.y + bounds.y };
  const bySize = { ...bounds, x: bounds.x - file.size.width / 2n, y: bounds.y - file.size.height / 2n };
  const isSizeTrue = encloses({ x: 0n, y: 0n, ...file.size }, bounds);
  const losesAll = !intersection(area, bySize);
  if (encloses(area, bySize) || (isSizeTrue && !losesAll)) return bySize;
  file.notices.add(
    'The size that the file gives would put cells off the grid, so they were centered by their own size.',
  );
  return byCells;
}
