// Builds the kernels, then the application, the command and the library that all embed them.
import { runOrExit } from './shell.mjs';

await import('./build-wasm.mjs');
runOrExit('npx ng build');
await import('./build-cli.mjs');
await import('./build-api.mjs');
