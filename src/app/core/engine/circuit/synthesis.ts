// Finds a small circuit for a rule. Every function is wanted only on some neighborhoods (`on` and `off`), and the
// others are free choices, so a gate that was made for one purpose often serves another.
import { seededRandom } from '../../random';
import type { TwoStateRule } from '../../rules/rule';
import {
  ALWAYS,
  type Apply,
  type Circuit,
  Netlist,
  not,
  OPERATIONS,
  outputOf,
  ROW_WIRES,
  rowWires,
  type Signal,
  type Truth,
} from './netlist';

/** The size of Conway's circuit. The more a circuit exceeds it, the more attempts are worth making. */
const FEW_GATES = 14;
const ATTEMPTS_PER_GATE = 8;
/** Signals looked at in all attempts together. It bounds the time without a clock, so a rule has one circuit. */
const MOST_WORK = 20_000;

const onTruths: Apply<Truth> = (operation, left, right) => OPERATIONS[operation](left, right);

/** The neighborhoods whose index has this bit. */
function cellTruth(bit: number): Truth {
  const run = 1n << BigInt(bit);
  return (ALWAYS / ((1n << run) + 1n)) << run;
}

const INPUTS: readonly Truth[] = /* @__PURE__ */ [8, 5, 2].flatMap((west) =>
  rowWires(onTruths, cellTruth(west), cellTruth(west - 1), cellTruth(west - 2)),
);

const FIELDS = /* @__PURE__ */ [0, 1, 2, 3].map((bit) => [1n << BigInt(bit), cellTruth(bit) ^ ALWAYS]);

/** The smallest circuit that several attempts find, checked on all 512 neighborhoods. */
export function synthesize(rule: TwoStateRule): Circuit {
  const lives = BigInt(`0b${rule.table.toReversed().join('')}`);
  const random = seededRandom(1);
  const first = new Attempt(() => 0);
  let best = first.circuitFor(lives);
  let work = first.work;
  for (let tried = 0; tried < (best.gates.length - FEW_GATES) * ATTEMPTS_PER_GATE && work < MOST_WORK; tried++) {
    const attempt = new Attempt((choices) => random() % choices);
    const circuit = attempt.circuitFor(lives);
    if (circuit.gates.length < best.gates.length) best = circuit;
    work += attempt.work;
  }
  if ((outputOf(best, onTruths, INPUTS) ^ (best.inverted ? ALWAYS : 0n)) !== lives) {
    throw new Error(`The circuit for ${rule.notation} is wrong.`);
  }
  return best;
}

/** One way to build a rule, which depends on the order of its variables and a few other choices. */
class Attempt {
  work = 0;
  private readonly net = new Netlist(INPUTS);
  private readonly variables: Signal[];

  /** `choose` picks a number below the one given. */
  constructor(private readonly choose: (choices: number) => number) {
    const [up, middle, down] = [0, 1, 2].map((row) => this.net.signals.slice(row * ROW_WIRES, (row + 1) * ROW_WIRES));
    const { bits, last } = this.countBits(up, middle, down);
    const neighbors = [up[1], down[1], middle[0], middle[2], up[0], down[2], up[2], down[0]];
    const counts = [...this.shuffled([middle[1], ...bits]), last];
    const cells = this.shuffled(neighbors);
    // A rule that depends little on the number of neighbors has a smaller circuit without the adders.
    this.variables = choose(4) === 3 ? [middle[1], ...cells] : [...counts, ...cells];
  }

  circuitFor(lives: Truth): Circuit {
    return this.net.circuitFor(this.build(lives, lives ^ ALWAYS));
  }

  /** Adds up the neighbors into the bits of their count. Gates that the rule does not use are dropped in the end. */
  private countBits(up: Signal[], middle: Signal[], down: Signal[]): { bits: Signal[]; last: Signal } {
    const { net } = this;
    const [upLow, a] = up.slice(5);
    const [downLow, b] = down.slice(5);
    const [besideLow, c] = middle.slice(3);
    const lows = net.xor(upLow, downLow);
    const ones = net.xor(lows, besideLow);
    const d = net.or(net.and(upLow, downLow), net.and(lows, besideLow));
    // The count is now ones + 2 × (a + b + c + d).
    const pair = net.xor(a, b);
    const triple = net.xor(net.xor(a, b), c);
    const twos = net.xor(triple, d);
    if (this.choose(2) === 0) {
      // With `twos`, this tells a sum of one from a sum of three, which is all that rules like Conway's need.
      const lopsided = net.xor(net.or(a, b), net.or(c, d));
      return { bits: [ones, twos, lopsided], last: net.and(a, b) };
    }
    const fours = net.xor(net.or(pair, net.xor(a, c)), net.and(triple, not(d)));
    return { bits: [ones, twos, fours], last: net.and(a, not(net.or(twos, fours))) };
  }

