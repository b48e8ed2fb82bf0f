import { Directive, inject } from '@angular/core';
import { ClipboardController } from '../controller/clipboard.controller';
import { deliveryOf } from '../controller/delivery';
import { Dispatcher } from '../controller/dispatcher';
import { keyOf } from '../controller/keys';
import { PanelsModel } from '../model/panels.model';
import { focusGrid } from './shared/grid-focus';

const DIALOG = '.cdk-dialog-container';
const MENU = '.mat-mdc-menu-panel';

/** Takes the keys and pastes that are meant for the application rather than for a menu, a dialog or a control. */
@Directive({
  selector: '[appWindowInput]',
  host: {
    '(document:keydown)': 'onKeydown($event)',
    '(document:paste)': 'onPaste($event)',
    '(click)': 'onClick($event)',
  },
})
export class WindowInput {
  private readonly dispatcher = inject(Dispatcher);
  private readonly panels = inject(PanelsModel);
  private readonly clipboard = inject(ClipboardController);

  protected onKeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || isForOverlay(event)) return;
    const { target, ctrlKey, metaKey, key } = event;
    const isOnCanvas = target instanceof Element && target.id === 'grid';
    const isOnGrid = isOnCanvas || target === document.body;
    const copiesText = keyOf(event) === 'Ctrl+C' && getSelection()?.isCollapsed === false && !isOnCanvas;
    const worksAnywhere = ctrlKey || metaKey || key === 'Escape' || key === 'F1';
    if (!copiesText && (isOnGrid || worksAnywhere)) this.dispatcher.press(event);
    if (key === 'Escape') focusGrid();
  }

  /** A click in a panel leaves the keys with the grid, unless it came from a key or has selected some text. */
  protected onClick({ target, detail }: MouseEvent): void {
    const isInPanel = target instanceof Element && target.closest('main') !== null;
    const hasText = getSelection()?.isCollapsed === false;
    if (detail > 0 && isInPanel && !hasText) focusGrid();
  }

  protected onPaste(event: ClipboardEvent): void {
    if (!event.clipboardData || isForOverlay(event) || this.panels.talk()) return;
    event.preventDefault();
    const delivery = deliveryOf(event.clipboardData);
    this.dispatcher.runInTurn(() => this.clipboard.pasteEvent(delivery, event.timeStamp));
  }
}

/**
 * The path is asked, since the key that closes an overlay arrives here after it has gone.
 * The page is not searched for menus: one that has closed stays in it for a moment, and the next key is the grid's.
 */
function isForOverlay(event: Event): boolean {
  const isOverlay = (step: EventTarget): boolean => step instanceof Element && step.matches(`${DIALOG}, ${MENU}`);
  return event.composedPath().some(isOverlay) || document.querySelector(DIALOG) !== null;
}
