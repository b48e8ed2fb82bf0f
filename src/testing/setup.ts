// Runs once before the specs.
import { getTestBed } from '@angular/core/testing';
import { BrowserTestingModule, platformBrowserTesting } from '@angular/platform-browser/testing';
import fc from 'fast-check';

/** karma.conf.cjs passes the seed on from the environment. */
declare const __karma__: { config: { seed: number } };

fc.configureGlobal({ seed: __karma__.config.seed, numRuns: 150 });

getTestBed().initTestEnvironment(BrowserTestingModule, platformBrowserTesting(), {
  errorOnUnknownElements: true,
  errorOnUnknownProperties: true,
});

afterEach(() => jasmine.clock().uninstall());

/** karma.conf.cjs has Chromium offer this. */
declare function gc(): void;

// Unused engines count against the page's limit on WebAssembly memories, and a worker cannot have them collected.
jasmine.getEnv().addReporter({ suiteDone: () => gc() });
