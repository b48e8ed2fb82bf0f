import { bootstrapApplication } from '@angular/platform-browser';
import { browserslist } from '../package.json';
import { appConfig } from './app/app.config';
import { supportsSimd } from './app/core/engine/support';
import { App } from './app/view/app';

const NEEDS = {
  'WebAssembly SIMD': supportsSimd(),
  'light-dark() in CSS': CSS.supports('color', 'light-dark(red, red)'),
  ':has() in CSS': CSS.supports('selector(:has(a))'),
};
const lacking = Object.entries(NEEDS).find(([, isThere]) => !isThere)?.[0];

if (lacking) {
  const browsers = browserslist.map((query) => query.replace(' >=', '')).join(', ');
  const textContent = `Vivarium needs ${lacking}, which this browser lacks or has turned off. It runs in these and their later versions: ${browsers}.`;
  document.body.replaceChildren(
    Object.assign(document.createElement('p'), { className: 'unsupported', role: 'alert', textContent }),
  );
} else void bootstrapApplication(App, appConfig);
