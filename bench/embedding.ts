// What Vivarium costs the pages that use it: the API's small steps, and the element's size and smoothness.
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { pageOf } from '../e2e/guest-page';
import type * as Api from '../src/app/core/api';
import { GLIDER, GOSPER_GUN, PULSAR } from '../src/app/core/library/literal';
import { SCRIPT } from '../src/app/embed/names';
import type { VivariumPlayer } from '../src/app/embed/public';
import { atLeast, atMost, bestOf, checkAgreement, figure, type Parts, type Row, scratchFile, timed } from './harness';

const STEPS = 1000;
const ROUNDS = 10;
const SMALL_PATTERNS = {
  'A glider': GLIDER,
  'A glider on a 32×32 torus': `x = 3, y = 3, rule = B3/S23:T32,32\n${GLIDER}`,
  'The pulsar': PULSAR,
  'The R-pentomino, up to 319 cells': 'b2o$2o$bo!',
};

const PLAYERS = 20;
const RATE = 30;
const RUN_MS = 5000;

export const embedding: Parts = { step, size, twenty };

/** The built package, with each call on the result of the last. */
async function* step(): AsyncIterable<Row> {
  const api: typeof Api = await import(pathToFileURL('dist/core/index.mjs').href);
  for (const [name, rle] of Object.entries(SMALL_PATTERNS)) {
    const start = api.read(rle);
    const oneByOne = (): Api.Life => Array.from({ length: STEPS }).reduce((life: Api.Life) => api.step(life), start);
    const [{ value, seconds }] = bestOf(ROUNDS, [() => timed(oneByOne)]);
    checkAgreement(name, value.population, api.step(start, STEPS).population);
    yield { work: name, ours: 'one step', ...atMost((1000 * seconds) / STEPS, 0.1, 'ms') };
  }
}

function* size(): Iterable<Row> {
  const kilobytes = gzipSync(readFileSync(`dist/app/${SCRIPT}`)).length / 1000;
  yield { work: SCRIPT, ours: 'gzipped', result: figure(kilobytes, 'kB') };
}

async function* twenty(): AsyncIterable<Row> {
  const script = `<script src="${pathToFileURL(resolve('dist/app', SCRIPT))}"></script>`;
  const players = `<vivarium-player autoplay rate="${RATE}">${GOSPER_GUN}</vivarium-player>`.repeat(PLAYERS);
  const file = scratchFile('twenty.html', pageOf(script + players, 'vivarium-player { float: left; width: 230px }'));
  const browser = await chromium.launch({ executablePath: process.env['CHROME_BIN'] });
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(file).href);
    await page.waitForFunction(
      () => document.querySelector<VivariumPlayer>('vivarium-player:last-child')!.generation > 9n,
    );
    const { frames, longestFrameMs, fewestPictures } = await page.evaluate(watchPlayers, RUN_MS);
    const perSecond = (count: number): number => (1000 * count) / RUN_MS;
    yield {
      work: `${PLAYERS} guns at rate ${RATE}`,
      ours: "the page's frames",
      ...atLeast(perSecond(frames), 55, 'a second'),
    };
    yield { work: 'The same run', ours: 'longest frame', ...atMost(longestFrameMs, 50, 'ms') };
    yield {
      work: 'Its slowest player',
      ours: 'pictures',
      ...atLeast(perSecond(fewestPictures), 0.95 * RATE, 'a second'),
    };
  } finally {
    await browser.close();
  }
}

/** In the page. */
async function watchPlayers(runMs: number): Promise<Record<'frames' | 'longestFrameMs' | 'fewestPictures', number>> {
  const pictures = [...document.querySelectorAll('vivarium-player')].map((player, index) => {
    player.addEventListener('generation', () => pictures[index]++);
    return 0;
  });
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1)! - times[0] < runMs) times.push(await new Promise(requestAnimationFrame));
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  return { frames: gaps.length, longestFrameMs: Math.max(...gaps), fewestPictures: Math.min(...pictures) };
}
