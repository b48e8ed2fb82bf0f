import type { Cell } from '../geometry';
import type { Layer, Spacetime } from './spacetime';

/** A formula, and where in it the answer stands. */
export interface Problem {
  readonly spacetime: Spacetime;
  /** The generation that is asked for. */
  readonly first: Layer;
  /** The cells of that which are the answer's to choose. */
  readonly cells: readonly Cell[];
  /** Where an answer is looked for first. */
  readonly focus: readonly Cell[];
}
