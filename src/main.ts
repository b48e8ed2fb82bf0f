import { bootstrapApplication } from '@angular/platform-browser';
import { appConfig } from './app/app.config';
import { supportsSimd } from './app/core/engine/support';
import { App } from './app/view/app';

if (supportsSimd()) void bootstrapApplication(App, appConfig);
else document.body.replaceChildren((document.getElementById('no-simd') as HTMLTemplateElement).content);
