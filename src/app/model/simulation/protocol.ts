import type { Picture } from '../../core/display/paint';
import type { Viewport } from '../../core/display/viewport';
import type { Shape } from '../../core/editing/shapes';
import type { Turnover } from '../../core/engine/universe';
import type { Point, Rect } from '../../core/geometry';
import type { Peak } from '../../core/history/series';
import type { Rule } from '../../core/rules/rule';
import type { Surface } from '../../core/rules/surface';
import type { PatternInfo } from '../../core/world';
import type { Operations } from './operations';

/** Everything about the world that the page shows, but for the cells. */
export interface Status {
  readonly rule: Rule;
  readonly surface: Surface;
  readonly info: PatternInfo;
  readonly generation: bigint;
  readonly population: bigint;
  readonly turnover: Turnover | null;
  readonly peak: Peak;
  /** Known on the plane only, where the view follows it. */
  readonly bounds: Rect | null;
  /** Names the timeline, so it changes with every edit. */
  readonly revision: number;
  readonly firstGeneration: bigint;
  readonly lastGeneration: bigint;
  readonly undo: string | null;
  readonly redo: string | null;
  readonly unsaved: boolean;
}

/** What the page wants to see. */
export interface Scene {
  readonly viewport: Viewport;
  readonly trails: boolean;
  readonly allowFlashing: boolean;
  readonly previewChanges: boolean;
  /** The cell that the middle of the ghost is over. */
  readonly ghostAt: Point | null;
  readonly sketch: Shape | null;
  readonly selection: Rect | null;
  readonly inspected: Point | null;
}

/** A cell, its neighbors and what comes next for it. */
export interface Inspection {
  readonly cell: Point;
  readonly alive: boolean;
  readonly neighbors: readonly Point[];
  /** How many of the neighbors are alive. */
  readonly count: number;
  readonly explanation: string;
}

export interface Frame extends Picture {
  readonly selectedCells: bigint | null;
  readonly inspection: Inspection | null;
}

/** The work in its saved form, for recovery and autosave. */
export interface Snapshot {
  readonly workId: string;
  readonly name: string;
  readonly unsaved: boolean;
  /** Whether the user has edited it, and not just opened it or filled it at random. */
  readonly edited: boolean;
  readonly generation: bigint;
  readonly population: bigint;
  readonly present: Uint8Array;
  /** What Reset returns to, when that is not the present. */
  readonly start: Uint8Array | null;
}

export interface Progress {
  readonly target: bigint;
  readonly fraction: number;
}

export type OperationName = keyof Operations;
export type ArgumentsOf<Name extends OperationName> = Parameters<Operations[Name]>;
export type ResultOf<Name extends OperationName> =
  ReturnType<Operations[Name]> extends Generator<unknown, infer Result> ? Result : ReturnType<Operations[Name]>;

export interface Call {
  readonly type: 'call';
  readonly id: number;
  readonly name: OperationName;
  readonly args: readonly unknown[];
}

export type ToWorker =
  | { readonly type: 'configure'; readonly memoryMb: number; readonly lock: string }
  | Call
  | { readonly type: 'cancel'; readonly id: number }
  | { readonly type: 'scene'; readonly scene: Scene }
  | { readonly type: 'shown' };

export type FromWorker =
  | { readonly type: 'locked' }
  | { readonly type: 'reply'; readonly id: number; readonly result?: unknown; readonly refusal?: string }
  | { readonly type: 'status'; readonly status: Omit<Status, 'info'>; readonly newInfo: PatternInfo | null }
  | { readonly type: 'progress'; readonly progress: Progress | null }
  | { readonly type: 'frame'; readonly frame: Frame }
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot }
  | { readonly type: 'trouble'; readonly reason: string }
  | { readonly type: 'crash'; readonly reason: string };
