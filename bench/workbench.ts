// Trying placements on one thread, and how soon the sentence follows a ghost in the browser.
import { pathToFileURL } from 'node:url';
import type { App } from '../e2e/app';
import { paste } from '../e2e/transfers';
import type * as Api from '../src/app/core/api';
import { GLIDER, GOSPER_GUN } from '../src/app/core/library/literal';
import { withApp } from './chromium';
import { atLeast, atMost, bestOf, figure, type Parts, type Row, timed } from './harness';

const ROUNDS = 3;
const EATER = '2o$obo$2bo$2b2o!';

const MOVES = 60;

export const workbench: Parts = { placements, sentence };

/** Each call starts with no object known. */
async function* placements(): AsyncIterable<Row> {
  const api: typeof Api = await import(pathToFileURL('dist/core/index.mjs').href);
  const cases = [
    { work: 'Two gliders', world: GLIDER, part: GLIDER, poses: 16, x: -12, y: -12, side: 25, least: 1000 },
    {
      work: 'An eater on a Gosper gun’s stream',
      world: GOSPER_GUN,
      part: EATER,
      poses: 8,
      x: 34,
      y: 20,
      side: 21,
      least: 100,
    },
  ];
  for (const { work, world, part, poses, x, y, side, least } of cases) {
    const within = { x, y, width: side, height: side };
    const run = (): Api.Outcome[] => api.placements(api.read(world), api.read(part), { within });
    const [{ value, seconds }] = bestOf(ROUNDS, [() => timed(run)]);
    const tried = side * side * poses;
    const meeting = value.reduce((sum, { count }) => sum + count, 0);
    yield { work: `${work}, all placements`, ours: figure(tried, 'tried'), result: figure(tried / seconds, '/s') };
    yield {
      work: 'Counting only those that meet',
      ours: figure(meeting, 'meet'),
      ...atLeast(meeting / seconds, least, '/s'),
    };
  }
}

/** An eater is moved a cell at a time along a row, which takes it across streams and through many collisions. */
async function* sentence(): AsyncIterable<Row> {
  const api: typeof Api = await import(pathToFileURL('dist/core/index.mjs').href);
  const guns = [0, 1, 2, 3].map((place) => api.translate(api.read(GOSPER_GUN), 50 * place - 110, -25));
  const world = api.step(api.union(guns[0], ...guns.slice(1)), 150);
  const delays = await withApp(async (app) => {
    await app.open(api.write(world));
    await app.expectCounters(world.generation, world.population);
    return delaysAlongRow(app);
  });
  const sorted = delays.toSorted((a, b) => a - b);
  const work = `From a move to its sentence, among ${world.population} cells`;
  yield { work, ours: `median of ${MOVES}`, ...atMost(sorted[MOVES / 2], 100, 'ms') };
  yield { work: 'The same moves', ours: 'nine in ten', result: figure(sorted[0.9 * MOVES], 'ms') };
  yield { work: 'The same moves', ours: 'slowest', result: figure(sorted[MOVES - 1], 'ms') };
}

async function delaysAlongRow(app: App): Promise<number[]> {
  const delays: number[] = [];
  await app.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await paste(app, EATER);
  await app.page.locator('[data-testid=outcome][aria-busy=false]').waitFor();
  while (delays.length < MOVES) {
    const timing = await app.page.evaluateHandle(timeNextKey);
    await app.keys('ArrowRight');
    delays.push(await timing.evaluate(({ ms }) => ms));
  }
  return delays;
}

/** In the page: from the next key to the moment that the sentence is up to date again. */
function timeNextKey(): { ms: Promise<number> } {
  const sentence = document.querySelector('[data-testid=outcome]')!;
  let pressedAt = 0;
  addEventListener('keydown', () => (pressedAt = performance.now()), { once: true, capture: true });
  const ms = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (sentence.getAttribute('aria-busy') !== 'false') return;
      observer.disconnect();
      resolve(performance.now() - pressedAt);
    });
    observer.observe(sentence, { attributeFilter: ['aria-busy'] });
  });
  return { ms };
}
