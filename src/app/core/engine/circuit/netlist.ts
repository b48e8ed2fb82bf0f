/** `andNot` is its left operand without its right. Each operation is one instruction on any processor. */
export type Operation = 'and' | 'andNot' | 'or' | 'xor';

/** Operands are numbers of wires: the inputs, and then the gates in order. */
export interface Gate {
  readonly operation: Operation;
  readonly left: number;
  readonly right: number;
}

/** A rule as bitwise operations. Its inputs are the `ROW_WIRES` of the upper, the middle and the lower row. */
export interface Circuit {
  readonly gates: readonly Gate[];
  readonly output: number;
  /** Whether the output is the opposite of the next state, as it is under birth on 0. */
  readonly inverted: boolean;
}

/** A set of the 512 neighborhoods, a bit for each. */
export type Truth = bigint;

export const ALWAYS: Truth = (1n << 512n) - 1n;

/** A wire or its opposite, with the neighborhoods in which that is set. */
export interface Signal {
  readonly wire: number;
  readonly inverted: boolean;
  readonly truth: Truth;
}

export const OPERATIONS: Record<Operation, (left: Truth, right: Truth) => Truth> = {
  and: (left, right) => left & right,
  andNot: (left, right) => left & ~right,
  or: (left, right) => left | right,
  xor: (left, right) => left ^ right,
};

export function not({ wire, inverted, truth }: Signal): Signal {
  return { wire, inverted: !inverted, truth: truth ^ ALWAYS };
}

/**
 * A circuit under construction. Inverting a signal needs no gate, since the next gate's operation can be chosen to
 * absorb it.
 */
export class Netlist {
  /** One for each wire. */
  readonly signals: Signal[];
  private readonly gates: Gate[] = [];

  constructor(private readonly inputs: readonly Truth[]) {
    this.signals = inputs.map((truth, wire) => ({ wire, inverted: false, truth }));
  }

  and(a: Signal, b: Signal): Signal {
    if (a.inverted) return b.inverted ? not(this.gate('or', a, b)) : this.gate('andNot', b, a);
    return this.gate(b.inverted ? 'andNot' : 'and', a, b);
  }

  or(a: Signal, b: Signal): Signal {
    return not(this.and(not(a), not(b)));
  }

  xor(a: Signal, b: Signal): Signal {
    const signal = this.gate('xor', a, b);
    return a.inverted === b.inverted ? signal : not(signal);
  }

  /** The gates that the output depends on. */
  circuitFor({ wire, inverted }: Signal): Circuit {
    const gates: Gate[] = [];
    const numbers = this.inputs.map((_, input) => input);
    const keep = (old: number): number => {
      if (numbers[old] !== undefined) return numbers[old];
      const { operation, left, right } = this.gates[old - this.inputs.length];
      const gate = { operation, left: keep(left), right: keep(right) };
      return (numbers[old] = this.inputs.length + gates.push(gate) - 1);
    };
    return { output: keep(wire), gates, inverted };
  }

  private gate(operation: Operation, { wire: left }: Signal, { wire: right }: Signal): Signal {
    const { signals } = this;
    const truth = OPERATIONS[operation](signals[left].truth, signals[right].truth);
    const known = signals.find((signal) => signal.truth === truth);
    if (known) return known;
    this.gates.push({ operation, left, right });
    signals.push({ wire: signals.length, inverted: false, truth });
    return signals[signals.length - 1];
  }
}

/** Applies one operation to values of any kind: truth tables, or the code that computes vectors. */
export type Apply<Value> = (operation: Operation, left: Value, right: Value) => Value;

export const ROW_WIRES = 7;

/**
 * What a circuit knows of a row: its three cells, the two bits of west + east, and the two bits of the sum of all
 * three. A row is the neighbor of two others, so a kernel adds it up once for all three.
 */
export function rowWires<Value>(apply: Apply<Value>, west: Value, center: Value, east: Value): Value[] {
  const besideLow = apply('xor', west, east);
  const besideHigh = apply('and', west, east);
  const low = apply('xor', besideLow, center);
  const high = apply('or', besideHigh, apply('and', besideLow, center));
  return [west, center, east, besideLow, besideHigh, low, high];
}

/** The value of the circuit's output wire, before any inversion. */
export function outputOf<Value>({ gates, output }: Circuit, apply: Apply<Value>, inputs: readonly Value[]): Value {
  const wires = [...inputs];
  for (const { operation, left, right } of gates) wires.push(apply(operation, wires[left], wires[right]));
  return wires[output];
}
