import type { Inspection } from '../../core/analysis/inspect';
import type { Picture } from '../../core/display/paint';
import type { Tracking, Viewport } from '../../core/display/viewport';
import type { Shape } from '../../core/editing/shapes';
import type { Point } from '../../core/geometry';
import type { ShownLane } from '../../core/lane';
import type { Snapshot } from './snapshot';
import type { Status } from './status';
import type { OperationName } from './traits';

/** What the page wants to see. */
export interface Scene {
  readonly viewport: Viewport;
  /** The worker moves the view on by itself, or the picture would trail a generation behind. */
  readonly tracking?: Tracking | null;
  readonly trails: boolean;
  readonly lanes: boolean;
  readonly counts: boolean;
  readonly allowFlashing: boolean;
  readonly previewChanges: boolean;
  /** The cell that the middle of the ghost is over. */
  readonly ghostAt: Point | null;
  readonly sketch: Shape | null;
  readonly inspected: Point | null;
}

export interface Frame extends Picture {
  readonly generation: bigint;
  /** Of neighbors, for each cell of the picture. */
  readonly counts: Uint8Array | null;
  readonly selectedCells: bigint | null;
  readonly inspection: Inspection | null;
  readonly lanes: readonly ShownLane[];
  /** Whether there are live cells, and none of them is in view. */
  readonly isAstray: boolean;
}

export interface Progress {
  readonly target: bigint;
  readonly fraction: number;
}

/** How a call ended. A refusal changes nothing, and a cancelled call leaves the world at an exact generation. */
export type Outcome<Result> =
  | { readonly kind: 'done'; readonly result: Result }
  | { readonly kind: 'refused'; readonly reason: string }
  | { readonly kind: 'cancelled' | 'crashed' };

export interface Call {
  readonly type: 'call';
  readonly id: number;
  readonly name: OperationName;
  readonly args: readonly unknown[];
}

export type ToWorker =
  | { readonly type: 'configure'; readonly memoryMb: number }
  | { readonly type: 'play'; readonly port: MessagePort }
  | Call
  | { readonly type: 'cancel'; readonly id: number }
  | { readonly type: 'scene'; readonly scene: Scene }
  | { readonly type: 'shown' };

export type FromWorker =
  | { readonly type: 'reply'; readonly id: number; readonly outcome: Outcome<unknown> }
  | { readonly type: 'status'; readonly status: Omit<Status, 'info' | 'rule'> & Partial<Status> }
  | { readonly type: 'progress'; readonly progress: Progress | null }
  | { readonly type: 'frame'; readonly frame: Frame }
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot }
  | { readonly type: 'trouble'; readonly reason: string }
  | { readonly type: 'crash'; readonly reason: string };
