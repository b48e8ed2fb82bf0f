import { CdkFixedSizeVirtualScroll, CdkVirtualForOf, CdkVirtualScrollViewport } from '@angular/cdk/scrolling';
import {
  ChangeDetectionStrategy,
  Component,
  afterEveryRender,
  computed,
  effect,
  linkedSignal,
  signal,
  viewChild,
} from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatFormField, MatLabel, MatOption, MatSelect } from '@angular/material/select';
import { readPattern } from '../../../core/formats/read';
import { LIBRARY_KINDS, type LibraryEntry, type LibraryKind } from '../../../core/library/entry';
import { searchLibrary } from '../../../core/library/search';
import { counted } from '../../../core/numbers';
import { boundsOf } from '../../../core/pattern/pattern';
import type { Clip } from '../../../player/player';
import { Icon } from '../../shared/icon';
import { LivePicture } from '../../shared/live-picture';
import { PatternPicture } from '../../shared/pattern-picture';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField } from '../form/field';

const ROW_PIXELS = 56;
/** Cells of room around a pattern in its preview, for the kinds that need some. */
const MARGINS: Record<string, bigint> = { spaceship: 8n, gun: 6n, puffer: 25n, methuselah: 28n, other: 10n };
const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };

@Component({
  imports: [
    CdkFixedSizeVirtualScroll,
    CdkVirtualForOf,
    CdkVirtualScrollViewport,
    DialogForm,
    Icon,
    LivePicture,
    MatIconButton,
    MatButton,
    MatFormField,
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
  private readonly list = viewChild.required(CdkVirtualScrollViewport);
  private readonly clips = new Map<LibraryEntry, Clip>();
  protected readonly rowPixels = ROW_PIXELS;
  protected readonly kinds = LIBRARY_KINDS;
  protected readonly periods = [...new Set(this.data.flatMap(({ period }) => period ?? []))].sort((a, b) => a - b);

  protected readonly search = new Field('', (text) => text.trim());
  protected readonly kind = signal<LibraryKind | undefined>(undefined);
  protected readonly period = signal<number | undefined>(undefined);
  protected readonly showsAll = signal(false);
  /** Any search or filter looks through the whole library. */
  protected readonly isFiltered = computed(() => Boolean(this.search.value() || this.kind() || this.period()));
  private readonly classicsOnly = computed(() => !this.showsAll() && !this.isFiltered());

  protected readonly found = computed(() =>
    searchLibrary(this.data, {
      text: this.search.value(),
      kind: this.kind(),
      period: this.period(),
      classicsOnly: this.classicsOnly(),
    }),
  );
  protected readonly tally = computed(() => counted(this.found().length, this.classicsOnly() ? 'classic' : 'pattern'));
  protected readonly index = linkedSignal({ source: this.found, computation: () => 0 });
  protected readonly selected = computed(() => this.found().at(this.index()));

  protected readonly activeRow = signal<string | null>(null);

  constructor() {
    super();
    // Only a row that the virtual list has rendered can be pointed at.
    afterEveryRender(() => this.activeRow.set(document.getElementById(`pattern-${this.index()}`)?.id ?? null));
    effect(() => this.found() && this.scrollTo(this.index()));
  }

  protected clipOf(entry: LibraryEntry): Clip {
    if (this.clips.has(entry)) return this.clips.get(entry)!;
    const { world } = readPattern(entry.cells);
    const [{ x, y, width, height }, margin] = [boundsOf(world.pattern)!, MARGINS[entry.kind] ?? 1n];
    const framing = { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
    return this.clips.set(entry, { world, framing, rate: 10, stride: 1n, loop: 1200n }).get(entry)!;
  }

  protected summaryOf({ kind, period }: LibraryEntry): string {
    return period && period > 1 ? `${kind}, period ${period}` : kind;
  }

  protected creditOf({ foundBy, year, remark }: LibraryEntry): string {
    const found = [foundBy && `by ${foundBy}`, year && `in ${year}`].filter(Boolean).join(' ');
    return [remark, found && `found ${found}`].filter(Boolean).join(' · ');
  }

  /** The arrows move through the list from the search field too. */
  protected onKeydown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (move) this.index.update((index) => Math.max(0, Math.min(index + move, this.found().length - 1)));
    else if (event.key === 'Enter') this.choose('open');
    else return;
    event.preventDefault();
  }

  protected choose(action: 'open' | 'insert'): void {
    const entry = this.selected();
    if (entry) this.finish(() => ({ entry, action }));
  }

  private scrollTo(index: number): void {
    const list = this.list();
    const top = index * ROW_PIXELS;
    const offset = list.measureScrollOffset();
    if (top < offset) list.scrollToOffset(top);
    else if (index > 0 && top + ROW_PIXELS > offset + list.getViewportSize()) {
      list.scrollToOffset(top + ROW_PIXELS - list.getViewportSize());
    }
  }
}
