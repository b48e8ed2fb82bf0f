import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import type { Engine } from '../../engine/engine';
import { advanceWithProgress, type OnProgress } from '../../engine/evolve';
import { type Universe, withUniverse } from '../../engine/universe';
import { around, type Rect } from '../../geometry';
import { MAX_FILE_BYTES, MEGABYTE } from '../../limits';
import { grouped } from '../../numbers';
import { Refusal } from '../../refusal';
import { isGrid } from '../../rules/surface';
import type { World } from '../../world';
import { colorTable, layoutOf, type PictureSize, pixelsOf } from './layout';
import type { PictureStyle } from './style';

export const MAX_GIF_FRAMES = 1000;

/** Browsers slow down any GIF that asks for more. */
export const MAX_GIF_FRAMES_PER_SECOND = 50;

const SIZE: PictureSize = { preferred: 640, most: 1024 };

export interface Animation {
  readonly frames: number;
  readonly generationsPerFrame: bigint;
  readonly framesPerSecond: number;
}

/** A looping animation that starts from the world as it is, in one view that holds every frame. */
export function writeGif(
  engine: Engine,
  world: World,
  style: PictureStyle,
  animation: Animation,
  onProgress: OnProgress = () => undefined,
): Uint8Array<ArrayBuffer> {
  checkAnimation(animation);
  const { frames, generationsPerFrame } = animation;
  const play = (from: number, to: number, visit: (universe: Universe, frame: number) => void): void =>
    withUniverse(engine.create(world), (universe) => {
      const report = (done: number): void => onProgress(from + (done / frames) * (to - from));
      for (let frame = 0; frame < frames; frame++) {
        if (frame > 0) advanceWithProgress(universe, generationsPerFrame, () => report(frame));
        visit(universe, frame);
        report(frame + 1);
      }
    });
  // On the plane, a first run finds how far the pattern gets.
  const firstRunShare = isGrid(world.surface) ? 0 : 0.3;
  let reach: Rect | null = null;
  if (firstRunShare) play(0, firstRunShare, (universe) => (reach = around(reach, universe.bounds())));
  const layout = layoutOf(world, reach, style, SIZE);
  const gif = GIFEncoder();
  play(firstRunShare, 1, (universe, frame) => {
    const palette = frame === 0 ? colorTable(style, layout) : undefined;
    const pixels = pixelsOf(universe.render(layout.raster), layout);
    gif.writeFrame(pixels, layout.width, layout.height, { palette, delay: delayOf(frame, animation) });
    if (gif.bytesView().length > MAX_FILE_BYTES) {
      throw new Refusal(
        `The GIF would pass the limit of ${MAX_FILE_BYTES / MEGABYTE} MB. Use at most ${frame} frames.`,
      );
    }
  });
  gif.finish();
  return gif.bytes();
}

function checkAnimation({ frames, generationsPerFrame, framesPerSecond }: Animation): void {
  if (!Number.isInteger(frames) || frames < 1 || frames > MAX_GIF_FRAMES) {
    throw new Refusal(`A GIF has 1 to ${grouped(MAX_GIF_FRAMES)} frames.`);
  }
  if (!(framesPerSecond >= 1 && framesPerSecond <= MAX_GIF_FRAMES_PER_SECOND)) {
    throw new Refusal(`A GIF shows 1 to ${MAX_GIF_FRAMES_PER_SECOND} frames a second.`);
  }
  if (generationsPerFrame < 1n) throw new Refusal('Each frame of a GIF advances at least one generation.');
}

/** GIF counts in hundredths of a second. Rounding each frame's end, and not its length, keeps the rate exact. */
function delayOf(frame: number, { framesPerSecond }: Animation): number {
  const endOf = (frames: number): number => 10 * Math.round((100 * frames) / framesPerSecond);
  return endOf(frame + 1) - endOf(frame);
}
