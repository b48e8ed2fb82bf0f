import { piecesOf, trimmedTo } from '../../core/editing/areas';
import { type Rect, intersection } from '../../core/geometry';
import type { Action } from '../../core/history/history';
import {
  cropped,
  EMPTY_PATTERN,
  isEmpty,
  merged,
  type Pattern,
  populationOf,
  translated,
} from '../../core/pattern/pattern';
import { type Surface, isGrid, rectOfGrid, sameSurface } from '../../core/rules/surface';
import type { Session } from './session';

/** Cells that were moved or turned onto others. The two are told apart until the world changes some other way. */
interface Overlap {
  readonly carried: Pattern;
  readonly beneath: Pattern;
  readonly revision: number;
  readonly generation: bigint;
}

interface Selected {
  /** It may reach past edges that join, and then goes on at the other side. */
  readonly rect: Rect;
  readonly surface: Surface;
  /** Where it lay before it was turned, and lies again after a turn back. */
  readonly home: Rect;
  readonly overlap?: Overlap;
}

/** The selected rectangle and its cells. Undo and redo take it along with the edits that it made. */
export class Selection {
  private selected: Selected | null = null;
  private readonly edits = new WeakMap<Action, Record<'undo' | 'redo', Selected | null>>();

  constructor(private readonly session: Session) {}

  get rect(): Rect | null {
    return this.current()?.rect ?? null;
  }

  get home(): Rect | null {
    return this.current()?.home ?? null;
  }

  /** Selects the part of a rectangle that is on the surface. */
  select(wanted: Rect | null): void {
    const { surface } = this.session.universe;
    const rect = wanted && isGrid(surface) ? intersection(wanted, rectOfGrid(surface)) : wanted;
    this.selected = rect && { rect, surface, home: rect };
  }

  /** The selected cells, in one piece within `rect`. */
  cells(): Pattern {
    const { rect, session } = this;
    if (!rect) return EMPTY_PATTERN;
    return (
      this.overlap()?.carried ??
      piecesOf(rect, session.universe.surface)
        .map((piece) => translated(session.universe.extract(piece.rect), -piece.dx, -piece.dy))
        .reduce(merged, EMPTY_PATTERN)
    );
  }

  /** Puts other cells in the place of the selected ones. */
  substitute(label: string, cells: Pattern): void {
    const before = this.current();
    if (!before) return;
    const population = this.session.universe.population();
    const takesAll = population > 0n && populationOf(this.cells()) === population;
    this.put(label, cells, before.rect, () => ({ ...before, overlap: undefined }), takesAll ? 'overwrite' : 'edit');
  }

  /** Takes the selected cells away and puts these in another rectangle, which becomes the selection. */
  carry(label: string, cells: Pattern, to: Rect, home?: Rect): void {
    const { surface, generation } = this.session.universe;
    const rect = trimmedTo(surface, to);
    this.put(label, cells, to, (beneath) => {
      if (!rect) return null;
      const { revision } = this.session;
      const overlap = isEmpty(beneath) ? undefined : { carried: cropped(cells, rect), beneath, revision, generation };
      return { rect, surface, home: home ?? rect, overlap };
    });
  }

  /** Goes back or forward with an edit, if it was one of the selection's. */
  retrace(direction: 'undo' | 'redo', action: Action): void {
    const edit = this.edits.get(action);
    if (edit) this.selected = edit[direction];
  }

  private put(
    label: string,
    cells: Pattern,
    to: Rect,
    selectedOver: (beneath: Pattern) => Selected | null,
    how: 'edit' | 'overwrite' = 'edit',
  ): void {
    const before = this.current();
    const uncovered = this.overlap()?.beneath;
    if (!before) return;
    const action = { label };
    let beneath = EMPTY_PATTERN;
    this.session[how](action, (universe) => {
      for (const { rect } of piecesOf(before.rect, universe.surface)) universe.clear(rect);
      if (uncovered) universe.paste(uncovered);
      const pieces = piecesOf(to, universe.surface);
      beneath = pieces.map(({ rect }) => universe.extract(rect)).reduce(merged, EMPTY_PATTERN);
      for (const { dx, dy } of pieces) universe.paste(translated(cells, dx, dy));
    });
    this.selected = selectedOver(beneath);
    this.edits.set(action, { undo: before, redo: this.selected });
  }

  private current(): Selected | null {
    const { selected } = this;
    if (selected && !sameSurface(selected.surface, this.session.universe.surface)) this.select(selected.rect);
    return this.selected;
  }

  private overlap(): Overlap | undefined {
    const overlap = this.current()?.overlap;
    const { revision, universe } = this.session;
    return overlap?.revision === revision && overlap.generation === universe.generation ? overlap : undefined;
  }
}
