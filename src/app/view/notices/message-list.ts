import { LiveAnnouncer } from '@angular/cdk/a11y';
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { map, merge, mergeMap, NEVER, type Observable, switchMap, take, timer } from 'rxjs';
import type { Command } from '../../controller/command';
import { DIALOGS } from '../../controller/dialogs';
import { type Message, Messages } from '../../model/messages';
import { CommandButton, Runs } from '../shared/command-button';

const SHORTEST_MS = 5000;
const MS_PER_CHARACTER = 90;
const MOST_SHOWN = 3;

/** Shows messages one below another, among the grid's other cards, and speaks announcements through a live region. */
@Component({
  selector: 'app-message-list',
  imports: [CommandButton, MatButton, Runs],
  template: `
    @for (message of shown(); track message) {
      <div class="card" data-testid="message">
        <span>
          {{ message.text }}
          @if (message.link; as link) {
            <a target="_blank" rel="noopener noreferrer" [href]="link.href">{{ link.label }}</a>
          }
        </span>
        @if (message.offer; as offer) {
          <button matButton [appRuns]="{ run: offer.take }" (click)="message.stays || dismiss(message)">
            {{ offer.label }}
          </button>
        }
        <app-command-button icon="close" [command]="message.dismissal" />
      </div>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      align-items: center;
      gap: 6px;
      max-width: min(100%, 720px);
      min-height: 0;
      overflow-y: auto;
    }
    .card {
      --mat-button-text-label-text-color: var(--mat-sys-inverse-primary);
      --mat-icon-button-icon-color: currentColor;
      display: flex;
      align-items: center;
      gap: 4px;
      padding: 2px 4px 2px 14px;
      border: none;
      background: var(--mat-sys-inverse-surface);
      color: var(--mat-sys-inverse-on-surface);
      box-shadow: none;
      pointer-events: auto;
    }
    span {
      padding-block: 6px;
      overflow-wrap: anywhere;
      user-select: text;
    }
    a {
      color: var(--mat-sys-inverse-primary);
    }
    button {
      flex: none;
    }
  `,
  host: { role: 'status', 'aria-live': 'polite', 'aria-atomic': 'false' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MessageList {
  private readonly hasDialog$ = toObservable(inject(DIALOGS).isOpen);
  protected readonly shown = signal<readonly Shown[]>([]);

  constructor() {
    const messages = inject(Messages);
    const announcer = inject(LiveAnnouncer);
    messages.spoken$.pipe(takeUntilDestroyed()).subscribe((text) => void announcer.announce(text));
    messages.shown$
      .pipe(
        map((message) => this.show(message)),
        mergeMap((message) => this.endOf(message).pipe(map(() => message))),
        takeUntilDestroyed(),
      )
      .subscribe((message) => this.dismiss(message));
  }

  protected dismiss(message: Shown): void {
    this.shown.update((shown) => shown.filter((other) => other !== message));
  }

  private show(message: Message): Shown {
    const added: Shown = { ...message, dismissal: { label: 'Dismiss', run: () => this.dismiss(added) } };
    const all = [...this.shown().filter(({ text }) => text !== message.text), added];
    this.shown.set(all.filter(({ stays }, index) => stays || index >= all.length - MOST_SHOWN));
    return added;
  }

  /** A dialog may hide the message, so its time to be read starts again after one. */
  private endOf({ text, offer, until, stays }: Message): Observable<unknown> {
    const duration = SHORTEST_MS * (offer ? 2 : 1) + text.length * MS_PER_CHARACTER;
    const expiry = this.hasDialog$.pipe(switchMap((hasDialog) => (hasDialog || stays ? NEVER : timer(duration))));
    return merge(until, expiry).pipe(take(1));
  }
}

interface Shown extends Message {
  readonly dismissal: Command;
}
