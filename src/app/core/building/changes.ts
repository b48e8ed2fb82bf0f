import { groupBy } from '../analysis/cells';
import { isMoving } from '../analysis/part';
import { meeting, trackAround } from '../analysis/track';
import type { Cell } from '../geometry';
import type { Heading } from '../lane';
import { cellsAround, CellSet } from './cell-set';
import type { Ending, Remnant } from './ending';
import type { Workbench } from './workbench';

/** How many more there are of one kind of object, or if negative how many fewer. Spaceships go by their heading too. */
export interface Change extends Heading {
  readonly apgcode: string;
  readonly count: number;
}

/** A part that has come through, which is no news to the one who placed it. */
export interface Survivor {
  /** Its cells, if it stays where it is. */
  readonly cells: readonly Cell[];
  readonly ships: readonly Remnant[];
}

/** Gliders cannot follow one another more closely, so a quicker oscillator has no stream in it. */
const SHORTEST_STREAM_PERIOD = 14;

/**
 * How the ending of some cells differs from that of the workbench's world. A gun, its stream and the eater at its end
 * are one object, which comes and goes with any of them. So an object counts as gained or lost only if its cells are
 * not there in the other ending, and it has not taken in the survivor.
 */
export function changesBy(bench: Workbench, start: readonly Cell[], ending: Ending, survivor: Survivor): Change[] {
  const streamLanes = new Set<string | undefined>([...bench.ending.streams, ...ending.streams].map(({ lane }) => lane));
  const isNews = (object: Remnant): boolean =>
    isMoving(object) ? !streamLanes.has(object.lane) : !mayRunThrough(object, survivor.cells);
  const place = new CellSet([...survivor.cells, ...cellsAround(survivor.cells, 1)]);
  const isSurvivor = (object: Remnant): boolean => !isMoving(object) && object.cells.some((cell) => place.has(cell));
  const others = ending.objects().filter((object) => !isSurvivor(object));
  const gained = missingFrom(bench, bench.cells, bench.ending, others.filter(isNews));
  const lost = missingFrom(bench, start, ending, bench.ending.objects().filter(isNews));
  const signed = [
    ...gained.map((object) => ({ object, count: 1 })),
    ...[...lost, ...survivor.ships].map((object) => ({ object, count: -1 })),
  ];
  return groupBy(signed, ({ object }) => `${object.apgcode} ${object.dx} ${object.dy}`)
    .map((kind) => {
      const { apgcode, dx, dy } = kind[0].object;
      return { apgcode, dx, dy, count: kind.reduce((sum, { count }) => sum + count, 0) };
    })
    .filter(({ count }) => count !== 0);
}

/** Whether an object may have a stream in it that runs through a part. */
function mayRunThrough({ cells, period }: Remnant, part: readonly Cell[]): boolean {
  if (period < SHORTEST_STREAM_PERIOD || part.length === 0) return false;
  return meeting(trackAround(cells, 0, 0), trackAround(part, 0, 0), [0, 0]) !== null;
}

/** The spaceships, and those other objects that are not in their places at the ending of these cells. */
function missingFrom(bench: Workbench, start: readonly Cell[], ending: Ending, objects: Remnant[]): Remnant[] {
  const staying = objects.filter((object) => !isMoving(object));
  if (ending.kind === 'unknown' || staying.length === 0) return objects;
  bench.finder.run(start, ending.generation);
  const groups = staying.map(({ cells }) => cells);
  const areBack = bench.areBack(groups, ending);
  return [...staying.filter((_, index) => !areBack[index]), ...objects.filter(isMoving)];
}
