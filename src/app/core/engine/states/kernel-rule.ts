// Puts a rule into a module's memory, as assembly/states/layout.ts says.
import {
  BY_COUNT,
  BY_LIST,
  BY_RANGE,
  BY_TABLE,
  BY_TREE,
  CELL_FIRST,
  CIRCLE,
  DIAMOND,
  LIST_FROM_NOTHING,
  LIST_ROW_BYTES,
  LIST_ROWS,
  SQUARE,
  TABLE_BYTES,
  WITH_CORNERS,
} from '../../../../../assembly/states/layout';
import { historyOver } from '../../rules/many-states';
import { halfWidthsOf, survivalWithMiddle } from '../../rules/range-rule';
import {
  CENTER,
  countsOf,
  type CountSpan,
  range,
  type RangeRule,
  type Rule,
  ruleFrom,
  type TwoStateRule,
} from '../../rules/rule';
import { hasLiveBackground } from '../../rules/rule-on-surface';
import { compiled } from '../../rules/compiled';
import type { RuleList } from '../../rules/rule-list';
import { Surface } from '../../rules/surface';
import type { ModuleExports } from '../wasm-module';

export interface ProgramExports extends ModuleExports {
  program(): number;
  setProgram(method: number, states: number): void;
}

/** A rule as the kernels run it. With birth on 0, a two-state rule alternates with a second one. */
export type KernelRule = Rule & { readonly second?: TwoStateRule };

/** A span of counts that no neighborhood has, which stands in for an empty list of spans. */
const NEVER: CountSpan = [-1, -1];

const SHAPES: Record<RangeRule['neighborhood'], number> = { moore: SQUARE, 'von-neumann': DIAMOND, circular: CIRCLE };

/** What runs from an even generation, and from an odd one. */
export function kernelRulesFor(rule: Rule, surface: Surface): KernelRule[] {
  if (rule.kind === 'two-state') return againstBackground(rule);
  if (rule.kind !== 'history' || !hasLiveBackground(rule, surface)) return [rule, rule];
  const [holes] = againstBackground(rule.base);
  const marked = historyOver(holes, rule.states);
  return [marked, marked];
}

/**
 * A rule with birth on 0, for the cells that differ from the background: from an even generation, and from an odd one.
 * Empty space stays empty under both.
 */
function againstBackground({ notation, neighborhood, table }: TwoStateRule): (KernelRule & TwoStateRule)[] {
  const step = (before: number, after: number): TwoStateRule =>
    ruleFrom(notation, neighborhood, (cells) => table[cells ^ (511 * before)] !== after);
  const [even, odd] = table[511] ? [step(1, 1), step(1, 1)] : [step(0, 1), step(1, 0)];
  return [
    { ...even, second: odd, key: even.key + odd.key },
    { ...odd, second: even, key: odd.key + even.key },
  ];
}

/** Keeps the latest program in a module. */
export class KernelRuleLoader {
  private key = '';

  constructor(private readonly wasm: ProgramExports) {}

  load(program: KernelRule): void {
    if (program.key === this.key) return;
    const [method, { buffer }] = encoded(program);
    new Uint8Array(this.wasm.memory.buffer).set(new Uint8Array(buffer), this.wasm.program());
    this.wasm.setProgram(method, program.states);
    this.key = program.key;
  }
}

function encoded(program: KernelRule): [method: number, data: Uint8Array | Int32Array] {
  if (program.kind === 'range') return [BY_RANGE, rangeWords(program)];
  if (program.kind === 'generations') return tables([program.base, program.base]);
  if (program.kind === 'two-state') return tables([program, program.second ?? program]);
  const form = compiled(program);
  if ('rows' in form) return [BY_LIST, listBytes(form)];
  const { neighbors, cellFirst, entries } = form;
  return [BY_TREE | (neighbors === 8 ? WITH_CORNERS : 0) | (cellFirst ? CELL_FIRST : 0), entries];
}

function tables(rules: TwoStateRule[]): [number, Uint8Array] {
  const bytes = new Uint8Array(2 * TABLE_BYTES);
  const counts = rules.map((rule) => countsOf(rule));
  const byCount = counts.every((known) => known !== null);
  rules.forEach(({ table }, phase) => {
    const own = bytes.subarray(phase * TABLE_BYTES);
    if (!byCount)
      return table.forEach(
        (next, cells) => (own[cells >> 3] |= Number(next === Number((cells & CENTER) > 0)) << (cells & 7)),
      );
    const { birth, survival } = counts[phase];
    own.set(range(0, 9).map((count) => Number(!birth.includes(count)) + 2 * Number(survival.includes(count - 1))));
  });
  return [byCount ? BY_COUNT : BY_TABLE, bytes];
}

function listBytes({ rowBytes, fromNothing, rows, nextStates }: RuleList): Uint8Array {
  const bytes = new Uint8Array(LIST_ROWS + rows.length + nextStates.length);
  new DataView(bytes.buffer).setUint32(LIST_ROW_BYTES, rowBytes, true);
  bytes[LIST_FROM_NOTHING] = fromNothing;
  bytes.set(rows, LIST_ROWS);
  bytes.set(nextStates, LIST_ROWS + rows.length);
  return bytes;
}

function rangeWords(rule: RangeRule): Int32Array {
  const [birth, survival] = [rule.birth, survivalWithMiddle(rule)].map((spans) => (spans.length > 0 ? spans : [NEVER]));
  const head = [rule.range, SHAPES[rule.neighborhood], birth.length, survival.length];
  return Int32Array.from([...head, ...halfWidthsOf(rule), ...birth.flat(), ...survival.flat()]);
}
