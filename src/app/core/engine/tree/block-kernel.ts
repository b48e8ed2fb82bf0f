import { BLOCK_VECTORS } from '../../../../../assembly/layout';
import { combined, constant, lanesFrom, load } from '../circuit/emitter';
import type { Circuit } from '../circuit/netlist';
import { type Row, RowWriter } from '../circuit/row-writer';

/**
 * HashLife's base case. `run(block, generations)` advances a block of 32×32 cells in place, by at least one generation.
 * Wrong cells creep in from its edges at one a generation, and after eight have not reached its center.
 */
export function blockKernel(circuit: Circuit): RowWriter {
  const code = new RowWriter(circuit, 2);
  const [block, generations] = code.parameters;
  const vectors = Array.from({ length: BLOCK_VECTORS }, (_, j) => code.vector(load(block, j * 16)));
  const turned = (row: Row, lanes: number): Row => row.map((wire) => code.vector(lanesFrom(lanes, wire, wire)));
  code.repeat(code.integer(constant(0)), constant(1), generations, () => {
    const own = vectors.map((cells) =>
      code.row(combined('add32', cells, cells), cells, combined('shiftDown32', cells, constant(1))),
    );
    const rows = [turned(own[BLOCK_VECTORS - 1], 3), ...own, turned(own[0], 1)];
    vectors.forEach((cells, j) => code.set(cells, code.next(rows[j], rows[j + 1], rows[j + 2])));
  });
  vectors.forEach((cells, j) => code.store(block, j * 16, cells));
  return code;
}
