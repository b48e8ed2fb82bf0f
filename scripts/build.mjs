// Builds the kernels, then the application, the command and the library that all embed them.
import { buildApi } from './build-api.mjs';
import { buildCli } from './build-cli.mjs';
import { buildWasm } from './build-wasm.mjs';
import { runOrExit } from './shell.mjs';

await buildWasm();
runOrExit('npx ng build');
await buildCli();
await buildApi();
