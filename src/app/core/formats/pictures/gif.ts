import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import { isMoving } from '../../analysis/part';
import type { DrawnAnnotations } from '../../display/annotation-layout';
import { fitBounds } from '../../display/fit-bounds';
import { paletteOf } from '../../display/palette';
import { rgbOfWord, wordOf } from '../../display/rgb';
import { tracked } from '../../display/viewport';
import type { Engine } from '../../engine/engine';
import type { OnProgress } from '../../engine/evolve';
import { worldOf } from '../../engine/universe';
import { type Rect, around, grown, intersection } from '../../geometry';
import { MAX_FILE_BYTES, MEGABYTE } from '../../limits';
import { gcd, grouped } from '../../numbers';
import { Refusal } from '../../refusal';
import { isGrid } from '../../rules/surface';
import type { World } from '../../world';
import {
  type Figure,
  type FrameSize,
  type Layout,
  annotatedArea,
  annotationsOn,
  framed,
  layoutOf,
  painted,
  pictureOf,
  play,
} from './figure';
import { type Loop, loopOf, periodsLater, steadyIn } from './loop';

export const MAX_GIF_FRAMES = 1000;
/** Browsers slow down any GIF that asks for more. */
export const MAX_GIF_FRAMES_PER_SECOND = 50;

const SIZE: FrameSize = { preferred: 640, most: 2048 };
const FRAMES_WITHOUT_PERIOD = 60;
/** Time for a gun's first glider to get well clear of it. */
const WARM_UP_GENERATIONS = 120;
/** Room for what flares up between the frames that are measured. */
const FIT_MARGIN = 4n;
const FRAMES_PER_FIT = 15;
/** For annotations, out of 255. */
const CHANNEL_STEP = 51;
const LEAST_OPACITY = 96;

export interface Animation extends Omit<Figure, 'frames'> {
  /** Null is one period, where there is one. */
  readonly frames: number | null;
  readonly framesPerSecond: number;
  /** Draws letters, which takes a canvas. It gives the words of an `ImageData` that is otherwise clear. */
  readonly drawAnnotations?: (drawn: DrawnAnnotations, layout: Layout) => Uint32Array;
}

export interface Gif {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly layout: Layout;
  readonly frames: number;
  /** The period, if the GIF loops without a jump. */
  readonly period: number | null;
}

/** An animation of one area. Given no area and whole periods of a spaceship, it flies along. */
export function writeGif(engine: Engine, start: World, animation: Animation, onProgress: OnProgress): Gif {
  checkAnimation(animation);
  const { frames, loop } = lengthOf(animation, loopOf(engine, start));
  const figure = { ...animation, frames };
  const warmUp = loop?.kind === 'gun' && !figure.area ? Math.ceil(WARM_UP_GENERATIONS / loop.period) : 0;
  const warm = loop ? periodsLater(engine, start, loop, warmUp) : start;
  const area =
    figure.area ??
    framed(
      fitBoundsOf(engine, warm, figure, (done) => onProgress(0.3 * done)),
      start.surface,
    );
  const world = loop && loop.kind !== 'whole' ? steadyIn(engine, warm, loop, area) : warm;

  const layout = layoutOf(area, world, figure, SIZE);
  const tracking = loop && {
    velocity: { x: loop.dx / loop.period, y: loop.dy / loop.period },
    generation: world.generation,
  };
  const palette = paletteOf(figure.colors, world.rule);
  const gif = GIFEncoder();
  play(
    engine,
    world,
    figure,
    (done) => onProgress(0.3 + 0.7 * done),
    (universe, frame) => {
      const viewport = tracked(layout.viewport, tracking, universe.generation);
      const pixels = painted(pictureOf(engine, universe, viewport, figure), palette, layout.lined);
      const drawn = annotationsOn(viewport, figure, universe.generation);
      if (drawn.labels.length + drawn.arrows.length > 0) overlay(pixels, animation.drawAnnotations?.(drawn, layout));
      const { numbers, colors } = indexed(pixels);
      gif.writeFrame(numbers, layout.width, layout.height, { palette: colors, delay: delayOf(frame, animation) });
      if (gif.bytesView().length > MAX_FILE_BYTES) {
        throw new Refusal(
          `The GIF would pass the limit of ${MAX_FILE_BYTES / MEGABYTE} MB. Use at most ${frame} frames.`,
        );
      }
    },
  );
  gif.finish();
  return { bytes: gif.bytes(), layout, frames, period: loop?.period ?? null };
}

