import { PROGRAM_BYTES } from './layout';

/** The rule in use. Pages that it does not fill cost nothing. */
export const PROGRAM = memory.data(PROGRAM_BYTES, 64);

export let method: u32 = 0;
export let states: u32 = 0;

export function program(): usize {
  return PROGRAM;
}

export function setProgram(newMethod: u32, newStates: u32): void {
  method = newMethod;
  states = newStates;
}
