import { inject } from '@angular/core';
import { MAT_DIALOG_DATA, MatDialogRef } from '@angular/material/dialog';
import type { DialogData, DialogName, DialogResult } from '../../../controller/dialogs';
import type { Field } from './field';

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
