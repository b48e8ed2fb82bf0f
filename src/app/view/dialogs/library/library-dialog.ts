import { CdkFixedSizeVirtualScroll, CdkVirtualForOf, CdkVirtualScrollViewport } from '@angular/cdk/scrolling';
import { ChangeDetectionStrategy, Component, afterEveryRender, afterRenderEffect, computed } from '@angular/core';
import { inject, linkedSignal, signal, viewChild } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatFormField, MatLabel, MatOption, MatSelect } from '@angular/material/select';
import { ruleName } from '../../../core/display/names';
import { LIBRARY_KINDS, type LibraryEntry, type LibraryKind } from '../../../core/library/entry';
import { rankOfName, searchLibrary } from '../../../core/library/search';
import { plainly, showpieceOf, showpieces } from '../../../core/library/showpieces';
import type { Showpiece } from '../../../core/library/staging';
import { counted } from '../../../core/numbers';
import { boundsOf } from '../../../core/pattern/pattern';
import { prefersReducedMotion } from '../../../model/device';
import { type Kept, KeptModel } from '../../../model/kept.model';
import { Icon } from '../../shared/icon';
import { LivePicture } from '../../shared/live-picture';
import { PatternPicture } from '../../shared/pattern-picture';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField } from '../form/field';
import { KeptEditor } from './kept-editor';

const ROW_PIXELS = 56;
const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };
const SHELVES = ['Showpieces', 'Classics', 'All', 'Kept'] as const;

/** A showpiece, an entry or something kept, as the dialog lists it. */
interface Item {
  readonly name: string;
  readonly summary: string;
  readonly note?: string;
  readonly credit: string;
  readonly isShowpiece: boolean;
  readonly kept?: Kept;
  /** An entry's cells are read only once it is in view. */
  readonly piece: () => Showpiece;
}

@Component({
  imports: [
    CdkFixedSizeVirtualScroll,
    CdkVirtualForOf,
    CdkVirtualScrollViewport,
    DialogForm,
    Icon,
    KeptEditor,
    LivePicture,
    MatButton,
    MatFormField,
    MatIconButton,
    MatLabel,
    MatOption,
    MatSelect,
    PatternPicture,
    TextField,
  ],
  templateUrl: './library-dialog.html',
  styleUrl: './library-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class LibraryDialog extends Dialog<'library'> {
  private readonly list = viewChild(CdkVirtualScrollViewport);
  private readonly showpieces = showpieces(this.data).map(itemOfShowpiece);
  private readonly entries = new Map(this.data.map((entry) => [entry, itemOfEntry(entry)]));
  protected readonly keptModel = inject(KeptModel);
  private readonly kept = computed(() => this.keptModel.list().map(itemOfKept));

  protected readonly rowPixels = ROW_PIXELS;
  protected readonly shelves = SHELVES;
  protected readonly kinds = LIBRARY_KINDS;
  protected readonly periods = [...new Set(this.data.flatMap(({ period }) => period ?? []))].sort((a, b) => a - b);

  protected readonly search = new Field('', (text) => text.trim());
  protected readonly kind = signal<LibraryKind | undefined>(undefined);
  protected readonly period = signal<number | undefined>(undefined);
  protected readonly chosenShelf = signal<(typeof SHELVES)[number]>('Showpieces');
  protected readonly isPlaying = signal(!prefersReducedMotion());
  /** Any search or filter looks through the whole library. */
  protected readonly isFiltered = computed(() => Boolean(this.search.value() || this.kind() || this.period()));
  protected readonly shelf = computed(() => (this.isFiltered() ? 'All' : this.chosenShelf()));

  protected readonly found = computed((): Item[] => {
    if (this.shelf() === 'Showpieces') return this.showpieces;
    if (this.shelf() === 'Kept') return this.kept();
    const text = this.search.value();
    const kind = this.kind();
    const period = this.period();
    const entries = searchLibrary(this.data, { text, kind, period, classicsOnly: this.shelf() === 'Classics' });
    const isNew = ({ name }: Item): boolean =>
      !entries.some((entry) => entry.name.toLowerCase() === name.toLowerCase());
    const fits = (item: Item): boolean => Boolean(text && !kind && !period) && rankOfName(item, text) >= 0;
    const others = [...this.showpieces.filter(isNew), ...this.kept()].filter(fits);
    return [...entries.map((entry) => this.entries.get(entry)!), ...others];
  });
  protected readonly tally = computed(() =>
    counted(
      this.found().length,
      { Showpieces: 'showpiece', Classics: 'classic', All: 'pattern', Kept: 'pattern' }[this.shelf()],
    ),
  );
  /** A new list starts at its top, but an edit of the kept list stays with its item. */
  protected readonly index = linkedSignal<Item[], number>({
    source: this.found,
    computation: (found, before) => {
      const id = this.shelf() === 'Kept' && before?.source.at(before.value)?.kept?.record.id;
      return Math.max(
        0,
        found.findIndex(({ kept }) => kept?.record.id === id),
      );
    },
  });
  protected readonly selected = computed(() => this.found().at(this.index()));

  protected readonly activeRow = signal<string | null>(null);

  constructor() {
    super();
    // Only a row that the virtual list has rendered can be pointed at.
    afterEveryRender(() => this.activeRow.set(document.getElementById(`pattern-${this.index()}`)?.id ?? null));
    afterRenderEffect(() => this.found() && this.scrollTo(this.index()));
  }

  /** The arrows move through the list from the search field too. */
  protected onKeydown(event: KeyboardEvent, sideways: Record<string, number> = {}): void {
    const move = MOVES[event.key] ?? sideways[event.key];
    if (move) this.index.update((index) => Math.max(0, Math.min(index + move, this.found().length - 1)));
    else if (event.key === 'Enter') this.choose('open');
    else return;
    event.preventDefault();
  }

  protected choose(action: 'open' | 'insert'): void {
    const item = this.selected();
    const piece = item?.piece();
    if (piece) this.finish(() => ({ piece, bounds: boundsOf(piece.world.pattern), action, runs: item!.isShowpiece }));
  }

  private scrollTo(index: number): void {
    const list = this.list();
    if (!list) return document.getElementById(`pattern-${index}`)?.scrollIntoView({ block: 'nearest' });
    const top = index * ROW_PIXELS;
    const offset = list.measureScrollOffset();
    if (top < offset) list.scrollToOffset(top);
    else if (index > 0 && top + ROW_PIXELS > offset + list.getViewportSize()) {
      list.scrollToOffset(top + ROW_PIXELS - list.getViewportSize());
    }
  }
}

function itemOfShowpiece(piece: Showpiece): Item {
  const { info, rule } = piece.world;
  const credit = [ruleName(rule), info.author].filter(Boolean).join(' · ');
  return { name: info.name, summary: 'showpiece', note: piece.caption, credit, isShowpiece: true, piece: () => piece };
}

function itemOfKept(kept: Kept): Item {
  const item = itemOfShowpiece(showpieceOf(kept));
  return { ...item, name: item.name || 'Untitled', summary: 'kept', isShowpiece: false, kept };
}

function itemOfEntry(entry: LibraryEntry): Item {
  const { name, kind, period, note, foundBy, year, remark } = entry;
  const found = [foundBy && `by ${foundBy}`, year && `in ${year}`].filter(Boolean).join(' ');
  const credit = [remark, found && `found ${found}`].filter(Boolean).join(' · ');
  const summary = period && period > 1 ? `${kind}, period ${period}` : kind;
  return { name, summary, note, credit, isShowpiece: false, piece: computed(() => plainly(entry)) };
}
