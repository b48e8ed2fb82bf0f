import { MEGABYTE } from '../limits';
import { OutOfMemory } from '../refusal';
import type { Rule } from '../rules/rule';

/** What both engines' modules export. */
export interface RuleExports {
  readonly memory: WebAssembly.Memory;
  ruleTable(): number;
  loadRule(): void;
}

const compiled = /* @__PURE__ */ new Map<BufferSource, WebAssembly.Module>();

/** A running WebAssembly module, which holds one rule at a time. */
export class WasmModule<Exports extends RuleExports> {
  readonly wasm: Exports;
  private loadedKey?: string;

  constructor(binary: BufferSource) {
    const module = compiled.get(binary) ?? new WebAssembly.Module(binary);
    compiled.set(binary, module);
    this.wasm = new WebAssembly.Instance(module).exports as unknown as Exports;
  }

  /** All of its memory. A view on it goes empty when the memory grows. */
  get buffer(): ArrayBuffer {
    return this.wasm.memory.buffer;
  }

  useRule(rule: Rule): void {
    if (rule.key === this.loadedKey) return;
    new Uint8Array(this.buffer).set(rule.table, this.wasm.ruleTable());
    this.wasm.loadRule();
    this.loadedKey = rule.key;
  }
}

export function doesNotFit(what: string, bytes: number): OutOfMemory {
  return new OutOfMemory(`${what} does not fit in the memory limit of ${Number((bytes / MEGABYTE).toFixed(2))} MB.`);
}
