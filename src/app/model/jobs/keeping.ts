// The Kept shelf, and the lessons and challenge links that are made of its items.
import { crc32 } from '../../core/formats/crc32';
import { type Challenge, isChallenge } from '../../core/challenges/challenge';
import { codeOfLesson, exhibitOf, type Item, itemOf, lessonOfCode } from '../../core/challenges/lesson';
import type { Exhibit } from '../../core/exhibit';
import { Refusal } from '../../core/refusal';
import { NO_INFO } from '../../core/world';

/** A challenge of someone's own making. */
export interface Coded {
  readonly challenge: Challenge;
  /** For its link. */
  readonly code: string;
  /** For its stored progress. It stays the same under another title or sentence. */
  readonly key: string;
}

/** Null for one that is damaged, or from a later version. */
export function unpackKept(items: readonly Item[]): (Exhibit | null)[] {
  return items.map((item) => {
    try {
      return exhibitOf(item);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  });
}

export function coded(challenge: Challenge): Coded {
  const { saved, terms } = itemOf({ ...challenge, world: { ...challenge.world, info: NO_INFO } });
  const key = crc32(new TextEncoder().encode(JSON.stringify([terms, saved.join()]))).toString(36);
  return { challenge, code: codeOfLesson([itemOf(challenge)]), key };
}

export function challengeOfCode(code: string): Coded {
  const [exhibit] = lessonOfCode(code).map(exhibitOf);
  if (!exhibit || !isChallenge(exhibit)) throw new Refusal('That link holds no challenge.');
  return coded(exhibit);
}
