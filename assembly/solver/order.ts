// Which variable to decide next, and how: the one most active in recent conflicts, with the value that it last had.
import { isAssigned } from './assignment';
import { List, zeroed, zeros } from './list';

const DECAY: f64 = 0.95;
const LARGEST_ACTIVITY: f64 = 1e100;
const ABSENT = -1;

/** A binary heap of variables, the most active first, and each variable's place in it. */
let queue = changetype<List>(0);
let places = changetype<List>(0);
let activities: usize = 0;
let increment: f64 = 1;
/** Every variable starts as 0, since dead cells make for small answers. */
let values: usize = 0;

export function resetOrder(variables: i32): void {
  queue = zeros(variables);
  places = zeros(variables);
  activities = zeroed(8 * variables);
  values = zeroed(variables);
  increment = 1;
  for (let variable = 0; variable < variables; variable++) {
    // Until there are conflicts, they are decided in the order given.
    store<f64>(activities + 8 * variable, 1e-3 / (1 + variable));
    put(variable, variable);
  }
}

// @inline
export function prefer(literal: i32): void {
  store<u8>(values + (literal >> 1), literal & 1);
}

/** After a search that succeeds, these are the solution. */
// @inline
export function preferred(variable: i32): i32 {
  return load<u8>(values + variable);
}

/** -1 if all are assigned. */
export function nextVariable(): i32 {
  while (queue.length > 0) {
    const first = queue[0];
    const last = queue[--queue.length];
    if (queue.length > 0) sink(last);
    places[first] = ABSENT;
    if (!isAssigned(first)) return first;
  }
  return -1;
}

// @inline
export function requeue(variable: i32): void {
  if (places[variable] === ABSENT) rise(variable, queue.length++);
}

export function bump(variable: i32): void {
  store<f64>(activities + 8 * variable, activityOf(variable) + increment);
  if (places[variable] !== ABSENT) rise(variable, places[variable]);
}

/** Makes later conflicts count for more. */
export function decay(): void {
  increment /= DECAY;
  if (increment < LARGEST_ACTIVITY) return;
  for (let variable = 0; variable < places.length; variable++) {
    store<f64>(activities + 8 * variable, activityOf(variable) / LARGEST_ACTIVITY);
  }
  increment /= LARGEST_ACTIVITY;
}

function rise(variable: i32, from: i32): void {
  const activity = activityOf(variable);
  let place = from;
  for (; place > 0 && activityOf(queue[(place - 1) >> 1]) < activity; place = (place - 1) >> 1) {
    put(queue[(place - 1) >> 1], place);
  }
  put(variable, place);
}

/** From the top. */
function sink(variable: i32): void {
  const activity = activityOf(variable);
  let place = 0;
  for (let child = 1; child < queue.length; child = 2 * place + 1) {
    if (child + 1 < queue.length && activityOf(queue[child + 1]) > activityOf(queue[child])) child++;
    if (activityOf(queue[child]) <= activity) break;
    put(queue[child], place);
    place = child;
  }
  put(variable, place);
}

// @inline
function put(variable: i32, place: i32): void {
  queue[place] = variable;
  places[variable] = place;
}

// @inline
function activityOf(variable: i32): f64 {
  return load<f64>(activities + 8 * variable);
}
