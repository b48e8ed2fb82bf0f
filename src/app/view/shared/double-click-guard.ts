import { Injectable } from '@angular/core';
import { distance } from '../../core/display/viewport';

/** Put this attribute on a control whose every click is meant, however quickly they come, such as Step. */
export const REPEATS = 'data-repeats';

const CONTROL = 'button, #grid, [role=option], label';
/** A second click on a button or the grid would run an action twice. On other controls it selects or opens. */
const ACTING = 'button, #grid';

/** A second press this soon and this near is half of a double click or tap. */
const DOUBLE = { mouse: { ms: 500, cssPixels: 6 }, touch: { ms: 400, cssPixels: 30 } };

/**
 * Keeps the second click of a double click from acting on something new: what has come under the pointer since the
 * first, or a button that now stands for another thing.
 */
@Injectable({ providedIn: 'root' })
export class DoubleClickGuard {
  /** The last release, with its control if that accepts a second click. */
  private last: { readonly event: PointerEvent; readonly repeating: Element | null } | null = null;
  private press = { isOnSomethingNew: false, isSecond: false, isTouch: false };

  constructor() {
    addEventListener('pointerdown', (event) => this.notePress(event), { capture: true });
    addEventListener('pointerup', (event) => this.noteRelease(event));
    for (const type of ['mousedown', 'click', 'dblclick'] as const) {
      addEventListener(type, (event) => this.filter(event), { capture: true });
    }
  }

  /** Whether the present press is the unwanted half of a double click. The grid asks, since it acts before any `click` event. */
  get isStrayPress(): boolean {
    return this.press.isSecond && this.press.isOnSomethingNew;
  }

  private notePress(event: PointerEvent): void {
    const { last } = this;
    const isTouch = event.pointerType === 'touch';
    const { ms, cssPixels } = isTouch ? DOUBLE.touch : DOUBLE.mouse;
    const isSoon = last !== null && event.timeStamp - last.event.timeStamp <= ms;
    const isSecond = isSoon && distance(event, last.event) <= cssPixels;
    this.press = { isOnSomethingNew: controlOf(event) !== last?.repeating, isSecond, isTouch };
  }

  private noteRelease(event: PointerEvent): void {
    const control = controlOf(event);
    const repeats = control !== null && (!control.matches(ACTING) || control.hasAttribute(REPEATS));
    // After a stray click, the next one counts as a first.
    this.last = this.isStrayPress && this.press.isTouch ? null : { event, repeating: repeats ? control : null };
  }

  /** The browser counts a mouse's clicks by the user's own setting. Not every browser counts taps. */
  private filter(event: MouseEvent): void {
    const isFromKey = event.detail === 0;
    const isSecond = this.press.isTouch ? this.press.isSecond : event.detail % 2 === 0;
    if (isFromKey || !isSecond || !this.press.isOnSomethingNew) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? (target.closest(CONTROL) ?? target) : null;
}
