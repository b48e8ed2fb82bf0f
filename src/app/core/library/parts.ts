import type { Pattern } from '../pattern/pattern';
import type { LibraryEntry } from './entry';
import { literal, type Placed } from './literal';

/** A part's lanes, each as a spaceship on it. Those that come in are in step with the part as it is. */
export interface Ports {
  readonly inputs: readonly Pattern[];
  readonly outputs: readonly Pattern[];
}

/** A single part to build with, under Conway's rule. Its cells have their top left at (0, 0). */
export interface PartEntry extends Pick<LibraryEntry, 'name' | 'cells' | 'foundBy' | 'year'> {
  readonly role: 'eater' | 'reflector' | 'duplicator' | 'gun' | 'spaceship';
  readonly note: string;
  /** Spaceships must come in step with this, unless it is 1. */
  readonly period: number;
  /** The fewest generations from one spaceship to the next that it takes or fires. A spaceship has none. */
  readonly repeatTime?: number;
  readonly inputs: readonly Placed[];
  readonly outputs: readonly Placed[];
}

export function portsOf({ inputs, outputs }: PartEntry): Ports {
  return { inputs: inputs.map((ship) => literal(ship)), outputs: outputs.map((ship) => literal(ship)) };
}

/** `reflector, period 4, repeat time 36`. */
export function summaryOfPart({ role, period, repeatTime }: PartEntry): string {
  const facts = [period > 1 && `period ${period}`, role !== 'gun' && repeatTime && `repeat time ${repeatTime}`];
  return [role, ...facts.filter(Boolean)].join(', ');
}
