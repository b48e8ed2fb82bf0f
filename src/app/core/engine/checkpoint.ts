import { samePattern } from '../pattern/pattern';
import type { Checkpoint, Universe } from './universe';

/** A checkpoint as the engines see it. */
export interface Restorable extends Checkpoint {
  open(): Universe;
}

export function opened(checkpoint: Checkpoint): Universe {
  return (checkpoint as Restorable).open();
}

/** Compares a universe with a checkpoint that is laid out differently, such as one of another surface. */
export function matchesCellByCell(universe: Universe, checkpoint: Checkpoint): boolean {
  const other = opened(checkpoint);
  try {
    return samePattern(universe.extract(), other.extract());
  } finally {
    other.dispose();
  }
}
