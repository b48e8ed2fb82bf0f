import { LiveAnnouncer } from '@angular/cdk/a11y';
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatSnackBar } from '@angular/material/snack-bar';
import { takeUntil } from 'rxjs';
import { type Message, Messages } from '../../model/messages';
import { focusGrid } from '../shared/grid-focus';

const SHORTEST_MS = 5000;
const MS_PER_CHARACTER = 90;

/** Shows messages in a snack bar, and speaks announcements through a live region. */
@Directive({ selector: '[appNotifier]' })
export class Notifier {
  private readonly snackBar = inject(MatSnackBar);

  constructor() {
    const messages = inject(Messages);
    const announcer = inject(LiveAnnouncer);
    messages.shown$.pipe(takeUntilDestroyed()).subscribe((message) => this.show(message));
    messages.spoken$.pipe(takeUntilDestroyed()).subscribe((text) => void announcer.announce(text));
  }

  private show({ text, offer, until }: Message): void {
    const duration = SHORTEST_MS * (offer ? 2 : 1) + text.length * MS_PER_CHARACTER;
    const shown = this.snackBar.open(text, offer?.label ?? 'Dismiss', { duration });
    until?.pipe(takeUntil(shown.afterDismissed())).subscribe(() => shown.dismiss());
    shown.onAction().subscribe(() => {
      focusGrid();
      offer?.take();
    });
  }
}
