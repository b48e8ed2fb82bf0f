// Writes a WebAssembly module of one function, `run`, which takes integers and works on its caller's memory.

/** Instructions that leave one value on the stack, or none. They are flattened once, at the end. */
export type Code = readonly (number | Code)[];

const INTEGER = 0x7f;
const VECTOR = 0x7b;
const SIMD = 0xfd;
const LOCAL_GET = 0x20;
const LOCAL_SET = 0x21;
const END = 0x0b;

const VECTOR_OPCODES = {
  and: 0x4e,
  andNot: 0x4f,
  or: 0x50,
  xor: 0x51,
  shiftUp32: 0xab,
  shiftDown32: 0xad,
  add32: 0xae,
  shiftUp64: 0xcb,
  shiftDown64: 0xcd,
  add64: 0xce,
};

/** LEB128 for a number that is not negative. A signed one keeps its highest bit for the sign. */
function encoded(value: number, limit = 0x80): Code {
  return value < limit ? [value] : [(value & 0x7f) | 0x80, encoded(value >>> 7, limit)];
}

export const constant = (value: number): Code => [0x41, encoded(value, 0x40)];
export const plus = (a: Code, b: Code): Code => [a, b, 0x6a];
export const minus = (a: Code, b: Code): Code => [a, b, 0x6b];
const isBelow = (a: Code, b: Code): Code => [a, b, 0x49];
export const loadInteger = (address: Code, offset = 0): Code => [address, 0x28, 0, encoded(offset)];
export const load = (address: Code, offset = 0): Code => [address, SIMD, 0x00, 0, encoded(offset)];
export const inverse = (value: Code): Code => [value, SIMD, 0x4d];

export function combined(operation: keyof typeof VECTOR_OPCODES, a: Code, b: Code): Code {
  return [a, b, SIMD, encoded(VECTOR_OPCODES[operation])];
}

/** Four lanes of 32 bits in a row, out of the eight of both vectors. */
export function lanesFrom(first: number, a: Code, b: Code): Code {
  return [a, b, SIMD, 0x0d, Array.from({ length: 16 }, (_, byte) => first * 4 + byte)];
}

/** The statements of the function. A variable is the code that reads it. */
export class Emitter {
  readonly parameters: Code[];
  private readonly types: number[] = [];
  private readonly statements: Code[] = [];

  constructor(parameterCount: number) {
    this.parameters = Array.from({ length: parameterCount }, (_, index) => [LOCAL_GET, index]);
  }

  integer(value: Code): Code {
    return this.variable(INTEGER, value);
  }

  vector(value: Code): Code {
    return this.variable(VECTOR, value);
  }

  set(variable: Code, value: Code): void {
    this.statements.push(value, [LOCAL_SET, variable[1]]);
  }

  store(address: Code, offset: number, value: Code): void {
    this.statements.push([address, value, SIMD, 0x0b, 0, encoded(offset)]);
  }

  /** Runs the body, adds `step` to the variable, and goes round again while that is below `end`. */
  repeat(variable: Code, step: Code, end: Code, body: () => void): void {
    this.statements.push([0x03, 0x40]);
    body();
    this.set(variable, plus(variable, step));
    this.statements.push([isBelow(variable, end), 0x0d, 0, END]);
  }

  /** It imports `host.memory`. */
  module(): WebAssembly.Module {
    const name = (text: string): Code => sized([...text].map((letter) => letter.charCodeAt(0)));
    const locals = [encoded(this.types.length), this.types.map((type) => [1, type])];
    const sections: [id: number, entry: Code][] = [
      [1, [0x60, sized(this.parameters.map(() => INTEGER)), 0]],
      [2, [name('host'), name('memory'), 2, 0, 0]],
      [3, [0]],
      [7, [name('run'), 0, 0]],
      [10, sized([locals, this.statements, END])],
    ];
    const code = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, sections.map(([id, entry]) => [id, sized([1, entry])])];
    return new WebAssembly.Module(new Uint8Array(flattened(code)));
  }

  private variable(type: number, value: Code): Code {
    const variable = [LOCAL_GET, encoded(this.parameters.length + this.types.push(type) - 1)];
    this.set(variable, value);
    return variable;
  }
}

function sized(code: Code): Code {
  const bytes = flattened(code);
  return [encoded(bytes.length), bytes];
}

function flattened(code: Code): number[] {
  return (code as unknown[]).flat(Infinity) as number[];
}
