import type { NodeId, Tree } from '../../pattern/forest';
import type { Turnover } from '../universe';
import type { Form } from './pacer';

export interface StepRequest {
  readonly tree: Tree;
  /** The tree's generation. */
  readonly generation: bigint;
  /** The most generations to go past the tree. */
  readonly count: bigint;
  readonly deadline: number;
  /** How long the whole turn may last, which limits what is worth loading. It is infinite if no other stepper can run. */
  readonly turnMs: number;
  /** Whether the tiles computed the tree, and so have been the faster. */
  readonly followsTiles: boolean;
}

export interface StepResult {
  readonly tree: Tree;
  /** What a single generation changed, if the stepper knows that more cheaply than a comparison of trees would. */
  readonly turnover?: Turnover;
}

/** One way to compute later generations of a tree. It keeps its work between calls, and leaves the tree as it is. */
export interface Stepper {
  /** Starts or continues the work. It throws `OutOfMemory` if the cells do not fit it. */
  work(request: StepRequest): void;
  /** How many whole generations past this tree it has computed. */
  completed(tree: Tree): bigint;
  /** Hands over those generations as a new tree. */
  takeResult(): StepResult;

  /** An estimate of its unfinished work, in generations. */
  pending?(): bigint;
  /** Forgets its unfinished work. */
  cancel?(): void;
  /** The nodes that its unfinished work needs. */
  roots?(): NodeId[];
}

/** The steppers that can run a rule on a surface. Where there are two, a `Pacer` chooses between them. */
export type Steppers = Partial<Record<Form, Stepper>>;
