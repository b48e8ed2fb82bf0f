import { TRANSFER_LEVEL } from '../../../../../assembly/states/layout';
import { EMPTY, levelFor } from '../../pattern/forest';
import { Refusal } from '../../refusal';
import type { Rule } from '../../rules/rule';
import { fillsThePlane } from '../../rules/rule-on-surface';
import { fillsEmptiness } from '../../rules/compiled';
import { isGrid, rectOfGrid, type Surface } from '../../rules/surface';
import type { World } from '../../world';
import { LeapStepper } from '../tree/leap-stepper';
import type { Steppers } from '../tree/stepper';
import { TreeUniverse } from '../tree/tree-universe';
import type { EngineOptions, Universe, UniverseFactory } from '../universe';
import { type KernelRule, kernelRulesFor } from './kernel-rule';
import { type SharedSheets, SheetStepper } from './sheet-stepper';
import { Sheets } from './sheets';
import { StateCodec } from './state-codec';
import { MAGNIFIED, StateHeap } from './state-heap';
import { TILE_SHARE } from './tile-runner';

/** With the room that it keeps for a rule, the heap then stays within WebAssembly's 4 GB. */
const MOST_BYTES = 2 ** 32;

/** Rules of many states, wide neighborhoods, and birth on 0 on the plane. All its universes share one heap. */
export class StateEngine implements UniverseFactory {
  private readonly heap: StateHeap;
  private readonly shared: SharedSheets;

  constructor(private readonly options: EngineOptions) {
    this.heap = new StateHeap(Math.min(options.capBytes, MOST_BYTES), 1 - TILE_SHARE);
    this.shared = { sheets: new Sheets(this.heap, options.capBytes) };
  }

  get bytes(): number {
    return this.heap.bytes + this.shared.sheets.buffer.byteLength;
  }

  create({ rule, surface, generation, pattern }: World): Universe {
    const { heap } = this;
    if (rule.kind === 'tree' && fillsEmptiness(rule) && !isGrid(surface)) throw new Refusal(fillsThePlane(rule));
    const { x, y, width, height } = isGrid(surface) ? rectOfGrid(surface) : { ...pattern, width: 0n, height: 0n };
    const empty = { root: EMPTY, level: Math.max(TRANSFER_LEVEL, levelFor(width), levelFor(height)), x, y };
    const cells = new StateCodec(heap, rule, surface);
    const tree = heap.withRoom(() => cells.pasted(empty, pattern));
    const programs = kernelRulesFor(rule, surface);
    const newSteppers = (): Steppers => this.steppersFor(rule, surface, programs);
    return new TreeUniverse({ rule, surface, cells, newSteppers, newPacer: this.options.newPacer }, generation, tree);
  }

  /** HashLife needs a plane and a neighborhood of range 1. A rule tree is too slow on sheets to be worth a trial. */
  private steppersFor(rule: Rule, surface: Surface, programs: readonly KernelRule[]): Steppers {
    const programAt = (generation: bigint): KernelRule => programs[Number(generation & 1n)];
    const tiles = new SheetStepper(this.shared, surface, programAt);
    if (isGrid(surface) || rule.kind === 'range') return { tiles };
    const tree = new LeapStepper({
      heap: this.heap,
      ruleAt: programAt,
      smallestLevel: TRANSFER_LEVEL,
      levelsPerCell: MAGNIFIED,
    });
    return rule.kind === 'tree' || rule.kind === 'history' ? { tree } : { tree, tiles };
  }
}
