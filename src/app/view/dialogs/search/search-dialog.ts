import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatProgressBar } from '@angular/material/progress-bar';
import type { Showpiece } from '../../../core/library/staging';
import { grouped } from '../../../core/numbers';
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
import { SymmetryField } from '../form/symmetry-field';
import { SearchFinds } from './search-finds';

const USUAL_GOAL = 100_000;

@Component({
  imports: [DialogForm, MatButton, MatProgressBar, SearchFinds, SymmetryField, TextField],
  templateUrl: './search-dialog.html',
  styleUrl: './search-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class SearchDialog extends Dialog<'search'> {
  protected readonly search = this.data.search;
  private readonly atOpening = this.search.shown();
  protected readonly rule = new Field(this.atOpening?.result.rule ?? this.data.rule.notation, searchableRule);
  protected readonly symmetry = signal(this.atOpening?.result.symmetry ?? 'C1');
  protected readonly seed = new Field(this.atOpening?.result.seed ?? randomSoupSeed(), (text) =>
    parseSeed(text.trim()),
  );
  protected readonly goal = new Field(grouped(this.atOpening?.goal ?? USUAL_GOAL), (text) =>
    smallNumber(text, 1, MAX_SOUPS / 10),
  );
  protected readonly describeProgress = describeProgress;
  /** The window's rule, while the field has another. */
  protected readonly ruleHere = computed(() =>
    this.rule.text() === this.data.rule.notation ? null : this.data.rule.notation,
  );

  private readonly settings = computed((): SearchSettings | null =>
    this.rule.error() || this.seed.error()
      ? null
      : { rule: this.rule.value().notation, symmetry: this.symmetry(), seed: this.seed.value() },
  );
  /** The result on show, if the fields still describe it. */
  private readonly earlier = computed(() => {
    const [settings, result] = [this.settings(), this.search.shown()?.result];
    return settings && result && sameSearch(settings, result) ? result : null;
  });

  protected readonly action = computed(() => {
    const earlier = this.earlier();
    if (this.search.isRunning()) return 'Pause';
    if (!earlier) return 'Start';
    return !this.goal.error() && earlier.soups >= this.goal.value() ? 'Search more' : 'Resume';
  });

  protected readonly warning = computed(() => {
    const result = this.search.shown()?.result;
    if (this.search.trouble() || !result) return this.search.trouble();
    if (this.action() === 'Start' && result.soups > 0)
      return 'Start replaces these results. Export them first to keep them.';
    return explodes(result) ? describeExplosion(result) : '';
  });

  protected act(): void {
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
}
