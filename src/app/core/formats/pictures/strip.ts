import type { DrawnAnnotations } from '../../display/annotation-layout';
import type { Picture } from '../../display/paint';
import { type Palette, paletteOf } from '../../display/palette';
import type { Engine } from '../../engine/engine';
import type { OnProgress } from '../../engine/evolve';
import { brief } from '../../numbers';
import { Refusal } from '../../refusal';
import type { World } from '../../world';
import { type Figure, type Layout, annotationsOn, framed, layoutOf, pictureOf, play, reachOf } from './figure';

export const MAX_PANELS = 24;

const MOST_IN_A_ROW = 8;
const PREFERRED_WIDTH = 1600;
const LARGEST_SIDE = 4096;
/** A letter is at most this wide, as a share of the font's size. */
const LETTER_WIDTH = 0.64;

/** One generation, where it lies. A label's position is the middle of its baseline. */
export interface Panel {
  readonly x: number;
  readonly y: number;
  readonly picture: Picture;
  readonly annotations: DrawnAnnotations;
  readonly label: { readonly text: string; readonly x: number; readonly y: number } | null;
}

/** What a PNG or an SVG shows: one generation alone, or several of the same area side by side, each labelled. */
export interface Strip {
  readonly width: number;
  readonly height: number;
  readonly layout: Layout;
  readonly panels: readonly Panel[];
  readonly palette: Palette;

  readonly fontSize: number;
}

export function stripOf(engine: Engine, world: World, figure: Figure, onProgress: OnProgress): Strip {
  const { frames, stride } = figure;
  if (!(frames >= 1 && frames <= MAX_PANELS)) throw new Refusal(`A picture has 1 to ${MAX_PANELS} generations.`);
  const rows = Math.ceil(frames / MOST_IN_A_ROW);
  const columns = Math.ceil(frames / rows);
  const area =
    figure.area ??
    framed(
      reachOf(engine, world, figure, (done) => onProgress(done / 2)),
      world.surface,
    );
  const layout = layoutOf(area, world, figure, {
    preferred: PREFERRED_WIDTH / Math.sqrt(columns),
    most: Math.min(LARGEST_SIDE, Math.floor((2 * LARGEST_SIDE) / columns)),
  });

  const labelAt = (generation: bigint): string => `Generation ${brief(generation, 15)}`;
  const letters = labelAt(world.generation + BigInt(frames - 1) * stride).length * LETTER_WIDTH;
  const fontSize = frames > 1 ? Math.max(11, Math.floor((0.9 * layout.width) / Math.max(letters, 10))) : 0;
  const gap = Math.round(0.6 * fontSize);
  const slot = {
    width: Math.max(layout.width, Math.ceil(letters * fontSize)),
    height: layout.height + Math.round(1.5 * fontSize),
  };

  const panels: Panel[] = [];
  play(
    engine,
    world,
    figure,
    (done) => onProgress((1 + done) / 2),
    (universe, frame) => {
      const left = gap + (frame % columns) * (slot.width + gap);
      const y = gap + Math.floor(frame / columns) * (slot.height + gap);
      const label = { text: labelAt(universe.generation), x: left + slot.width / 2, y: y + slot.height - (gap >> 1) };
      const picture = pictureOf(engine, universe, layout.viewport, figure);
      const annotations = annotationsOn(layout.viewport, figure, universe.generation);
      panels.push({
        x: left + ((slot.width - layout.width) >> 1),
        y,
        picture,
        annotations,
        label: frames > 1 ? label : null,
      });
    },
  );
  const width = gap + columns * (slot.width + gap);
  const height = gap + rows * (slot.height + gap);
  const palette = paletteOf(figure.colors, world.rule);
  return { width, height, layout, panels, palette, fontSize };
}
