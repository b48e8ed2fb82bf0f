// The lines of a @TABLE, as a decision tree.
import { listed } from '../numbers';
import { type Diagram, NO_MATCH } from './diagram';
import { range, type TreeRule } from './rule';
import type { Line, Transitions } from './rule-file';

/** The states that a cell may have. */
type States = ReadonlySet<number>;

/** The neighbors in a line, clockwise, and the symmetries that have a name. */
const LAYOUTS: Record<TreeRule['neighborhood'], { ring: string[]; symmetries: string[] }> = {
  'von-neumann': { ring: ['N', 'E', 'S', 'W'], symmetries: ['rotate4', 'rotate4reflect', 'reflect_horizontal'] },
  moore: {
    ring: ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'],
    symmetries: ['rotate4', 'rotate8', 'rotate4reflect', 'rotate8reflect', 'reflect_horizontal'],
  },
  hexagonal: {
    ring: ['N', 'E', 'SE', 'S', 'W', 'NW'],
    symmetries: ['rotate2', 'rotate3', 'rotate6', 'rotate6reflect'],
  },
  'one-dimensional': { ring: ['W', 'E'], symmetries: ['reflect'] },
};

/** The root of a table's tree, which asks about the neighbors in the given order, and then about the cell. */
export function tableRoot(diagram: Diagram, rule: TreeRule, table: Transitions, order: readonly string[]): number {
  const { ring, symmetries } = LAYOUTS[rule.neighborhood];
  const symmetry = table.setting('symmetries');
  const known = ['none', ...symmetries, 'permute'];
  if (!known.includes(symmetry.text)) {
    throw symmetry.refusal(`The symmetry ${symmetry.text} is not one of this neighborhood's: ${listed(known, 'or')}.`);
  }
  const places = order.map((direction) => ring.indexOf(direction));
  const images = symmetry.text === 'permute' ? null : imagesOf(symmetry.text, ring.length);
  const matcher = new Matcher(diagram, places, images);
  const reader = new TableReader(rule.states, ring.length + 2);
  const matches = table.lines.flatMap((line) => Array.from(reader.read(line), (found) => matcher.nodeOf(found)));
  const unchanged = order.reduce(
    (below, _, depth) => diagram.node(depth + 2, () => below),
    diagram.node(1, (state) => state + 1),
  );
  return diagram.firstMatch([...matches, unchanged]);
}

/** Each symmetry as the place in a line that every neighbor is compared with. */
function imagesOf(symmetry: string, size: number): number[][] {
  const turns = Number(/\d/.exec(symmetry)?.[0] ?? 1);
  const turned = range(0, turns - 1).map((turn) => range(0, size - 1).map((at) => (at + (turn * size) / turns) % size));
  const mirrored = turned.map((image) => image.map((at) => (size === 2 ? 1 - at : (size - at) % size)));
  return symmetry.includes('reflect') ? [...turned, ...mirrored] : turned;
}

interface Transition {
  readonly cell: States;
  readonly neighbors: readonly States[];
  readonly next: number;
}

class TableReader {
  private readonly variables = new Map<string, States>();
  private readonly single: States[];

  constructor(
    private readonly states: number,
    private readonly fields: number,
  ) {
    this.single = range(0, states - 1).map((state) => new Set([state]));
  }

  /** A transition for each way to fill in the variables that the line has more than once, in Golly's order. */
  *read(line: Line): Generator<Transition> {
    if (/^var\s/i.test(line.text)) return this.define(line);
    const words = /^\d+$/.test(line.text) && this.states <= 10 ? [...line.text] : wordsOf(line.text);
    if (words.length !== this.fields) {
      throw line.refusal(`A transition needs ${this.fields} states or variables, and this has ${words.length}.`);
    }
    const sets = words.map((word) => this.statesOf(word, line));
    const bound = [...new Set(words.filter((word, at) => this.variables.has(word) && words.indexOf(word) < at))].sort();
    const output = words.at(-1)!;
    if (sets.at(-1)!.size > 1 && !bound.includes(output)) {
      throw line.refusal(`The next state is ${output}, a variable that none of the cells has.`);
    }
    for (const [cell, ...neighbors] of this.filledIn(words, sets, bound)) {
      const [next] = neighbors.pop()!;
      yield { cell, neighbors, next };
    }
  }

  private *filledIn(words: readonly string[], sets: States[], bound: readonly string[]): Generator<States[]> {
    const name = bound.at(-1);
    if (name === undefined) return yield sets;
    for (const state of this.variables.get(name)!) {
      const narrowed = sets.map((set, at) => (words[at] === name ? this.single[state] : set));
      yield* this.filledIn(words, narrowed, bound.slice(0, -1));
    }
  }

  private define(line: Line): void {
    const [, name, ...members] = wordsOf(line.text);
    if (members.length === 0) throw line.refusal('A variable reads like var a={0,1,2}.');
    this.variables.set(name, new Set(members.flatMap((word) => [...this.statesOf(word, line)])));
  }

  private statesOf(word: string, line: Line): States {
    const states = this.variables.get(word) ?? (/^\d+$/.test(word) ? this.single[Number(word)] : null);
    if (states) return states;
    if (states === null) throw line.refusal(`The variable ${word} has not been defined.`);
    throw line.refusal(`There is no state ${word}: they run from 0 to ${this.states - 1}.`);
  }
}

function wordsOf(text: string): string[] {
  return text.match(/[^\s,={}]+/g) ?? [];
}

/** Makes the tree that matches one transition in all of its orientations. */
class Matcher {
  /** `places` has, for each neighbor that the tree asks about, its place in a line, or -1. No images is any order. */
  constructor(
    private readonly diagram: Diagram,
    private readonly places: readonly number[],
    private readonly images: readonly number[][] | null,
  ) {}

  nodeOf({ cell, neighbors, next }: Transition): number {
    const { diagram, places, images } = this;
    const last = diagram.node(1, (state) => (cell.has(state) ? next + 1 : NO_MATCH));
    if (!images) return this.inAnyOrder(neighbors, last);
    const inOrder = (image: number[]): number =>
      places.reduceRight((below, place, asked) => this.asking(asked, neighbors[image[place]], below), last);
    return diagram.firstMatch(images.map(inOrder));
  }

  /** There are far fewer sets of places left to match than orders to match them in. */
  private inAnyOrder(neighbors: readonly States[], last: number): number {
    const { diagram, places } = this;
    const spellings = neighbors.map((states) => [...states].join());
    const known = new Map<number, number>();
    const from = (asked: number, left: number): number => {
      if (asked === places.length) return last;
      if (places[asked] < 0) return this.asking(asked, undefined, from(asked + 1, left));
      if (known.has(left)) return known.get(left)!;
      const choices = neighbors.flatMap((states, at) => {
        const first = spellings.findIndex((spelling, other) => (left >> other) & 1 && spelling === spellings[at]);
        return first === at ? this.asking(asked, states, from(asked + 1, left ^ (1 << at))) : [];
      });
      return known.set(left, diagram.firstMatch(choices)).get(left)!;
    };
    return from(0, (1 << neighbors.length) - 1);
  }

  /** The node that goes on below if a neighbor has one of the states, or without any, whatever it has. */
  private asking(asked: number, states: States | undefined, below: number): number {
    const depth = this.places.length + 1 - asked;
    return this.diagram.node(depth, (state) => (states?.has(state) === false ? NO_MATCH : below));
  }
}
