// A transition is ten variables: the 3×3 cells, in the order of the bits of a rule's table, and the middle one's next
// state. Its state is one number, whose ten digits in base 3 say which are unknown (0), dead (1) and alive (2). This
// table has all that follows from each state.

export const PLACES = 10;
/** The entry for a state that the rule forbids. In any other, bit 2p + v says that place p must have value v. */
export const FORBIDDEN = -1;

const STATES = 59_049;
const WEIGHTS = memory.data<i32>([1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19_683]);
const IMPLIED = memory.data(4 * STATES);
/** For each state, the values that its places have in any of the whole states that the rule allows. */
const POSSIBLE = memory.data(4 * STATES);

/** `rule` is the address of the rule's own table of 512 bytes. */
export function useRule(rule: usize): void {
  for (let state = STATES - 1; state >= 0; state--) {
    let unknown = 0;
    let known = 0;
    let alive = 0;
    for (let place = 0, digits = state; place < PLACES; place++, digits /= 3) {
      const digit = digits % 3;
      if (digit === 0) unknown = weightOf(place);
      known |= digit << (2 * place);
      alive |= (digit >> 1) << place;
    }
    let possible = 0;
    if (unknown > 0) possible = possibleIn(state + unknown) | possibleIn(state + 2 * unknown);
    else if (i32(load<u8>(rule + (alive & 511))) === alive >> 9) possible = known;
    store<i32>(POSSIBLE + 4 * state, possible);
    store<i32>(IMPLIED + 4 * state, possible === 0 ? FORBIDDEN : onlyValues(possible) & ~known);
  }
}

// @inline
export function impliedBy(state: i32): i32 {
  return load<i32>(IMPLIED + 4 * state);
}

// @inline
export function weightOf(place: i32): i32 {
  return load<i32>(WEIGHTS + 4 * place);
}

function possibleIn(state: i32): i32 {
  return load<i32>(POSSIBLE + 4 * state);
}

/** Of each pair of bits, one that is set alone. */
function onlyValues(values: i32): i32 {
  const both = values & (values >> 1) & 0x55555;
  return values & ~(3 * both);
}
