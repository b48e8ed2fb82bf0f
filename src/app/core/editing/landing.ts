import type { Universe } from '../engine/universe';
import type { Point, Rect } from '../geometry';
import { EMPTY_PATTERN, isEmpty, merged, type Pattern, translated, without } from '../pattern/pattern';
import type { Surface } from '../rules/surface';
import { piecesOf } from './areas';
import { wrapped } from './placement';

/** What placed cells do to those beneath them. */
export type Landing = 'add' | 'replace' | 'toggle' | 'erase';

/** Cells and the box that they lie in. */
export interface Boxed {
  readonly cells: Pattern;
  readonly box: Rect;
}

/** The change that a landing makes: first the erasing, and then the pasting. */
export interface Landed {
  readonly erased: Pattern;
  readonly pasted: Pattern;
}

/** `extract` gives the world's cells in a rectangle of the surface. */
export function landed(
  landing: Landing,
  { cells, box }: Boxed,
  surface: Surface,
  extract: (rect: Rect) => Pattern,
): Landed {
  const placed = wrapped(cells, surface);
  if (landing === 'add') return { erased: EMPTY_PATTERN, pasted: placed };
  if (landing === 'erase') return { erased: placed, pasted: EMPTY_PATTERN };
  const beneath = piecesOf(box, surface)
    .map(({ rect }) => extract(rect))
    .reduce(merged, EMPTY_PATTERN);
  return landing === 'replace'
    ? { erased: beneath, pasted: placed }
    : { erased: placed, pasted: without(placed, beneath) };
}

/** Makes that change to a universe. */
export function land(universe: Universe, landing: Landing, boxed: Boxed): void {
  const { erased, pasted } = landed(landing, boxed, universe.surface, (rect) => universe.extract(rect));
  if (!isEmpty(erased)) universe.erase(erased);
  universe.paste(pasted);
}

export function movedBy({ cells, box }: Boxed, { x, y }: Point): Boxed {
  return { cells: translated(cells, x, y), box: { ...box, x: box.x + x, y: box.y + y } };
}
