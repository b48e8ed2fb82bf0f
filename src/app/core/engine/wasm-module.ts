import { MEGABYTE } from '../limits';
import { PastMemoryCap } from '../refusal';
import type { Rule } from '../rules/rule';
import { type ByRule, type Kernel, kernelsOver, type KernelWriter } from './circuit/kernels';

/** What every engine's module exports. */
export interface ModuleExports {
  readonly memory: WebAssembly.Memory;
}

const compiled = /* @__PURE__ */ new Map<BufferSource, WebAssembly.Module>();

const newTable = (): WebAssembly.Table => new WebAssembly.Table({ element: 'anyfunc', initial: 1 });

export function instanceOf<Exports>(binary: BufferSource, table = newTable()): Exports {
  const module = compiled.get(binary) ?? new WebAssembly.Module(binary);
  compiled.set(binary, module);
  return new WebAssembly.Instance(module, { env: { table } }).exports as Exports;
}

/** A running WebAssembly module, and the kernels that rules are compiled to for its memory. */
export class WasmModule<Exports extends ModuleExports> {
  readonly wasm: Exports;
  readonly kernels: ByRule<Kernel>;
  /** Where the module finds the kernel to call. See assembly/kernel.ts. */
  protected readonly table = newTable();
  private ruleInUse?: Rule;

  constructor(binary: BufferSource, writeKernel: KernelWriter) {
    this.wasm = instanceOf(binary, this.table);
    this.kernels = kernelsOver(this.wasm.memory, writeKernel);
  }

  /** All of its memory. A view on it goes empty when the memory grows. */
  get buffer(): ArrayBuffer {
    return this.wasm.memory.buffer;
  }

  get bytes(): number {
    return this.buffer.byteLength;
  }

  useRule(rule: Rule): void {
    if (rule !== this.ruleInUse) this.table.set(0, this.kernels.get(rule));
    this.ruleInUse = rule;
  }
}

export function doesNotFit(what: string, bytes: number): PastMemoryCap {
  return new PastMemoryCap(`${what} does not fit in the memory limit of ${Number((bytes / MEGABYTE).toFixed(2))} MB.`);
}
