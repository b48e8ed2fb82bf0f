// What is at risk in a work, as a pure function of what happened to it. The asterisk, autosave and pruning all ask it.
import { min } from '../../core/geometry';

/**
 * Where a work's cells come from. A `blank` work has nothing to come back for: it is empty, or the welcome as it came.
 * One that was `opened` is in a file, a link or the library. Any edit makes it the `user`'s.
 */
export type WorkSource = 'blank' | 'opened' | 'random' | 'user';

export interface SaveState {
  readonly source: WorkSource;
  /** The earliest generation since the last edit that is in a file. Those after it follow from it. */
  readonly filedFrom: bigint | null;
  /** Whether the cells just after the last edit are in a file. */
  readonly originIsFiled: boolean;
  /** Whether the cells that Reset returns to are in a file. */
  readonly startIsFiled: boolean;
}

export type SaveEvent =
  /** The cells, the rule or the edges changed. Before the first step, that changes the start too. */
  | { readonly kind: 'edited'; readonly isAtStart: boolean }
  /** The name, the author, the comments or the caption changed. */
  | { readonly kind: 'described' }
  /** It went back to its start, which `isChanged` if it now has another rule or other edges. */
  | { readonly kind: 'reset'; readonly generation: bigint; readonly isChanged: boolean }
  | { readonly kind: 'saved'; readonly generation: bigint; readonly isOrigin: boolean; readonly isStart: boolean }
  /** It turned out to have no description, and no cell at any moment. */
  | { readonly kind: 'emptied' };

const UNFILED = { filedFrom: null, originIsFiled: false, startIsFiled: false };

/** Of a work that begins at this generation. */
export function saveStateOf(source: Exclude<WorkSource, 'user'>, generation: bigint): SaveState {
  return source === 'random' ? { source, ...UNFILED } : { source, ...filedFrom(generation) };
}

export function saveStateAfter(state: SaveState, event: SaveEvent): SaveState {
  switch (event.kind) {
    case 'edited':
      return { source: 'user', ...UNFILED, startIsFiled: state.startIsFiled && !event.isAtStart };
    case 'described':
      return { source: 'user', ...UNFILED };
    case 'reset':
      return { ...state, ...(state.startIsFiled && !event.isChanged ? filedFrom(event.generation) : UNFILED) };
    case 'saved':
      return {
        ...state,
        filedFrom: min(state.filedFrom ?? event.generation, event.generation),
        originIsFiled: state.originIsFiled || event.isOrigin,
        startIsFiled: state.startIsFiled || event.isStart,
      };
    case 'emptied':
      return { ...state, source: 'blank' };
  }
}

/** Whether a generation is in a file, or follows from one that is. If not, the title has an asterisk. */
export function isInFile({ filedFrom }: SaveState, generation: bigint): boolean {
  return filedFrom !== null && filedFrom <= generation;
}

/** Whether some part of the work is in no file, so that closing the tab must wait for autosave. */
export function isAtStake({ originIsFiled, startIsFiled }: SaveState): boolean {
  return !originIsFiled || !startIsFiled;
}

/** Whether the user made it and has it in no file. Only the user deletes such a work. */
export function isIrreplaceable(state: SaveState): boolean {
  return state.source === 'user' && isAtStake(state);
}

/** Whether it stays in storage when other work takes its place in the tab. */
export function outlastsReplacement(state: SaveState): boolean {
  return state.source === 'user' || (state.source !== 'blank' && isAtStake(state));
}

function filedFrom(generation: bigint): Omit<SaveState, 'source'> {
  return { filedFrom: generation, originIsFiled: true, startIsFiled: true };
}
