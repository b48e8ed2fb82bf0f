// Whether two thousand labels slow the view: the page's frames while it pans, with and without them.
import type { App } from '../e2e/app';
import { withApp } from './chromium';
import { atLeast, figure, type Row } from './harness';

const COLUMNS = 50;
const ROWS = 40;
const WATCH_MS = 3000;

export async function* labels(): AsyncIterable<Row> {
  const { hidden, shown } = await withApp(async (app) => {
    await app.open(labeledBlinkers());
    await app.page.getByRole('list', { name: 'Labels' }).waitFor({ state: 'attached' });
    await app.keys('Enter');
    const withLabels = await framesASecond(app);
    await app.menu('View', 'Labels');
    return { shown: withLabels, hidden: await framesASecond(app) };
  });
  for (const how of ['running', 'panning'] as const) {
    yield {
      work: `${COLUMNS * ROWS} labels in view, ${how}`,
      ours: figure(shown[how], 'frames/s'),
      peer: figure(hidden[how], 'without'),
      ...atLeast(shown[how] / hidden[how], 0.6),
    };
  }
}

function labeledBlinkers(): string {
  const lines = Array.from({ length: COLUMNS * ROWS }, (_, index) => {
    return `#C [[ LABEL ${6 * (index % COLUMNS) + 1} ${4 * Math.floor(index / COLUMNS) + 2} 4 "${index}" ]]`;
  });
  const cells = `${'3o3b'.repeat(COLUMNS)}4$`.repeat(ROWS);
  return ['#C [[ ZOOM 4 GPS 60 LABELSIZE 9 ]]', ...lines, 'x = 0, y = 0', `${cells}!`].join('\n');
}

async function framesASecond(app: App): Promise<Record<'running' | 'panning', number>> {
  const measure = async (pans: boolean): Promise<number> =>
    (1000 * (await app.grid.evaluate(countFrames, { pans, watchMs: WATCH_MS }))) / WATCH_MS;
  return { running: await measure(false), panning: await measure(true) };
}

/** In the page. A trackpad's two fingers send such wheel events. */
async function countFrames(
  grid: HTMLElement | SVGElement,
  { pans, watchMs }: { pans: boolean; watchMs: number },
): Promise<number> {
  let frames = 0;
  for (const start = performance.now(); performance.now() - start < watchMs; frames++) {
    if (pans)
      grid.dispatchEvent(new WheelEvent('wheel', { deltaX: frames % 20 < 10 ? 2 : -2, deltaY: 0.5, bubbles: true }));
    await new Promise(requestAnimationFrame);
  }
  return frames;
}
