/** Which parts of a work are in a file. */
export interface Filed {
  /** The earliest generation since the last edit that is in one. Those after it follow from it. */
  readonly from: bigint | null;
  /** Whether what Reset returns to is in one. */
  readonly start: boolean;
}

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
  readonly filed: Filed;
  /** Whether the user has edited it, and not just opened it or filled it at random. */
  readonly edited: boolean;
  /** Whether there is nothing in it to come back for: it is empty at every moment, or the welcome as it came. */
  readonly blank: boolean;
  /** Where it has got to, which in a run is past `present`. */
  readonly generation: bigint;
}

/** The work in its saved form, for recovery and autosave. */
export interface Snapshot extends Resumable {
  readonly workId: string;
  readonly edition: number;
  readonly name: string;
  readonly population: bigint;
  /** Whether some part of it is in no file. */
  readonly atStake: boolean;
}
