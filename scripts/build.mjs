// Builds the kernels, then the application, the command, the library and the element, which all embed them.
import { runOrExit } from './shell.mjs';

await import('./build-wasm.mjs');
runOrExit('npx ng build');
await import('./build-cli.mjs');
await import('./build-api.mjs');
await import('./build-player.mjs');
