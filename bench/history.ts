// What history costs, on a 1000×1000 soup: in speed, in memory, and in the time that it takes to go back.
import { HOME, viewportOf } from '../src/app/core/display/camera';
import { paint } from '../src/app/core/display/paint';
import { paletteOf } from '../src/app/core/display/palette';
import { rasterOf } from '../src/app/core/display/viewport';
import { Engine } from '../src/app/core/engine/engine';
import type { Universe } from '../src/app/core/engine/universe';
import type { NamedWorld } from '../src/app/core/world';
import { Editor } from '../src/app/model/simulation/editor';
import { Session } from '../src/app/model/simulation/session';
import { TimelineStepper } from '../src/app/model/simulation/timeline-stepper';
import { type Row, atMost, bestOf, figure, timed } from './harness';
import { soup } from './soups';

const GENERATIONS = 100_000n;
const RUNS = 7;
const SEEKS = 200n;
const SCREEN = { width: 1280, height: 672, pixelRatio: 1 };

export function* history(): Iterable<Row> {
  // This soup never settles, so there is no cycle to skip.
  const work = soup(1000, 'B34/S34', 'torus');
  const withoutHistory = (): Universe => {
    const universe = new Engine().create(work);
    universe.advance(GENERATIONS);
    return universe;
  };
  const rateOf = ({ seconds, value }: { seconds: number; value: Universe }): number =>
    Number(value.generation) / seconds;
  const [bareRate, rate] = bestOf(
    RUNS,
    [() => timed(withoutHistory), () => timed(() => sprinted(work, GENERATIONS).universe)],
    (run) => 1 / rateOf(run),
  ).map(rateOf);
  yield {
    work: 'Full speed, beside the engine with no history',
    ours: figure(rate, 'gen/s'),
    peer: figure(bareRate, 'gen/s'),
    ...atMost(100 * (1 - rate / bareRate), 25, '% slower'),
  };
  yield* recalling('torus', sprinted(work, GENERATIONS));
  yield* recalling('plane', sprinted(soup(1000, 'B3/S23', 'unbounded'), GENERATIONS));
}

/** Runs as the application does at full speed. */
function sprinted(work: NamedWorld, generations: bigint): Session {
  const session = new Session(new Engine());
  const stepper = new TimelineStepper(session);
  new Editor(session).begin(work);
  while (session.universe.generation < generations) {
    const burst = stepper.sprint(1);
    while (!burst.next().done && session.universe.generation < generations);
  }
  return session;
}

function* recalling(where: string, session: Session): Iterable<Row> {
  const megabytes = session.history.bytes / 1e6;
  yield {
    work: `Held after 100,000 generations, ${where}`,
    ours: figure(megabytes, 'MB'),
    ...atMost(megabytes, 128, 'MB'),
  };

  const stepper = new TimelineStepper(session);
  const viewport = viewportOf(HOME, { surface: session.universe.surface, screen: SCREEN });
  const palette = paletteOf({ background: '#ffffff', creature: '#000000', grid: '#808080' });
  const pixels = new Uint32Array(SCREEN.width * SCREEN.height);
  let slowest = 0;
  for (let seek = 1n; seek <= SEEKS; seek++) {
    const { seconds } = timed(() => {
      Array.from(stepper.goTo((seek * 61_803n) % GENERATIONS, { label: 'seek' }));
      paint(pixels, { viewport, shades: session.universe.render(rasterOf(viewport)), tints: null }, palette, true);
    });
    slowest = Math.max(slowest, 1000 * seconds);
  }
  yield {
    work: `Slowest of ${SEEKS} seeks, painted, ${where}`,
    ours: figure(slowest, 'ms'),
    ...atMost(slowest, 250, 'ms'),
  };
}
