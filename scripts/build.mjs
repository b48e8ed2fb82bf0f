// Builds the kernels, then the application, the command, the library and the element, which all embed them.
import { checkBudget, FIRST_LOAD_BUDGET, firstLoad } from './budgets.mjs';
import { runOrExit } from './shell.mjs';

await import('./build-wasm.mjs');
runOrExit('npx ng build');
checkBudget('The first load', firstLoad(), FIRST_LOAD_BUDGET);
await import('./build-cli.mjs');
await import('./build-api.mjs');
await import('./build-player.mjs');
