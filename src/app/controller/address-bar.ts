import { Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';

/** The address names the step of the tour or the challenge that is on screen, so that a reload comes back to it. */
@Injectable({ providedIn: 'root' })
export class AddressBar {
  private fragment = '';

  constructor() {
    // A closing menu takes back its entry in the tab's history, and with it an address that was set meanwhile.
    fromEvent(window, 'popstate')
      .pipe(takeUntilDestroyed())
      .subscribe(() => location.hash === '' && this.fragment && this.show(this.fragment));
  }

  /** Without its `#`. */
  show(fragment: string): void {
    this.fragment = fragment;
    history.replaceState(history.state, '', location.pathname + location.search + (fragment && `#${fragment}`));
  }

  /** Any link leaves the address, so that a reload brings back the work rather than the link. */
  take(): string {
    const link = location.hash.slice(1);
    if (link) this.show(this.fragment);
    return link;
  }
}

export function addressOf(fragment: string): string {
  return new URL(`#${fragment}`, location.href).href;
}
