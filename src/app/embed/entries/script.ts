// vivarium-player.js, for a script tag.
import { DEFAULT_PORT } from '../../core/limits';
import { definePlayer } from '../element';
import { TAG } from '../names';

// A script of the type "module" is never the current one.
const own = (document.currentScript ?? document.querySelector(`script[src*="${TAG}"]`)) as HTMLScriptElement | null;
const folder = new URL('.', own?.src || document.baseURI.replace(/^(about|data|blob):.*/, 'file:///'));

// The application does not run from files, so there the link is to where the command serves it.
definePlayer(folder.protocol === 'file:' ? `http://127.0.0.1:${DEFAULT_PORT}/` : folder.href);
