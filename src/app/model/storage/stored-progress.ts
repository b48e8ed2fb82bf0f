import * as v from 'valibot';

/** How far the user has got with one challenge. Attempts are as `encodeAttempt` spells them. */
export interface Progress {
  readonly attempt: string;
  /** The latest attempt that solved it. */
  readonly solution?: string;
  readonly bestScore?: number;
}

const PREFIX = 'vivarium.challenge.';
const VERSION = 1;
const PROGRESS = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ attempt: v.string(), solution: v.optional(v.string()), bestScore: v.optional(v.number()) }),
);

export function loadProgress(key: string): Progress {
  try {
    return v.parse(PROGRESS, localStorage.getItem(PREFIX + key));
  } catch {
    return { attempt: '' };
  }
}

/** Writes only the changes, so that what another tab has solved stays. Says whether it is stored. */
export function storeProgress(key: string, changes: Partial<Progress>): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ ...loadProgress(key), ...changes, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}
