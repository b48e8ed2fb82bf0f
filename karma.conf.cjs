const { mkdirSync, writeFileSync } = require('node:fs');
const { SANDBOX_FLAGS, findChromium } = require('./scripts/programs.mjs');

process.env.CHROME_BIN = findChromium();

/** Property tests make the same cases at every run, unless TEST_SEED asks for others. */
const seed = Number(process.env.TEST_SEED || 1970);
if (!Number.isSafeInteger(seed)) throw new Error(`TEST_SEED must be a whole number, not "${process.env.TEST_SEED}".`);

/** Leaves the counts where `npm test` adds them up. */
function Counts() {
  this.onRunComplete = (_, { success, failed }) => {
    mkdirSync('test-results', { recursive: true });
    writeFileSync('test-results/specs.json', JSON.stringify({ passed: success, failed }));
  };
}

module.exports = (config) =>
  config.set({
    frameworks: ['jasmine'],
    plugins: [require('karma-jasmine'), require('karma-chrome-launcher'), { 'reporter:counts': ['type', Counts] }],
    reporters: ['dots', 'counts'],
    client: { seed, jasmine: { failSpecWithNoExpectations: true, timeoutInterval: 30_000 } },
    listenAddress: '127.0.0.1',
    hostname: '127.0.0.1',
    browsers: ['Headless'],
    customLaunchers: {
      Headless: {
        base: 'ChromeHeadless',
        flags: [...SANDBOX_FLAGS, '--disable-component-update', '--js-flags=--expose-gc'],
      },
    },
    // Property tests keep the page too busy to answer Karma for a while.
    browserNoActivityTimeout: 180_000,
    browserDisconnectTimeout: 60_000,
    pingTimeout: 120_000,
  });
