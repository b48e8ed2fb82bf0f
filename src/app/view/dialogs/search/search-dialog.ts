import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatProgressBar } from '@angular/material/progress-bar';
import { MatFormField, MatLabel, MatOption, MatSelect } from '@angular/material/select';
import type { Showpiece } from '../../../core/library/staging';
import { counted, grouped } from '../../../core/numbers';
import { describeProgress } from '../../../core/search/progress';
import {
  MAX_SOUPS,
  type SearchSettings,
  describeExplosion,
  emptyResult,
  explodes,
  sameSearch,
} from '../../../core/search/result';
import { parseSeed, randomSoupSeed, searchableRule } from '../../../core/search/settings';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField, smallNumber } from '../form/field';
import { parseSymmetry } from '../../../core/pattern/soup-symmetry';
import { SymmetryField } from '../form/symmetry-field';
import { SearchFinds } from './search-finds';

const USUAL_GOAL = 100_000;

@Component({
  imports: [
    DialogForm,
    MatButton,
    MatFormField,
    MatLabel,
    MatOption,
    MatSelect,
    MatProgressBar,
    SearchFinds,
    SymmetryField,
    TextField,
  ],
  templateUrl: './search-dialog.html',
  styleUrl: './search-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class SearchDialog extends Dialog<'search'> {
  protected readonly search = this.data.search;
  private readonly atOpening = this.search.shown();
  protected readonly rule = new Field(this.atOpening?.result.rule ?? this.data.rule.notation, searchableRule);
  protected readonly symmetry = signal(parseSymmetry(this.atOpening?.result.symmetry ?? 'C1'));
  protected readonly seed = new Field(this.atOpening?.result.seed ?? randomSoupSeed(), (text) =>
    parseSeed(text.trim()),
  );
  protected readonly goal = new Field(grouped(this.atOpening?.goal ?? USUAL_GOAL), (text) =>
    smallNumber(text, 1, MAX_SOUPS / 10),
  );
  protected readonly describeProgress = describeProgress;
  protected readonly counted = counted;
  /** Deleting takes a second press. */
  protected readonly isDeleting = signal(false);
  protected readonly shownIndex = computed(() => {
    const shown = this.search.shown();
    return this.search.stored().findIndex(({ result }) => shown && sameSearch(result, shown.result));
  });
  /** The window's rule, while the field has another. */
  protected readonly ruleHere = computed(() =>
    this.rule.text() === this.data.rule.notation ? null : this.data.rule.notation,
  );

  private readonly settings = computed((): SearchSettings | null =>
    this.rule.error() || this.seed.error()
      ? null
      : { rule: this.rule.value().notation, symmetry: this.symmetry(), seed: this.seed.value() },
  );
  /** The stored result that the fields describe. */
  private readonly earlier = computed(() => {
    const settings = this.settings();
    return settings && this.search.stored().find(({ result }) => sameSearch(settings, result))?.result;
  });

  protected readonly action = computed(() => {
    const earlier = this.earlier();
    if (this.search.isRunning()) return 'Pause';
    if (!earlier) return 'Start';
    return !this.goal.error() && earlier.soups >= this.goal.value() ? 'Search more' : 'Resume';
  });

  protected readonly warning = computed(() => {
    const result = this.search.shown()?.result;
    if (this.isDeleting()) return 'Deleting cannot be undone.';
    if (this.search.trouble() || !result) return this.search.trouble();
    return explodes(result) ? describeExplosion(result) : '';
  });

  protected show(index: number): void {
    this.search.show(this.search.stored()[index]);
    this.describeShown();
  }

  protected async delete(): Promise<void> {
    this.isDeleting.update((asked) => !asked);
    if (this.isDeleting()) return;
    await this.search.delete();
    this.describeShown();
  }

  protected act(): void {
    this.isDeleting.set(false);
    if (this.search.isRunning()) return this.search.pause();
    const wrong = [this.rule, this.seed, this.goal].find((field) => field.error());
    if (wrong) return wrong.focus();
    const earlier = this.earlier() ?? emptyResult(this.settings()!);
    if (this.action() === 'Search more') this.goal.text.set(grouped(2 * earlier.soups));
    void this.search.start(earlier, this.goal.value());
  }

  protected export(format: 'csv' | 'json'): void {
    this.data.download(this.search.fileOf(this.search.shown()!.result, format));
  }

  protected open(find: Showpiece): void {
    this.finish(() => find);
  }

  private describeShown(): void {
    this.isDeleting.set(false);
    const shown = this.search.shown();
    if (!shown) return;
    this.rule.text.set(shown.result.rule);
    this.symmetry.set(parseSymmetry(shown.result.symmetry));
    this.seed.text.set(shown.result.seed);
    this.goal.text.set(grouped(shown.goal));
  }
}
