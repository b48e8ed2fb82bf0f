import type { Status } from './status';

export interface Traits {
  /**
   * An `edit` makes something, a `move` goes along the timeline, and a `run` is a move of which another will follow.
   * These three take their turn. A `query` leaves the cells alone, and does not wait for long work to end.
   */
  readonly kind: 'edit' | 'move' | 'run' | 'query';
  /** Whether the page stops a run before it sends this. */
  readonly stopsRun?: boolean | ((status: Status) => boolean);
  /** Whether it runs in one piece, and takes seconds on the largest grids. */
  readonly isSlow?: boolean;
}

/** What the page and the worker both need to know of each operation. It imports no engine. */
export const TRAITS = {
  welcome: { kind: 'edit' },
  resume: { kind: 'edit' },
  open: { kind: 'edit', stopsRun: true, isSlow: true },
  borrow: { kind: 'move', stopsRun: true },
  describe: { kind: 'edit' },
  paint: { kind: 'edit' },
  draw: { kind: 'edit' },
  clear: { kind: 'edit', stopsRun: ({ ghost, selection }) => !ghost && !selection },
  fill: { kind: 'edit', isSlow: true },
  invert: { kind: 'edit', isSlow: true },
  exchange: { kind: 'edit' },
  transform: { kind: 'edit', isSlow: true },
  setRuleAndSurface: { kind: 'edit', isSlow: true },
  reset: { kind: 'edit', stopsRun: true, isSlow: true },
  startFromHere: { kind: 'edit', stopsRun: true, isSlow: true },
  raiseGhost: { kind: 'edit' },
  liftGhost: { kind: 'edit', stopsRun: true },
  stepGhost: { kind: 'edit' },
  poseGhost: { kind: 'edit' },
  placeGhost: { kind: 'edit', isSlow: true },
  undo: { kind: 'edit', stopsRun: ({ ghost }) => !ghost?.isNew },
  redo: { kind: 'edit', stopsRun: ({ ghost }) => !ghost?.isNew },
  retract: { kind: 'edit' },
  goTo: { kind: 'move', stopsRun: true },
  goBy: { kind: 'move', stopsRun: true },
  catchUp: { kind: 'move' },
  endRunAt: { kind: 'move', stopsRun: true },
  halt: { kind: 'move' },
  run: { kind: 'run' },
  sprint: { kind: 'run' },
  copy: { kind: 'query' },
  copyInHand: { kind: 'query' },
  copySelected: { kind: 'query' },
  copyGhost: { kind: 'query' },
  copyOrigin: { kind: 'query' },
  inspect: { kind: 'query' },
  selectedPopulation: { kind: 'query' },
  cellsCutOffBy: { kind: 'query' },
  runsOnPlane: { kind: 'query' },
  chart: { kind: 'query' },
  fillGaps: { kind: 'query' },
  fit: { kind: 'query' },
  welcomePieces: { kind: 'query' },
  flushSnapshot: { kind: 'query' },
  noteSaved: { kind: 'query' },
  select: { kind: 'query' },
  selectAll: { kind: 'query' },
  dropGhost: { kind: 'query' },
  setLanding: { kind: 'query' },
  highlight: { kind: 'query' },
} as const satisfies Record<string, Traits>;

export type OperationName = keyof typeof TRAITS;
