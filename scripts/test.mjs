// Everything that `npm test` checks, or with --slow, `npm run test:slow`. It goes on after a failure.
import { exec } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { findChromium, findFirefox } from './programs.mjs';
import { ROOT, succeeds } from './shell.mjs';

const RESULTS = 'test-results';
const slow = process.argv.includes('--slow');
const browsers = { CHROME_BIN: findChromium(), ...(slow && { FIREFOX_BIN: findFirefox() ?? '' }) };
const total = { passed: 0, failed: 0 };

/** A stage counts as one check, unless it reports its own tests. */
function stage(title, commandLine, countsIn) {
  console.log(`\n== ${title}`);
  const ok = succeeds(commandLine, browsers);
  const { passed = Number(ok), failed = 0 } = countsIn?.() ?? {};
  total.passed += passed;
  total.failed += ok ? failed : Math.max(1, failed);
  return ok;
}

/** Starts a check that runs beside the stages. Returns what prints its output and counts it, once it has ended. */
function inBackground(title, commandLine) {
  const outcome = new Promise((resolve) => {
    exec(commandLine, { cwd: ROOT }, (error, stdout, stderr) => resolve({ ok: !error, output: stdout + stderr }));
  });
  return async () => {
    const { ok, output } = await outcome;
    process.stdout.write(`\n== ${title}\n${output}`);
    total[ok ? 'passed' : 'failed']++;
  };
}

function report(name) {
  const path = `${RESULTS}/${name}.json`;
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

rmSync(RESULTS, { recursive: true, force: true });
mkdirSync(RESULTS);
if (stage('Build', 'npm run --silent build')) {
  if (!slow) {
    // The specs keep only one core busy.
    const checks = [
      inBackground('ESLint', 'npx eslint --max-warnings 0 .'),
      inBackground('Unused code', 'npx knip'),
      inBackground('Types', 'npx tsc --noEmit -p tsconfig.app.json && npx tsc --noEmit -p tsconfig.node.json'),
    ];
    stage('Specs', 'npx ng test', () => report('specs'));
    for (const finish of checks) await finish();
  }
  stage('Journeys', `npx playwright test --project ${slow ? 'slow' : 'quick'}`, () => {
    const stats = report('journeys')?.stats;
    return stats && { passed: stats.expected, failed: stats.unexpected };
  });
}
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
