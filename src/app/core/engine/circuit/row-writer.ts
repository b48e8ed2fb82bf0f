import { type Code, combined, Emitter, inverse } from './emitter';
import { type Apply, type Circuit, outputOf, rowWires } from './netlist';

/** The variables that hold a row's wires. The compiler drops those that the circuit does not read. */
export type Row = readonly Code[];

/** Writes a kernel: a loop around a rule's circuit, which computes 128 cells at once. */
export class RowWriter extends Emitter {
  private readonly apply: Apply<Code> = (operation, left, right) => this.vector(combined(operation, left, right));

  constructor(
    private readonly circuit: Circuit,
    parameterCount: number,
  ) {
    super(parameterCount);
  }

  /** A row, from its cells as they are and with each replaced by its neighbor on either side. */
  row(west: Code, center: Code, east: Code): Row {
    return rowWires(this.apply, this.vector(west), this.vector(center), this.vector(east));
  }

  /** The cells of the middle row a generation on. */
  next(up: Row, middle: Row, down: Row): Code {
    const output = outputOf(this.circuit, this.apply, [...up, ...middle, ...down]);
    return this.vector(this.circuit.inverted ? inverse(output) : output);
  }
}
