import type { SaveState } from './save-state';

/** A work's cells in the saved form, at the moments from which all others follow. */
export interface SavedCells {
  readonly present: Uint8Array;
  /** Just after the last edit, when that is not the present. */
  readonly origin: Uint8Array | null;
  /** What Reset returns to, when that is not the origin. */
  readonly start: Uint8Array | null;
}

/** What it takes to go on with a work. */
export interface Resumable extends SavedCells {
  /** Without one, it goes on as a copy. */
  readonly workId?: string;
  readonly saveState: SaveState;
  /** Where it has got to, which in a run is past `present`. */
  readonly generation: bigint;
}

/** The work in its saved form, for recovery and autosave. */
export interface Snapshot extends Resumable {
  readonly workId: string;
  readonly edition: number;
  readonly name: string;
  readonly population: bigint;
}
