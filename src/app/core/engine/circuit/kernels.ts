import type { Rule, TwoStateRule } from '../../rules/rule';
import type { Circuit } from './netlist';
import type { RowWriter } from './row-writer';
import { synthesize } from './synthesis';

/** Writes one engine's inner loop around a circuit. */
export type KernelWriter = (circuit: Circuit) => RowWriter;

export type Kernel = (...parameters: number[]) => void;

/** More than a page of previews shows at once. */
const RULES_KEPT = 64;

/** What has been made for the latest rules. */
export class ByRule<T> {
  private readonly made = new Map<string, T>();

  constructor(private readonly make: (rule: Rule) => T) {}

  get(rule: Rule): T {
    const known = this.made.get(rule.key);
    if (known) return known;
    if (this.made.size === RULES_KEPT) this.made.delete(this.made.keys().next().value!);
    const value = this.make(rule);
    this.made.set(rule.key, value);
    return value;
  }
}

const circuits = /* @__PURE__ */ new ByRule((rule) => synthesize(rule as TwoStateRule));
/** Engines share compiled code, which the browser has optimized by the time that a second one needs it. */
const compiled = /* @__PURE__ */ new Map<KernelWriter, ByRule<WebAssembly.Module>>();

/** For any rule, the writer's loop over this memory. */
export function kernelsOver(memory: WebAssembly.Memory, write: KernelWriter): ByRule<Kernel> {
  const modules = compiled.get(write) ?? new ByRule((rule) => write(circuits.get(rule)).module());
  compiled.set(write, modules);
  return new ByRule(
    (rule) => new WebAssembly.Instance(modules.get(rule), { host: { memory } }).exports['run'] as Kernel,
  );
}
