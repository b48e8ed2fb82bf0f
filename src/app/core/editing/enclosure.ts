import type { Universe } from '../engine/universe';
import type { Rect } from '../geometry';
import { cropped, isEmpty, type Pattern, samePattern, without } from '../pattern/pattern';
import { Refusal } from '../refusal';

/** What a challenge allows: cells may be drawn only in an area, and the given ones stay. */
export interface Enclosure {
  readonly area: Rect;
  readonly given: Pattern;
}

/** Makes a change, but keeps the given cells. It refuses one that draws outside the area, or only takes given cells. */
export function changeWithin(
  { area, given }: Enclosure,
  universe: Universe,
  change: (universe: Universe) => void,
): void {
  const before = universe.extract();
  change(universe);
  const changed = universe.extract();
  const drawn = without(changed, given);
  if (!samePattern(drawn, cropped(drawn, area))) throw new Refusal('Cells may be drawn only in the marked area.');
  const tookGiven = !isEmpty(without(given, changed));
  universe.paste(given);
  if (tookGiven && samePattern(before, universe.extract())) throw new Refusal('The given cells are locked.');
}