function checkAnimation({ frames, stride, framesPerSecond }: Animation): void {
  if (frames !== null && (!Number.isInteger(frames) || frames < 1 || frames > MAX_GIF_FRAMES)) {
    throw new Refusal(`A GIF has 1 to ${grouped(MAX_GIF_FRAMES)} frames.`);
  }
  if (!(framesPerSecond >= 1 && framesPerSecond <= MAX_GIF_FRAMES_PER_SECOND)) {
    throw new Refusal(`A GIF shows 1 to ${MAX_GIF_FRAMES_PER_SECOND} frames a second.`);
  }
  if (stride < 1n) throw new Refusal('Each frame of a GIF advances at least one generation.');
}

/** How many frames there are, and the loop if they close it. A spaceship leaves a fixed area, and so closes none. */
function lengthOf(
  { frames: wanted, stride, area }: Animation,
  found: Loop | null,
): { frames: number; loop: Loop | null } {
  const loop = found && !(area && isMoving(found)) ? found : null;
  const shortest = loop ? loop.period / Number(gcd(BigInt(loop.period), stride)) : Infinity;
  const frames = wanted ?? (shortest <= MAX_GIF_FRAMES ? shortest : FRAMES_WITHOUT_PERIOD);
  return { frames, loop: frames % shortest === 0 ? loop : null };
}

/** The box around every frame's cells, less spaceships that have left the rest behind. */
function fitBoundsOf(engine: Engine, world: World, figure: Figure, onProgress: OnProgress): Rect | null {
  const boxes: Record<'reach' | 'fits', Rect | null> = { reach: null, fits: null };
  play(engine, world, figure, onProgress, (universe, frame) => {
    boxes.reach = around(boxes.reach, universe.bounds());
    const isLookedAt = frame % FRAMES_PER_FIT === 0 || frame === figure.frames - 1;
    if (isLookedAt && !isGrid(world.surface)) boxes.fits = around(boxes.fits, fitBounds(engine, worldOf(universe)));
  });
  const { reach, fits } = boxes;
  const cells = reach && fits ? intersection(reach, grown(fits, FIT_MARGIN)) : reach;
  return around(cells, annotatedArea(figure, world.generation));
}

/** Smooth edges would use up the 256 colors of a GIF, so each pixel is either clear or takes one of a few. */
function overlay(pixels: Uint32Array, layer: Uint32Array | undefined): void {
  const coarse = (channel: number): number => CHANNEL_STEP * Math.round(channel / CHANNEL_STEP);
  layer?.forEach((word, at) => {
    if (word >>> 24 >= LEAST_OPACITY) pixels[at] = wordOf(rgbOfWord(word).map(coarse));
  });
}

/** Numbers the colors in the order in which they appear. Any past the 256 that a GIF holds share the last number. */
function indexed(pixels: Uint32Array): { numbers: Uint8Array; colors: number[][] } {
  const numbers = new Uint8Array(pixels.length);
  const known = new Map<number, number>();
  for (let at = 0, last = -1, number = 0; at < pixels.length; at++) {
    if (pixels[at] !== last) {
      last = pixels[at];
      if (!known.has(last) && known.size < 256) known.set(last, known.size);
      number = known.get(last) ?? 255;
    }
    numbers[at] = number;
  }
  return { numbers, colors: [...known.keys()].map(rgbOfWord) };
}

/** GIF counts in hundredths of a second. Rounding each frame's end, and not its length, keeps the rate exact. */
function delayOf(frame: number, { framesPerSecond }: Animation): number {
  const endOf = (frames: number): number => 10 * Math.round((100 * frames) / framesPerSecond);
  return endOf(frame + 1) - endOf(frame);
}
