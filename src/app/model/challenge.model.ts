import { Injectable, signal } from '@angular/core';
import type { Challenge } from '../core/challenges/challenge';
import { EMPTY_PATTERN, type Pattern } from '../core/pattern/pattern';

export interface Sitting {
  readonly challenge: Challenge;
  /** What stands for it in a link, and in the stored progress. */
  readonly code: string;
  readonly key: string;
  /** A draft is the author's, and has no link until it is solved. A replay is someone's solution, and is not stored. */
  readonly role: 'pupil' | 'draft' | 'replay';
  /** The id of the course's next one, if this is of the course. */
  readonly next?: string;
  /** Of objects, by apgcode. */
  readonly names: ReadonlyMap<string, string>;
}

/** The challenge on screen. */
@Injectable({ providedIn: 'root' })
export class ChallengeModel {
  readonly sitting = signal<Sitting | null>(null);
  /** The cells of the attempt. */
  readonly drawn = signal(EMPTY_PATTERN);
  /** What Check has said of this attempt. */
  readonly verdict = signal<{ readonly isSolved: boolean; readonly text: string } | 'checking' | null>(null);
  /** What the last hint said of this attempt. It is empty if that had nothing to say, and null until one is asked for. */
  readonly advice = signal<string | null>(null);
  /** The cells that the verdict or the hint is about, and the generation in which they show. */
  readonly marks = signal<{ readonly cells: Pattern; readonly generation: number } | null>(null);
  readonly bestScore = signal<number | undefined>(undefined);
}
