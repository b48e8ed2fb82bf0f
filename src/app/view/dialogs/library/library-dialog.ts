import { CdkFixedSizeVirtualScroll, CdkVirtualForOf, CdkVirtualScrollViewport } from '@angular/cdk/scrolling';
import { ChangeDetectionStrategy, Component, afterEveryRender, afterRenderEffect, computed } from '@angular/core';
import { DestroyRef, inject, linkedSignal, signal, viewChild } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatFormField, MatLabel, MatOption, MatSelect } from '@angular/material/select';
import { LIBRARY_KINDS } from '../../../core/library/entry';
import { rankOfName, searchLibrary } from '../../../core/library/search';
import { showpieces } from '../../../core/library/showpieces';
import { capitalized, counted } from '../../../core/numbers';
import { boundsOf } from '../../../core/pattern/pattern';
import { prefersReducedMotion } from '../../../model/device';
import { KeptModel } from '../../../model/kept.model';
import { LibraryModel, type Shelf, SHELVES } from '../../../model/library.model';
import { SettingsModel } from '../../../model/settings.model';
import { Icon } from '../../shared/icon';
import { LivePicture } from '../../shared/live-picture';
import { PatternPicture } from '../../shared/pattern-picture';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField } from '../form/field';
import { type Item, itemOfEntry, itemOfKept, itemOfShowpiece, PART_ITEMS } from './items';
import { KeptEditor } from './kept-editor';
import { LessonButtons } from './lesson-buttons';

const ROW_PIXELS = 56;
const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };
const NOUNS: Record<Shelf, string> = {
  Showpieces: 'showpiece',
  Classics: 'classic',
  Parts: 'part',
  All: 'pattern',
  Kept: 'item',
};

@Component({
  imports: [
    CdkFixedSizeVirtualScroll,
    CdkVirtualForOf,
    CdkVirtualScrollViewport,
    DialogForm,
    Icon,
    KeptEditor,
    LessonButtons,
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
  private readonly library = inject(LibraryModel);
  private readonly place = this.library.place;
  private readonly showpieces = showpieces(this.data).map(itemOfShowpiece);
  private readonly entries = new Map(this.data.map((entry) => [entry, itemOfEntry(entry)]));
  protected readonly keptModel = inject(KeptModel);
  private readonly kept = computed(() => this.keptModel.list().map(itemOfKept));

  protected readonly rowPixels = ROW_PIXELS;
  protected readonly shelves = SHELVES;
  protected readonly kinds = LIBRARY_KINDS;
  protected readonly periods = [...new Set(this.data.flatMap(({ period }) => period ?? []))].sort((a, b) => a - b);

  protected readonly recentParts = inject(SettingsModel)
    .values()
    .recentParts.flatMap((name) => PART_ITEMS.filter((part) => part.name === name));

  protected readonly search = new Field(this.place.text, (text) => text.trim());
  protected readonly kind = signal(this.place.kind);
  protected readonly period = signal(this.place.period);
  private readonly chosenShelf = signal(this.place.shelf);
  protected readonly isPlaying = signal(!prefersReducedMotion());
  private readonly parts = computed(() => PART_ITEMS.filter((part) => rankOfName(part, this.search.value()) >= 0));
  /** A search or a filter looks through the whole library, unless it is for one of the parts on show. */
  protected readonly shelf = computed((): Shelf => {
    if (this.kind() || this.period()) return 'All';
    const findsParts = this.chosenShelf() === 'Parts' && this.parts().length > 0;
    return this.search.value() && !findsParts ? 'All' : this.chosenShelf();
  });
  /** What Enter and a double click do, and the other thing. A part is mostly wanted beside what is there. */
  protected readonly actions = computed(() =>
    this.shelf() === 'Parts' ? (['insert', 'open'] as const) : (['open', 'insert'] as const),
  );
  protected readonly capitalized = capitalized;

  protected readonly found = computed((): Item[] => {
    if (this.shelf() === 'Showpieces') return this.showpieces;
    if (this.shelf() === 'Parts') return this.parts();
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
  protected readonly tally = computed(() => counted(this.found().length, NOUNS[this.shelf()]));
  /** A new list starts at its top, but the first is where it was left, and an edit of the kept list stays with its item. */
  protected readonly index = linkedSignal<Item[], number>({
    source: this.found,
    computation: (found, before) => {
      if (!before) return Math.min(this.place.index, Math.max(0, found.length - 1));
      const id = this.shelf() === 'Kept' && before.source.at(before.value)?.kept?.record.id;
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
    inject(DestroyRef).onDestroy(() => {
      const filters = { text: this.search.value(), kind: this.kind(), period: this.period() };
      this.library.place = { ...filters, shelf: this.chosenShelf(), index: this.index() };
    });
  }

  /** All has what a search finds. Any other shelf ends the search. */
  protected turnTo(shelf: Shelf): void {
    this.chosenShelf.set(shelf);
    if (shelf === 'All') return;
    this.search.text.set('');
    this.kind.set(undefined);
    this.period.set(undefined);
  }

  /** The arrows move through the list from the search field too. */
  protected onKeydown(event: KeyboardEvent, sideways: Record<string, number> = {}): void {
    const move = MOVES[event.key] ?? sideways[event.key];
    if (move) this.index.update((index) => Math.max(0, Math.min(index + move, this.found().length - 1)));
    else if (event.key === 'Enter') this.choose(this.actions()[0]);
    else return;
    event.preventDefault();
  }

  protected choose(action: 'open' | 'insert', item = this.selected()): void {
    if (!item) return;
    const piece = item.piece();
    const bounds = boundsOf(piece.world.pattern);
    this.finish(() => ({ piece, bounds, action, runs: item.isShowpiece, ports: item.ports }));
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
