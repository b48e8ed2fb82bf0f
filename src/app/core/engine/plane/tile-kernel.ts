import * as layout from '../../../../../assembly/layout';
import { type Code, combined, constant, lanesFrom, load, loadInteger, plus } from '../circuit/emitter';
import type { Circuit } from '../circuit/netlist';
import { type Row, RowWriter } from '../circuit/row-writer';

const LAST = layout.BLOCK_VECTORS - 1;

/**
 * `run(tasks, tasksEnd, from, to)` advances each task's tile by a generation, from its block at offset `from` to that at
 * `to`, and notes the changes in the task. The cells beyond its edges are read from its neighbors' own blocks.
 */
export function tileKernel(circuit: Circuit): RowWriter {
  const code = new RowWriter(circuit, 4);
  const [task, tasksEnd, from, to] = code.parameters;

  /** The row of three tiles side by side, given the vector of each. */
  function rowOf([before, own, after]: Code[]): Row {
    const cells = code.vector(own);
    const west = combined('or', combined('add32', cells, cells), combined('shiftDown32', before, constant(31)));
    const east = combined(
      'or',
      combined('shiftDown32', cells, constant(1)),
      combined('shiftUp32', after, constant(31)),
    );
    return code.row(west, cells, east);
  }

  code.repeat(task, constant(layout.TASK_BYTES), tasksEnd, () => {
    const tile = code.integer(loadInteger(task));
    const linked = (link: number): Code => plus(loadInteger(tile, layout.LINKS + link * 4), from);
    const blocks = [linked(layout.WEST), plus(tile, from), linked(layout.EAST)].map((block) => code.integer(block));
    const north = [layout.NORTH_WEST, layout.NORTH, layout.NORTH_EAST].map(linked);
    const south = [layout.SOUTH_WEST, layout.SOUTH, layout.SOUTH_EAST].map(linked);
    const vectorsAt = (j: number): Code[] => blocks.map((block) => load(block, j * 16));
    const target = code.integer(plus(tile, to));
    let up = rowOf(vectorsAt(LAST).map((own, i) => lanesFrom(3, load(north[i], LAST * 16), own)));
    let middle = rowOf(vectorsAt(0));
    let allChanges: Code | undefined;
    for (let j = 0; j <= LAST; j++) {
      const down = rowOf(j < LAST ? vectorsAt(j + 1) : vectorsAt(0).map((own, i) => lanesFrom(1, own, load(south[i]))));
      const cells = code.next(up, middle, down);
      const changes = code.vector(combined('xor', cells, load(target, j * 16)));
      code.store(target, j * 16, cells);
      allChanges = code.vector(allChanges ? combined('or', allChanges, changes) : changes);
      if (j === 0) code.store(task, layout.FIRST_CHANGES, changes);
      if (j === LAST) code.store(task, layout.LAST_CHANGES, changes);
      up = middle;
      middle = down;
    }
    code.store(task, layout.ALL_CHANGES, allChanges!);
  });
  return code;
}
