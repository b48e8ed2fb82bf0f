import { MAX_GENERATION } from '../limits';
import { Refusal } from '../refusal';

/** Refuses to advance backward, or past the last generation. */
export function checkAdvance(generation: bigint, count: bigint): void {
  if (count < 0n) throw new Refusal('The number of generations cannot be negative.');
  if (generation + count > MAX_GENERATION) throw new Refusal('The generation would pass the limit of 10^1000.');
}

export function isPast(deadline: number | undefined): boolean {
  return deadline !== undefined && performance.now() >= deadline;
}
