// vivarium-player-full.js. It hands its code to whoever made its tag, and leaves nothing in the page.
import { code } from './full-code';

document.currentScript?.dispatchEvent(new CustomEvent('code', { detail: code }));
