import { type ApplicationConfig, ErrorHandler, isDevMode, provideBrowserGlobalErrorListeners } from '@angular/core';
import { MATERIAL_ANIMATIONS } from '@angular/material/core';
import { provideServiceWorker } from '@angular/service-worker';
import { DIALOGS } from './controller/dialogs';
import { MessageErrorHandler } from './controller/message-error-handler';
import { MaterialDialogs } from './view/dialogs/material-dialogs';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    { provide: ErrorHandler, useClass: MessageErrorHandler },
    { provide: DIALOGS, useClass: MaterialDialogs },
    // Keys typed while a menu or dialog fades would be lost.
    { provide: MATERIAL_ANIMATIONS, useValue: { animationsDisabled: true } },
    // The offline copy is fetched once the page is up, so that the two do not compete.
    provideServiceWorker('ngsw-worker.js', { enabled: !isDevMode(), registrationStrategy: 'registerWithDelay:1000' }),
  ],
};
