import {
  ANIMATION_MODULE_TYPE,
  type ApplicationConfig,
  ErrorHandler,
  isDevMode,
  provideBrowserGlobalErrorListeners,
} from '@angular/core';
import { provideServiceWorker } from '@angular/service-worker';
import { DIALOGS } from './controller/dialogs';
import { messageOf } from './core/refusal';
import { Messages } from './model/messages';
import { MaterialDialogs } from './view/dialogs/material-dialogs';

/** Turns anything unexpected into a message. */
function errorsAsMessages(messages: Messages): ErrorHandler {
  return { handleError: (error) => messages.show(messageOf(error)) };
}

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    { provide: ErrorHandler, useFactory: errorsAsMessages, deps: [Messages] },
    { provide: DIALOGS, useClass: MaterialDialogs },
    // Animations are off, since keys typed while a menu or dialog fades would be lost. Material's own token for that
    // would enlarge the first load.
    { provide: ANIMATION_MODULE_TYPE, useValue: 'NoopAnimations' },
    // The offline copy is fetched once the page is up, so that the two do not compete.
    provideServiceWorker('ngsw-worker.js', { enabled: !isDevMode(), registrationStrategy: 'registerWithDelay:1000' }),
  ],
};
