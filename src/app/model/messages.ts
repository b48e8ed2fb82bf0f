import { Injectable } from '@angular/core';
import { type Observable, ReplaySubject, Subject } from 'rxjs';

export interface Message {
  readonly text: string;
  /** Something that the user may do about it. */
  readonly offer?: { readonly label: string; readonly take: () => void };
  /** A page elsewhere that may help, which opens in another tab. */
  readonly link?: { readonly label: string; readonly href: string };
  /** Takes it back early, once it is no longer true. */
  readonly until: Observable<unknown>;
  /** Whether it stays however long it has been shown, and however many follow it. */
  readonly stays?: boolean;
}

/** What the application has to tell the user, always as plain text. */
@Injectable({ providedIn: 'root' })
export class Messages {
  private readonly shown = new ReplaySubject<Message>(1);
  private readonly openings = new Subject<void>();
  private readonly spoken = new Subject<string>();

  /** Messages for everyone to read. */
  readonly shown$: Observable<Message> = this.shown.asObservable();
  /** What sighted users see on the grid, in words for a screen reader. */
  readonly spoken$: Observable<string> = this.spoken.asObservable();

  /** Unless `until` says otherwise, a message is taken back when the next pattern opens. */
  show(text: string, { until = this.openings, ...rest }: Partial<Omit<Message, 'text'>> = {}): void {
    this.shown.next({ text, until, ...rest });
  }

  noteOpening(): void {
    this.openings.next();
  }

  speak(text: string): void {
    this.spoken.next(text);
  }
}
