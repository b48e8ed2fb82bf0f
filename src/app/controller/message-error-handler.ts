import { type ErrorHandler, Injectable, inject } from '@angular/core';
import { messageOf } from '../core/refusal';
import { Messages } from '../model/messages';

/** Turns anything unexpected into a message. */
@Injectable()
export class MessageErrorHandler implements ErrorHandler {
  private readonly messages = inject(Messages);

  handleError(error: unknown): void {
    this.messages.show(messageOf(error));
  }
}
