import { InputModalityDetector } from '@angular/cdk/a11y';
import { Injectable, Injector, type Type, inject } from '@angular/core';
import type { MatDialogRef } from '@angular/material/dialog';
import { firstValueFrom } from 'rxjs';
import type { Awaitable, DialogName, DialogResult, Dialogs } from '../../controller/dialogs';
import { focusGrid } from '../shared/grid-focus';
import { TypeAhead } from './type-ahead';

/** Each dialog's code, loaded when it is first opened, and its width in pixels. */
const DIALOGS: Record<DialogName, [() => Promise<{ default: Type<unknown> }>, number]> = {
  size: [() => import('./size/size-dialog'), 480],
  rule: [() => import('./rule/rule-dialog'), 560],
  rate: [() => import('./rate/rate-dialog'), 400],
  colors: [() => import('./colors/colors-dialog'), 420],
  fill: [() => import('./fill/fill-dialog'), 400],
  generation: [() => import('./generation/generation-dialog'), 420],
  cell: [() => import('./cell/cell-dialog'), 420],
  library: [() => import('./library/library-dialog'), 900],
  export: [() => import('./export/export-dialog'), 460],
  info: [() => import('./info/info-dialog'), 560],
  earlierWork: [() => import('./earlier-work/earlier-work-dialog'), 520],
  zipEntry: [() => import('./zip-entry/zip-entry-dialog'), 520],
  choice: [() => import('./choice/choice-dialog'), 460],
  instructions: [() => import('./instructions/instructions-dialog'), 760],
  about: [() => import('./about/about-dialog'), 480],
};

const FIRST_CONTROL = '[data-autofocus], input:not(:disabled, [type=radio]), input:checked, [type=submit]';
/** These offer choices to tap, which a phone's keyboard would cover if a field took the focus. */
const MOSTLY_TAPPED: readonly DialogName[] = ['size', 'rule', 'colors', 'library'];

/** Opens Material dialogs for the controllers, one at a time. */
@Injectable()
export class MaterialDialogs implements Dialogs {
  private readonly injector = inject(Injector);
  private readonly input = inject(InputModalityDetector);

  async open<Name extends DialogName>(name: Name, data: Awaitable<Name>): Promise<DialogResult<Name> | undefined> {
    const typed = new TypeAhead();
    try {
      const dialog = await this.show(name, data);
      if (!dialog) return undefined;
      typed.deliverOnFocus(() => dialog.close());
      return await firstValueFrom(dialog.afterClosed());
    } finally {
      typed.stop();
      if (!document.querySelector('.cdk-dialog-container')) focusGrid();
    }
  }

  private async show<Name extends DialogName>(
    name: Name,
    pending: Awaitable<Name>,
  ): Promise<MatDialogRef<unknown, DialogResult<Name>> | null> {
    const [load, width] = DIALOGS[name];
    const [{ MatDialog }, component, data] = await Promise.all([import('./form/dialog'), load(), pending]);
    if (data === undefined) return null;
    const dialogs = this.injector.get(MatDialog);
    dialogs.closeAll();
    return dialogs.open(component.default, {
      data,
      width: `${width}px`,
      maxHeight: 'calc(100dvh - 16px)',
      autoFocus: this.input.mostRecentModality === 'touch' && MOSTLY_TAPPED.includes(name) ? 'dialog' : FIRST_CONTROL,
      restoreFocus: false,
      backdropClass: name === 'colors' ? 'cdk-overlay-transparent-backdrop' : undefined,
    });
  }
}
