import { piecesOf, trimmedTo } from '../../core/editing/areas';
import { type Boxed, land, type Landing } from '../../core/editing/landing';
import { wrapped } from '../../core/editing/placement';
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
  without,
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

  /** The cells that the world would have without the selected ones. */
  remainder(): Pattern {
    const { universe } = this.session;
    const others = without(universe.extract(), wrapped(this.cells(), universe.surface));
    return merged(others, this.overlap()?.beneath ?? EMPTY_PATTERN);
  }

  /** Puts other cells in the place of the selected ones. */
  substitute(label: string, cells: Pattern): void {
    const before = this.current();
    if (!before) return;
    const population = this.session.universe.population();
    const takesAll = population > 0n && populationOf(this.cells()) === population;
    const selected = { ...before, overlap: undefined };
    this.put({ label }, { cells, box: before.rect }, 'add', () => selected, takesAll ? 'overwrite' : 'edit');
  }

  /** Takes the selected cells away and lands these, whose box becomes the selection. */
  move(action: Action, boxed: Boxed, landing: Landing = 'add', home?: Rect): void {
    const { surface, generation } = this.session.universe;
    const { cells, box } = boxed;
    const rect = trimmedTo(surface, box);
    this.put(action, boxed, landing, (beneath) => {
      if (!rect) return null;
      const { revision } = this.session;
      const overlaps = landing === 'add' && !isEmpty(beneath);
      const overlap = overlaps ? { carried: cropped(cells, rect), beneath, revision, generation } : undefined;
      return { rect, surface, home: home ?? rect, overlap };
    });
  }

  /** Goes back or forward with an edit, if it was one of the selection's. */
  retrace(direction: 'undo' | 'redo', action: Action): void {
    const edit = this.edits.get(action);
    if (edit) this.selected = edit[direction];
  }

  private put(
    action: Action,
    boxed: Boxed,
    landing: Landing,
    selectedOver: (beneath: Pattern) => Selected | null,
    how: 'edit' | 'overwrite' = 'edit',
  ): void {
    const before = this.current();
    const uncovered = this.overlap()?.beneath;
    if (!before) return;
    let beneath = EMPTY_PATTERN;
    this.session[how](action, (universe) => {
      for (const { rect } of piecesOf(before.rect, universe.surface)) universe.clear(rect);
      if (uncovered) universe.paste(uncovered);
      beneath = piecesOf(boxed.box, universe.surface)
        .map(({ rect }) => universe.extract(rect))
        .reduce(merged, EMPTY_PATTERN);
      land(universe, landing, boxed);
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
