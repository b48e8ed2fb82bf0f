import { ChangeDetectionStrategy, Component, ViewEncapsulation, inject, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import type { DialogData, DialogName, DialogResult } from '../../../controller/dialogs';
import type { Field } from './field';

/** @public material-dialogs.ts takes it from a dynamic import of this file, so that it is not in the first load. */
export { MatDialog } from '@angular/material/dialog';

/** A dialog's two ends, typed by its name: what it is given and what it hands back. */
export abstract class Dialog<Name extends DialogName> {
  protected readonly data = inject<DialogData<Name>>(MAT_DIALOG_DATA);
  private readonly ref = inject(MatDialogRef);

  /** Closes with a result. While one of the fields is wrong it stays open, on that field. */
  protected finish(result: () => DialogResult<Name>, ...fields: Field<unknown>[]): void {
    const wrong = fields.find((field) => field.error() !== null);
    if (wrong) wrong.focus();
    else this.ref.close(result());
  }
}

/** The frame of every dialog: a title, the content, and Cancel and Apply, or only Close. */
@Component({
  selector: 'app-dialog-form',
  imports: [MatButton, MatDialogModule],
  template: `
    <form novalidate (submit)="$event.preventDefault(); apply.emit()">
      <h2 mat-dialog-title>{{ heading() }}</h2>
      <mat-dialog-content [attr.tabindex]="action() ? null : 0" [attr.data-autofocus]="action() ? null : ''">
        <ng-content />
      </mat-dialog-content>
      <ng-content select="[warning]" />
      <mat-dialog-actions align="end">
        <button matButton [mat-dialog-close]="undefined">{{ action() ? dismissal() : 'Close' }}</button>
        <ng-content select="[actions]" />
        @if (action()) {
          <button matButton="filled" type="submit" [disabled]="disabled()">{{ action() }}</button>
        }
      </mat-dialog-actions>
    </form>
  `,
  styleUrl: './dialog.scss',
  // Its layout classes are for the content that each dialog projects.
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DialogForm {
  readonly heading = input.required<string>();
  /** The label of the button that Enter presses. Null for a dialog that only informs. */
  readonly action = input<string | null>('Apply');
  /** The label of the button that Escape presses, beside an action. Close is for changes that leaving does not undo. */
  readonly dismissal = input<'Cancel' | 'Close'>('Cancel');
  readonly disabled = input(false);
  readonly apply = output();
}