  private shuffled(signals: Signal[]): Signal[] {
    return signals.map((_, taken, all) => {
      const index = taken + this.choose(all.length - taken);
      [all[taken], all[index]] = [all[index], all[taken]];
      return all[taken];
    });
  }

  /** A signal that is set for all of `on` and none of `off`. */
  private build(on: Truth, off: Truth): Signal {
    const { net } = this;
    if (on === 0n) return net.xor(net.signals[0], net.signals[0]);
    if (off === 0n) return not(this.build(off, on));
    this.work += net.signals.length;
    const overOn = this.covers(on, off);
    const overOff = this.covers(off, on);
    const known = overOn.find(({ left }) => left === 0n)?.signal ?? this.byOneGate(on, off, overOn, overOff);
    if (known) return known;
    const best = bestCover(overOn, off);
    const opposite = bestCover(overOff, on);
    if (Math.max(best.share, opposite.share) < 0.3 + 0.1 * this.choose(4)) return this.bySplitting(on, off);
    return best.share >= opposite.share
      ? net.and(best.signal, this.build(on, best.left))
      : not(net.and(opposite.signal, this.build(off, opposite.left)));
  }

  /** The signals that are set for all of `on`. */
  private covers(on: Truth, off: Truth): Cover[] {
    const covers: Cover[] = [];
    for (const signal of this.net.signals) {
      const common = signal.truth & on;
      if (common !== on && common !== 0n) continue;
      const cover = common === on ? signal : not(signal);
      const left = cover.truth & off;
      if (left !== off) covers.push({ signal: cover, left });
    }
    return covers;
  }

  private byOneGate(on: Truth, off: Truth, overOn: Cover[], overOff: Cover[]): Signal | undefined {
    const { net } = this;
    for (const covers of [overOn, overOff]) {
      for (const [index, { signal, left }] of covers.entries()) {
        const other = covers.find((cover, before) => before < index && (cover.left & left) === 0n)?.signal;
        if (other) return covers === overOn ? net.and(signal, other) : not(net.and(signal, other));
      }
    }
    const cared = on | off;
    const seen = new Map<Truth, Signal>();
    for (const signal of net.signals) {
      const truth = signal.truth & cared;
      const same = seen.get(truth ^ on);
      const opposite = seen.get(truth ^ off);
      if (same ?? opposite) return net.xor(signal, same ?? not(opposite!));
      if (!seen.has(truth)) seen.set(truth, signal);
    }
    return undefined;
  }

  /** Builds the function where the next variable is clear, and then corrects it where that is set: two gates. */
  private bySplitting(on: Truth, off: Truth): Signal {
    const { net } = this;
    const cared = on | off;
    const variable = this.variables.find(({ truth }) => (truth & cared) !== 0n && (truth & cared) !== cared)!;
    const side = this.choose(2) ? not(variable) : variable;
    const there = cared & side.truth;
    const elsewhere = cared & ~side.truth;
    if ((on & elsewhere) === 0n) return net.and(side, this.build(on, off & there));
    if ((off & elsewhere) === 0n) return not(net.and(side, this.build(off, on & there)));
    const rest = this.build(on & elsewhere, off & elsewhere);
    const wrong = (rest.truth ^ on) & there;
    if (wrong === 0n) return rest;
    if (wrong === there) return net.xor(rest, side);
    // Where the errors are all of one kind, the cells that are right already leave the correction free.
    if ((wrong & off) === 0n) return net.or(rest, net.and(side, this.build(wrong, off & there)));
    if ((wrong & on) === 0n) return net.and(rest, not(net.and(side, this.build(wrong, on & there))));
    if (this.choose(2)) return net.xor(rest, net.and(side, this.build(wrong, there ^ wrong)));
    // Three gates, but the correction would be no simpler than the function, and may be far less so.
    return net.xor(rest, net.and(side, net.xor(rest, this.build(on & there, off & there))));
  }
}

/** A signal that is set wherever a function must be, and the neighborhoods where it is set and should not be. */
interface Cover {
  readonly signal: Signal;
  readonly left: Truth;
}

/** The cover that settles the largest share of `off`. */
function bestCover(covers: readonly Cover[], off: Truth): Cover & { share: number } {
  const total = sizeOf(off);
  let best = { ...covers[0], share: 0 };
  for (const cover of covers) {
    const share = 1 - sizeOf(cover.left) / total;
    if (share > best.share) best = { ...cover, share };
  }
  return best;
}

/** Adds up ever wider fields of bits, and then the fields of 16 as digits. */
function sizeOf(truth: Truth): number {
  for (const [width, mask] of FIELDS) truth = (truth & mask) + ((truth >> width) & mask);
  return Number(truth % 0xffffn);
}
