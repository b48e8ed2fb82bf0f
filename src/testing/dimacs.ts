// A formula as plain clauses, for other solvers.
import { ALIVE, DEAD, type Formula, isOff, isOn, TRANSITION_SIZE } from '../app/core/solving/formula';

/** For each of a transition's places: 0, 1, or this if it does not matter. */
const ANY = 2;
const PLACES = Array.from({ length: TRANSITION_SIZE }, (_, place) => place);
const WEIGHTS = PLACES.map((place) => 3 ** place);

const digitsOf = (state: number) => WEIGHTS.map((weight) => Math.floor(state / weight) % 3);

/** The least sets of values that a rule forbids. Each is a prime implicate of the rule, negated. */
function forbiddenBy(table: Uint8Array): number[][] {
  const isForbidden = new Uint8Array(3 ** TRANSITION_SIZE);
  isForbidden.forEach((_, state) => {
    const digits = digitsOf(state);
    const weight = WEIGHTS[digits.indexOf(ANY)];
    const cells = digits.slice(0, 9).reduce((bits, digit, place) => bits | (digit << place), 0);
    isForbidden[state] = weight
      ? isForbidden[state - weight] & isForbidden[state - 2 * weight]
      : Number(table[cells] !== digits[9]);
  });
  const isLeast = (state: number) =>
    digitsOf(state).every((digit, place) => digit === ANY || !isForbidden[state + (ANY - digit) * WEIGHTS[place]]);
  return [...isForbidden.keys()].filter((state) => isForbidden[state] && isLeast(state)).map(digitsOf);
}

/** Enough of them to forbid all that the rule does, the shortest first. */
function coverOf(forbidden: number[][]): number[][] {
  const freedomOf = (digits: number[]) => digits.filter((digit) => digit === ANY).length;
  const uncovered = new Set(Array.from({ length: 2 ** TRANSITION_SIZE }, (_, bits) => bits));
  const covers = (digits: number[], bits: number) =>
    digits.every((digit, at) => digit === ANY || digit === ((bits >> at) & 1));
  return forbidden
    .toSorted((a, b) => freedomOf(b) - freedomOf(a))
    .filter((digits) => [...uncovered].filter((bits) => covers(digits, bits) && uncovered.delete(bits)).length > 0);
}

/** With all of the rule's prime implicates for each cell, or only a cover of them. */
export function dimacsOf({ rule, variables, transitions, clauses }: Formula, implicates: 'all' | 'cover'): string {
  const all = forbiddenBy(rule.table);
  const forbidden = implicates === 'all' ? all : coverOf(all);
  const lines = new Set<string>();
  const add = (literals: number[]) => {
    if (literals.includes(isOff(DEAD)) || literals.includes(isOn(ALIVE))) return;
    const open = literals.filter((literal) => literal >> 1 > ALIVE);
    lines.add([...new Set(open.map((literal) => (literal & 1 ? 1 : -1) * (literal >> 1))), 0].join(' '));
  };
  clauses.forEach(add);
  for (let at = 0; at < transitions.length; at += TRANSITION_SIZE) {
    for (const digits of forbidden) {
      const places = PLACES.filter((place) => digits[place] !== ANY);
      add(places.map((place) => (digits[place] ? isOff : isOn)(transitions[at + place])));
    }
  }
  return `p cnf ${variables} ${lines.size}\n${[...lines].join('\n')}\n`;
}
