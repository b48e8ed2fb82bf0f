import { Directive, inject } from '@angular/core';
import { Dispatcher } from '../controller/dispatcher';
import { ImportController, deliveryOf } from '../controller/import.controller';

/** Takes the keys and pastes that are meant for the application rather than for a menu, a dialog or a control. */
@Directive({
  selector: '[appWindowInput]',
  host: { '(document:keydown)': 'onKeydown($event)', '(document:paste)': 'onPaste($event)' },
})
export class WindowInput {
  private readonly dispatcher = inject(Dispatcher);
  private readonly imports = inject(ImportController);

  protected onKeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || isForOverlay(event)) return;
    const { target, ctrlKey, metaKey, key } = event;
    const isOnGrid = target === document.body || (target instanceof Element && target.id === 'grid');
    const copiesText = (ctrlKey || metaKey) && key === 'c' && getSelection()?.isCollapsed === false && !isOnGrid;
    if (!copiesText && (isOnGrid || ctrlKey || metaKey || key === 'Escape' || key === 'F1'))
      this.dispatcher.press(event);
  }

  protected onPaste(event: ClipboardEvent): void {
    if (!event.clipboardData || isForOverlay(event)) return;
    event.preventDefault();
    const delivery = deliveryOf(event.clipboardData);
    this.dispatcher.run({ run: () => this.imports.pasteDelivery(delivery) });
  }
}

/** The path is asked too, since the key that closes an overlay arrives here after it has gone. */
function isForOverlay(event: Event): boolean {
  const overlays = '.cdk-dialog-container, .mat-mdc-menu-panel';
  const cameFromOne = event.composedPath().some((step) => step instanceof Element && step.matches(overlays));
  return cameFromOne || document.querySelector(overlays) !== null;
}
