import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/programs.mjs';

/** `npm test` runs these: the classic program, the command and the element. `npm run test:slow` runs the rest. */
const QUICK = /\/(classic|command|embed|keyboard|menus|opening|pointer|selection)\.spec\.ts$/;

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

  reporter: [['dot'], ['json', { outputFile: 'test-results/journeys.json' }]],
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findChromium() },
    serviceWorkers: 'block',
  },
});
