// Reads the lines of a @TABLE. It accepts the slips that Golly does, since rules are posted as they ran there.
import { MAX_RULE_TRANSITIONS } from '../limits';
import { grouped, listed } from '../numbers';
import { range, type TreeRule } from './rule';
import { BadRuleFile, type Line, type Transitions } from './rule-file';

/** The states that a cell may have. */
export type States = ReadonlySet<number>;

export interface Transition {
  readonly cell: States;
  readonly neighbors: readonly States[];
  readonly next: number;
}

export interface Table {
  /** The direction of each of a transition's neighbors. */
  readonly ring: readonly string[];
  /** Each symmetry as the place in a line that every neighbor is compared with. Null is any order. */
  readonly images: readonly number[][] | null;
  /** The first that matches counts. */
  readonly transitions: readonly Transition[];
}

/** A state or a variable, or a set that is written out in its place, as LifeViewer allows. */
const FIELD = /\{[^{}]*\}|[^\s,]+/g;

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

export function tableOf(rule: TreeRule, section: Transitions): Table {
  const { ring, symmetries } = LAYOUTS[rule.neighborhood];
  const setting = section.setting('symmetries');
  const symmetry = setting.text.toLowerCase();
  const known = ['none', ...symmetries, 'permute'];
  if (!known.includes(symmetry)) {
    throw setting.refusal(`The symmetry ${setting.text} is not one of this neighborhood's: ${listed(known, 'or')}.`);
  }
  const reader = new TableReader(rule.states, ring.length + 2);
  const transitions: Transition[] = [];
  for (const line of section.lines) {
    for (const transition of reader.read(line)) {
      if (transitions.push(transition) > MAX_RULE_TRANSITIONS) throw tooManyTransitions(rule, MAX_RULE_TRANSITIONS);
    }
  }
  return { ring, images: symmetry === 'permute' ? null : imagesOf(symmetry, ring.length), transitions };
}

export function tooManyTransitions({ notation }: TreeRule, most: number): BadRuleFile {
  return new BadRuleFile(
    `${notation}.rule is too large: the limit is ${grouped(most)} transitions, once they are all written out.`,
  );
}

function imagesOf(symmetry: string, size: number): number[][] {
  const turns = Number(/\d/.exec(symmetry)?.[0] ?? 1);
  const turned = range(0, turns - 1).map((turn) => range(0, size - 1).map((at) => (at + (turn * size) / turns) % size));
  const mirrored = turned.map((image) => image.map((at) => (size === 2 ? 1 - at : (size - at) % size)));
  return symmetry.includes('reflect') ? [...turned, ...mirrored] : turned;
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
    const words = this.fieldsOf(line);
    if (words.length < this.fields) {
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

  /** Golly reads as many as it needs, and ignores the rest of the line. */
  private fieldsOf({ text }: Line): string[] {
    const hasDigitsForFields = this.states <= 10 && /^\d{4}/.test(text) && !text.includes(',');
    return (hasDigitsForFields ? /^\d+/.exec(text)![0].split('') : (text.match(FIELD) ?? [])).slice(0, this.fields);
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
    this.variables.set(name, this.unionOf(members, line));
  }

  private unionOf(members: readonly string[], line: Line): States {
    return new Set(members.flatMap((word) => [...this.statesOf(word, line)]));
  }

  /** As in Golly, whatever follows a number is ignored, as the bracket in `{0,1,2]` is. */
  private statesOf(word: string, line: Line): States {
    if (/^\{.+\}$/.test(word)) return this.unionOf(wordsOf(word), line);
    const states = this.variables.get(word) ?? (/^\+?\d/.test(word) ? this.single[parseInt(word, 10)] : null);
    if (states) return states;
    if (states === null) throw line.refusal(`The variable ${word} has not been defined.`);
    throw line.refusal(`There is no state ${word}: they run from 0 to ${this.states - 1}.`);
  }
}

function wordsOf(text: string): string[] {
  return text.match(/[^\s,={}]+/g) ?? [];
}
