import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/programs.mjs';

/** `npm test` runs these, the classic program and the command. `npm run test:slow` runs the rest. */
const QUICK = /\/(classic|command|keyboard|links|menus|opening|pointer|saving|selection|undo)\.spec\.ts$/;

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'quick', testMatch: QUICK },
    { name: 'slow', testIgnore: QUICK },
  ],
  outputDir: 'test-results/journeys',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  // A shared machine can stall a browser. A journey that needed its second try is listed as flaky.
  retries: process.env['CI'] ? 1 : 0,
  reporter: [['dot'], ['json', { outputFile: 'test-results/journeys.json' }]],
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findChromium() },
    serviceWorkers: 'block',
  },
});
