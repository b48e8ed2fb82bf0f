// vivarium-player.js, for a script tag.
import { DEFAULT_PORT } from '../../core/limits';
import { Refusal } from '../../core/refusal';
import { definePlayer } from '../element';
import { FULL_SCRIPT, TAG } from '../names';

// A script of the type "module" is never the current one.
const own = (document.currentScript ?? document.querySelector(`script[src*="${TAG}"]`)) as HTMLScriptElement | null;
const folder = new URL('.', own?.src || document.baseURI.replace(/^(about|data|blob):.*/, 'file:///'));

/** A script tag, unlike `fetch`, reaches other origins and files. */
function fetchFull(): Promise<string> {
  const script = Object.assign(document.createElement('script'), { src: new URL(FULL_SCRIPT, folder).href });
  return new Promise<string>((resolve, reject) => {
    script.addEventListener('code', (event) => resolve((event as CustomEvent<string>).detail));
    script.onload = script.onerror = () =>
      reject(new Refusal(`This is no plain pattern of two states, and ${script.src} could not be loaded to read it.`));
    document.head.append(script);
  }).finally(() => script.remove());
}

// The application does not run from files, so there the link is to where the command serves it.
definePlayer(folder.protocol === 'file:' ? `http://127.0.0.1:${DEFAULT_PORT}/` : folder.href, fetchFull);
