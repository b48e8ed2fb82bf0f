// Reads the cells back from a picture of a pattern: squares of one size, with or without lines between them.
import { rgbOf, rgbOfWord } from '../../display/rgb';
import { PatternBuilder } from '../../pattern/builder';
import { cornered, type Pattern } from '../../pattern/pattern';
import { range } from '../../rules/rule';
import type { PngNote } from './png-note';

/** The words of an `ImageData`, all opaque. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly words: Uint32Array;
}

/** In pixels: the size of a cell with its line, where one cell starts, and how much of it is no line. */
interface Lattice {
  readonly pitch: number;
  readonly left: number;
  readonly top: number;
  readonly inner: number;
}

/** Where runs of live pixels start and end, along one axis. */
type Borders = Record<'starts' | 'ends', Set<number>>;

const WIDEST_LINE = 4;
/** Any picture at all fits a lattice finer than this, so it then has to be of just two colors. */
const LEAST_PITCH = 3;
const MOST_SAMPLES = 200_003;
/** Out of 255. With less between its colors, a picture is blank. */
const LEAST_CONTRAST = 24;

/** Null if it is some other kind of picture. */
export function patternInPicture(pixels: Pixels, written: PngNote | null): Pattern | null {
  const note = written?.width === pixels.width ? written : null;
  const colors = commonestColors(pixels);
  const background = note ? rgbOf(note.background) : rgbOfWord(colors[0]);
  const contrasts = contrastsTo(background, pixels);
  if (note) return sampled(pixels, contrasts, { pitch: note.cellSize, left: 0, top: 0, inner: note.cellSize });
  const strongest = contrasts.reduce((most, contrast) => Math.max(most, contrast), 0);
  if (strongest < LEAST_CONTRAST) return null;
  const borders = bordersIn(pixels, (at) => 2 * contrasts[at] > strongest);
  const [lattice] = range(0, WIDEST_LINE)
    .flatMap((line) => latticeOf(borders, line, colors.length === 2 ? 1 : LEAST_PITCH) ?? [])
    .sort((a, b) => b.pitch - a.pitch);
  return lattice ? sampled(pixels, contrasts, lattice) : null;
}

function commonestColors({ words }: Pixels): number[] {
  const counts = new Map<number, number>();
  // The step is not rounded: a whole one could match the spacing of the grid lines, and sample only those.
  const step = Math.max(1, words.length / MOST_SAMPLES);
  for (let at = 0; at < words.length; at += step)
    counts.set(words[Math.floor(at)], (counts.get(words[Math.floor(at)]) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);
}

/** For each pixel, its greatest difference from a color in any channel. */
function contrastsTo([red, green, blue]: readonly number[], { words }: Pixels): Uint8Array {
  const bytes = new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
  const contrasts = new Uint8Array(words.length);
  for (let at = 0; at < words.length; at++) {
    contrasts[at] = Math.max(
      Math.abs(bytes[4 * at] - red),
      Math.abs(bytes[4 * at + 1] - green),
      Math.abs(bytes[4 * at + 2] - blue),
    );
  }
  return contrasts;
}

function bordersIn({ width, height }: Pixels, isLive: (at: number) => boolean): Borders[] {
  const [across, down] = range(0, 1).map((): Borders => ({ starts: new Set(), ends: new Set() }));
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = y * width; x < width; x++, at++) {
      if (!isLive(at)) continue;
      if (x === 0 || !isLive(at - 1)) across.starts.add(x);
      if (x === width - 1 || !isLive(at + 1)) across.ends.add(x + 1);
      if (y === 0 || !isLive(at - width)) down.starts.add(y);
      if (y === height - 1 || !isLive(at + width)) down.ends.add(y + 1);
    }
  }
  return [across, down];
}

/** The coarsest one that has all the borders, if its lines are so wide. */
function latticeOf(borders: readonly Borders[], line: number, leastPitch: number): Lattice | null {
  const axes = borders.map(({ starts, ends }) =>
    [...starts, ...[...ends].map((end) => end + line)].sort((a, b) => a - b),
  );
  const span = Math.max(...axes.map((places) => places.at(-1)! - places[0]));
  for (let cells = 1; span / cells >= Math.max(leastPitch, 3 * line); cells++) {
    const pitch = span / cells;
    // A picture that was scaled has its borders rounded to pixels.
    const slack = Math.min(1.1, pitch / 8);
    const isOnLattice = (distance: number): boolean =>
      Math.abs(distance - pitch * Math.round(distance / pitch)) <= slack;
    if (axes.every((places) => places.every((place) => isOnLattice(place - places[0])))) {
      return { pitch, left: axes[0][0], top: axes[1][0], inner: pitch - line };
    }
  }
  return null;
}

/** Each cell by its middle pixel. */
function sampled({ width, height }: Pixels, contrasts: Uint8Array, { pitch, left, top, inner }: Lattice): Pattern {
  const middlesFrom = (first: number, size: number): number[] =>
    range(0, Math.ceil((size - first - inner / 2) / pitch) - 1).map((cell) =>
      Math.floor(first + cell * pitch + inner / 2),
    );
  const columns = middlesFrom(left, width);
  const rows = middlesFrom(top, height);
  let strongest = LEAST_CONTRAST;
  for (const y of rows) for (const x of columns) strongest = Math.max(strongest, contrasts[y * width + x]);
  const builder = new PatternBuilder();
  rows.forEach((y, row) => {
    columns.forEach((x, column) => 2 * contrasts[y * width + x] > strongest && builder.addRun(column, row, 1));
  });
  return cornered(builder.build());
}
