import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { DialogResult } from '../../../controller/dialogs';
import { type Mark, tallyOf, verdictOf } from '../../../core/checking/marks';
import { ruleName, surfaceName } from '../../../core/display/names';
import { sameBoard, sameSize } from '../../../core/formats/boards/board';
import { counted } from '../../../core/numbers';
import { Dialog, DialogForm } from '../form/dialog';
import { BoardPicture } from './board-picture';

@Component({
  imports: [BoardPicture, DialogForm, MatButton],
  templateUrl: './marks-dialog.html',
  styleUrl: './marks-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class MarksDialog extends Dialog<'marks'> {
  private readonly start = this.data.marking.start;
  protected readonly marks = this.data.marking.marks;
  protected readonly tally = tallyOf(this.marks.map(({ kind }) => kind));
  protected readonly task = `${ruleName(this.start.rule)} · ${surfaceName(this.start.surface)} · ${counted(this.data.marking.generations, 'generation')}`;
  protected readonly first: Mark = this.data.chosen ?? this.marks.find(({ kind }) => kind !== 'right') ?? this.marks[0];
  protected readonly chosen = signal(this.first);
  protected readonly signs = { right: '✓', wrong: '✗', unreadable: '?' };
  protected readonly verdictOf = verdictOf;
  protected readonly sameSize = sameSize;
  protected readonly sameBoard = sameBoard;

  protected shortVerdictOf(mark: Mark): string {
    return (mark.kind === 'wrong' && mark.mistake) || mark.kind;
  }

  protected leave(result: DialogResult<'marks'>): void {
    this.finish(() => result);
  }
}
