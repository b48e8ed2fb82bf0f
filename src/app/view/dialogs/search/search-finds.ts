import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Showpiece } from '../../../core/library/staging';
import { counted, grouped } from '../../../core/numbers';
import { describeObject, isStill, objectPiece, rarest, soupPiece } from '../../../core/search/finds';
import {
  type SearchResult,
  type SearchSettings,
  frequency,
  objectCount,
  sameSearch,
  unsettledGroups,
} from '../../../core/search/result';
import { SearchModel } from '../../../model/search.model';
import { LivePicture } from '../../shared/live-picture';
import { PlayToggle } from '../form/play-toggle';

const ON_TOP = 5;
const ROWS_AT_ONCE = 50;
const UNSETTLED_AT_FIRST = 8;

/** What a search has found so far: the rarest objects, the longest-lived soups, and a table of everything. */
@Component({
  selector: 'app-search-finds',
  imports: [LivePicture, MatButton, NgTemplateOutlet, PlayToggle],
  templateUrl: './search-finds.html',
  styleUrl: './search-finds.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SearchFinds {
  readonly result = input.required<SearchResult>();
  readonly chosen = output<Showpiece>();

  private readonly search = inject(SearchModel);
  private readonly settings = computed((): SearchSettings => this.result(), { equal: sameSearch });
  /** A picture starts again whenever it is given another piece, so each is made once for a search. */
  private readonly pieces = computed(() => this.settings() && new Map<string | number, Showpiece | null>());

  protected readonly rowCount = linkedSignal({ source: this.settings, computation: () => ROWS_AT_ONCE });
  protected readonly apgcodes = computed(() => Object.keys(this.result().objects));
  protected readonly rows = computed(() => this.apgcodes().slice(0, this.rowCount()));
  protected readonly total = computed(() => objectCount(this.result()));
  protected readonly rare = computed(() => rarest(this.result(), ON_TOP));
  protected readonly longest = computed(() => this.result().longest.slice(0, ON_TOP));
  protected readonly unsettledCount = linkedSignal({ source: this.settings, computation: () => UNSETTLED_AT_FIRST });
  protected readonly unsettled = computed(() => unsettledGroups(this.result()));
  protected readonly text = { counted, describeObject, frequency, grouped };
  protected readonly isStill = isStill;

  protected nameOf(apgcode: string): string | undefined {
    return this.search.nameOf(this.settings().rule, apgcode);
  }

  /** Of an object by its apgcode, or of a soup by its number. */
  protected pieceOf(find: string | number): Showpiece | null {
    const pieces = this.pieces();
    const settings = this.settings();
    if (!pieces.has(find)) {
      pieces.set(
        find,
        typeof find === 'number' ? soupPiece(settings, find) : objectPiece(settings.rule, find, this.nameOf(find)),
      );
    }
    return pieces.get(find)!;
  }

  /** An object too large to have its cells in its apgcode is reached through its soup. */
  protected open(find: string | number): void {
    const piece = this.pieceOf(find) ?? this.pieceOf(this.result().samples[find][0])!;
    this.chosen.emit(piece);
  }

  protected showMoreUnsettled(): void {
    this.unsettledCount.update((count) => count + ROWS_AT_ONCE);
  }

  protected showMore(): void {
    this.rowCount.update((count) => count + ROWS_AT_ONCE);
  }
}
