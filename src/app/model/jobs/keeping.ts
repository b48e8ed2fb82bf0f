import { decodeSaved, encodeSaved } from '../../core/formats/saved';
import { MEGABYTE } from '../../core/limits';
import { Refusal } from '../../core/refusal';
import type { NamedWorld } from '../../core/world';

/** The library plays everything that is kept, so none may be huge. */
const MOST_KEPT_MB = 4;

export function packToKeep(world: NamedWorld): Uint8Array {
  const saved = encodeSaved(world);
  if (saved.length <= MOST_KEPT_MB * MEGABYTE) return saved;
  throw new Refusal(
    `The pattern is past the limit of ${MOST_KEPT_MB} MB for one that is kept. Save it as a file instead.`,
  );
}

/** Null for one that is damaged, or from a later version. */
export function unpackKept(forms: readonly unknown[]): (NamedWorld | null)[] {
  return forms.map((saved) => {
    try {
      return saved instanceof Uint8Array ? decodeSaved(saved) : null;
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  });
}
