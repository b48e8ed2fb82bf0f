import { InputModalityDetector } from '@angular/cdk/a11y';
import { computed, inject, Injectable, Injector, signal, type Type } from '@angular/core';
import type { MatDialogRef } from '@angular/material/dialog';
import { firstValueFrom } from 'rxjs';
import type { Awaitable, DialogName, DialogResult, Dialogs } from '../../controller/dialogs';
import { Activities } from '../../model/activities';
import { focusGrid } from '../shared/grid-focus';
import { BackButton } from './back-button';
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
  library: [() => import('./library/library-dialog'), 1040],
  placements: [() => import('./placements/placements-dialog'), 960],
  export: [() => import('./export/export-dialog'), 920],
  info: [() => import('./info/info-dialog'), 560],
  earlierWork: [() => import('./earlier-work/earlier-work-dialog'), 520],
  search: [() => import('./search/search-dialog'), 920],
  explore: [() => import('./explore/explore-dialog'), 960],
  challenges: [() => import('./challenges/challenges-dialog'), 820],
  draft: [() => import('./draft/draft-dialog'), 560],
  picture: [() => import('./picture/picture-dialog'), 560],
  reverse: [() => import('./reverse/reverse-dialog'), 420],
  find: [() => import('./find/find-dialog'), 900],
  label: [() => import('./label/label-dialog'), 420],
  list: [() => import('./list/list-dialog'), 520],
  liveSymbol: [() => import('./live-symbol/live-symbol-dialog'), 460],
  check: [() => import('./check/check-dialog'), 680],
  grades: [() => import('./grades/grades-dialog'), 880],
  choice: [() => import('./choice/choice-dialog'), 460],
  instructions: [() => import('./instructions/instructions-dialog'), 760],
  about: [() => import('./about/about-dialog'), 480],
};

const FIRST_CONTROL = '[data-autofocus], input:not(:disabled, [type=radio]), input:checked, [type=submit]';
/** These offer choices to tap, which a phone's keyboard would cover if a field took the focus. */
const MOSTLY_TAPPED: readonly DialogName[] = ['size', 'rule', 'colors', 'library', 'check', 'reverse', 'find'];

/** Opens Material dialogs for the controllers, one at a time. */
@Injectable()
export class MaterialDialogs implements Dialogs {
  private readonly injector = inject(Injector);
  private readonly input = inject(InputModalityDetector);
  private readonly activities = inject(Activities);
  private readonly back = inject(BackButton);
  private readonly shown = signal<MatDialogRef<unknown> | null>(null);

  readonly isOpen = computed(() => this.shown() !== null);

  async open<Name extends DialogName>(name: Name, data: Awaitable<Name>): Promise<DialogResult<Name> | undefined> {
    const typed = new TypeAhead();
    let dialog;
    try {
      dialog = await this.show(name, data, typed.escaped);
      if (!dialog) return undefined;
      this.shown.set(dialog);
      this.back.closes(this, () => this.close());
      typed.deliverOnFocus(() => this.close());
      return await firstValueFrom(dialog.afterClosed());
    } finally {
      typed.stop();
      if (this.shown() === dialog) this.shown.set(null);
      if (!this.isOpen()) this.back.closes(this, null);
      if (!document.querySelector('.cdk-dialog-container')) focusGrid();
    }
  }

  close(): void {
    this.shown()?.close();
  }

  private async show<Name extends DialogName>(
    name: Name,
    pending: Awaitable<Name>,
    escaped: Promise<undefined>,
  ): Promise<MatDialogRef<unknown, DialogResult<Name>> | null> {
    const [load, width] = DIALOGS[name];
    const loading = Promise.race([Promise.all([import('./form/dialog'), load(), pending]), escaped]);
    const loaded = await this.activities.during(name === 'library' ? 'Loading the library' : 'Loading', loading);
    if (loaded?.[2] === undefined) return null;
    const [{ MatDialog }, component, data] = loaded;
    this.close();
    return this.injector.get(MatDialog).open(component.default, {
      data,
      width: `${width}px`,
      maxHeight: 'calc(100dvh - 16px)',
      autoFocus: this.input.mostRecentModality === 'touch' && MOSTLY_TAPPED.includes(name) ? 'dialog' : FIRST_CONTROL,
      restoreFocus: false,
      closeOnNavigation: false,
      backdropClass: name === 'colors' ? 'cdk-overlay-transparent-backdrop' : undefined,
    });
  }
}
