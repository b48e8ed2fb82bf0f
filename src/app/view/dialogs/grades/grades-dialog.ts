import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { DialogResult } from '../../../controller/dialogs';
import { type GradedAnswer, tallyOf, verdictOf } from '../../../core/checking/grades';
import { ruleName, surfaceName } from '../../../core/display/names';
import { sameBoard, sameSize } from '../../../core/formats/boards/board';
import { counted } from '../../../core/numbers';
import { Dialog, DialogForm } from '../form/dialog';
import { BoardPicture } from './board-picture';

@Component({
  imports: [BoardPicture, DialogForm, MatButton],
  templateUrl: './grades-dialog.html',
  styleUrl: './grades-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class GradesDialog extends Dialog<'grades'> {
  private readonly start = this.data.grading.start;
  protected readonly results = this.data.grading.results;
  protected readonly tally = tallyOf(this.results.map(({ kind }) => kind));
  protected readonly task = `${ruleName(this.start.rule)} · ${surfaceName(this.start.surface)} · ${counted(this.data.grading.generations, 'generation')}`;
  protected readonly first: GradedAnswer =
    this.data.chosen ?? this.results.find(({ kind }) => kind !== 'right') ?? this.results[0];
  protected readonly chosen = signal(this.first);
  protected readonly signs = { right: '✓', wrong: '✗', unreadable: '?' };
  protected readonly verdictOf = verdictOf;
  protected readonly sameSize = sameSize;
  protected readonly sameBoard = sameBoard;

  protected shortVerdictOf(result: GradedAnswer): string {
    return (result.kind === 'wrong' && result.mistake) || result.kind;
  }

  protected leave(result: DialogResult<'grades'>): void {
    this.finish(() => result);
  }
}
