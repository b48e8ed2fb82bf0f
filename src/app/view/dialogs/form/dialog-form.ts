import { ChangeDetectionStrategy, Component, ViewEncapsulation, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogActions, MatDialogClose, MatDialogContent, MatDialogTitle } from '@angular/material/dialog';

/** The frame of every dialog: a title, the content, and Cancel and Apply, or only Close. */
@Component({
  selector: 'app-dialog-form',
  imports: [MatButton, MatDialogActions, MatDialogClose, MatDialogContent, MatDialogTitle],
  template: `
    <form novalidate (submit)="$event.preventDefault(); apply.emit()">
      <h2 mat-dialog-title>{{ heading() }}</h2>
      <mat-dialog-content [attr.tabindex]="action() ? null : 0" [attr.data-autofocus]="action() ? null : ''">
        <ng-content />
      </mat-dialog-content>
      <ng-content select="[warning]" />
      <mat-dialog-actions align="end">
        <button matButton [mat-dialog-close]="undefined">{{ action() ? 'Cancel' : 'Close' }}</button>
        <ng-content select="[actions]" />
        @if (action()) {
          <button matButton="filled" type="submit" [disabled]="disabled()">{{ action() }}</button>
        }
      </mat-dialog-actions>
    </form>
  `,
  styleUrl: './dialog-form.scss',
  // Its layout classes are for the content that each dialog projects.
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DialogForm {
  readonly heading = input.required<string>();
  /** The label of the button that Enter presses. Null for a dialog that only informs. */
  readonly action = input<string | null>('Apply');
  readonly disabled = input(false);
  readonly apply = output();
}
