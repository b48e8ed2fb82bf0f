// A table as a list of transitions, in which each cell rules out those that do not allow its state.
import { MAX_RULE_LIST_BYTES } from '../limits';
import { DIRECTIONS } from './explain';
import { range, type TreeRule } from './rule';
import { type States, type Table, tooManyTransitions, type Transition } from './rule-table';

export interface RuleList {
  readonly rowBytes: number;
  /** For each of the 3×3 cells and each state, a row with a bit for each transition that allows it. */
  readonly rows: Uint8Array;
  readonly nextStates: Uint8Array;
  /** The next state of an empty cell among empty ones. */
  readonly fromNothing: number;
}

/** The kernel reads so many transitions at a time. */
const WORD_BITS = 64;

export function listOf(rule: TreeRule, table: Table): RuleList {
  const { states } = rule;
  const transitions = inAllOrientations(rule, table);
  const rowBytes = (Math.ceil(transitions.length / WORD_BITS) * WORD_BITS) / 8;
  const rows = new Uint8Array(DIRECTIONS.length * states * rowBytes);
  const anyState = new Set(range(0, states - 1));
  DIRECTIONS.forEach((direction, place) => {
    const inRing = table.ring.indexOf(direction);
    transitions.forEach(({ cell, neighbors }, index) => {
      const allowed = direction === '' ? cell : (neighbors[inRing] ?? anyState);
      for (const state of allowed) rows[(place * states + state) * rowBytes + (index >> 3)] |= 1 << (index & 7);
    });
  });
  const ofNothing = transitions.find(({ cell, neighbors }) => [cell, ...neighbors].every((allowed) => allowed.has(0)));
  const nextStates = Uint8Array.from(transitions, ({ next }) => next);
  return { rowBytes, rows, nextStates, fromNothing: ofNothing?.next ?? 0 };
}

function inAllOrientations(rule: TreeRule, { transitions, images }: Table): Transition[] {
  const bytesEach = (DIRECTIONS.length * rule.states) / 8 + 1;
  const most = Math.floor(MAX_RULE_LIST_BYTES / bytesEach);
  const spellings = new Map<States, string>();
  const spell = (states: States): string =>
    spellings.get(states) ?? spellings.set(states, [...states].join()).get(states)!;
  const all: Transition[] = [];
  for (const transition of transitions) {
    const orders = images
      ? distinctImages(transition.neighbors, images, spell)
      : permutations(transition.neighbors, spell);
    for (const neighbors of orders) {
      if (all.push({ ...transition, neighbors }) > most) throw tooManyTransitions(rule, most);
    }
  }
  return all;
}

type Spell = (states: States) => string;

function distinctImages(neighbors: readonly States[], images: readonly number[][], spell: Spell): Iterable<States[]> {
  const turned = images.map((image) => image.map((place) => neighbors[place]));
  return new Map(turned.map((order) => [order.map(spell).join(';'), order])).values();
}

/** Each different order once. */
function* permutations(left: readonly States[], spell: Spell): Generator<States[]> {
  if (left.length === 0) return yield [];
  for (const [at, first] of left.entries()) {
    if (left.findIndex((other) => spell(other) === spell(first)) < at) continue;
    for (const rest of permutations(left.toSpliced(at, 1), spell)) yield [first, ...rest];
  }
}
