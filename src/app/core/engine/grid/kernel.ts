import { type Code, combined, constant, load, minus, plus } from '../circuit/emitter';
import type { Circuit } from '../circuit/netlist';
import { type Row, RowWriter } from '../circuit/row-writer';

/**
 * `run(band, distance, stride, rowBytes, bandBytes)` computes a band of rows, whose halo is filled, and writes each new
 * row `distance` bytes from its old one. It walks down strips one vector wide, with two rows' sums in registers.
 */
export function gridKernel(circuit: Circuit): RowWriter {
  const code = new RowWriter(circuit, 5);
  const [strip, distance, stride, rowBytes, bandBytes] = code.parameters;
  const rowAt = (address: Code): Row => {
    const before = load(minus(address, constant(8)));
    const cells = code.vector(load(address));
    const west = combined('or', combined('add64', cells, cells), combined('shiftDown64', before, constant(63)));
    const after = combined('shiftUp64', load(address, 8), constant(63));
    return code.row(west, cells, combined('or', combined('shiftDown64', cells, constant(1)), after));
  };
  code.repeat(strip, constant(16), code.integer(plus(strip, rowBytes)), () => {
    const up = rowAt(minus(strip, stride));
    const middle = rowAt(strip);
    const at = code.integer(strip);
    code.repeat(at, stride, code.integer(plus(strip, bandBytes)), () => {
      const down = rowAt(code.integer(plus(at, stride)));
      code.store(plus(at, distance), 0, code.next(up, middle, down));
      up.forEach((wire, index) => code.set(wire, middle[index]));
      middle.forEach((wire, index) => code.set(wire, down[index]));
    });
  });
  return code;
}
