// Pictures and words as grays. It takes a canvas, so it is no part of the core.
import { imageMeta } from 'image-meta';
import type { Grays } from '../../core/formats/pictures/halftone';
import { patternInPicture } from '../../core/formats/pictures/lattice';
import { noteIn } from '../../core/formats/pictures/png-note';
import { MAX_FILE_BYTES, MEGABYTE } from '../../core/limits';
import { grouped } from '../../core/numbers';
import { isEmpty, type Pattern } from '../../core/pattern/pattern';
import { Refusal } from '../../core/refusal';
import { contentOf } from './reading';

export interface ReadPicture {
  readonly grays: Grays;
  /** Where it is a picture of a pattern. */
  readonly exact: Pattern | null;
}

const MOST_PIXELS = 50_000_000;
/** Our own largest PNG. Safari's canvas holds no more. */
const MOST_FOR_EXACT = 4097 ** 2;
const LONGEST_GRAY_SIDE = 1600;
const FONT = { pixels: 160, widest: 16_000 };

export async function readPicture(file: File): Promise<ReadPicture> {
  if (file.size > MAX_FILE_BYTES)
    throw new Refusal(`The picture is past the limit of ${MAX_FILE_BYTES / MEGABYTE} MB.`);
  const bytes = (await contentOf(file)) as Uint8Array;
  checkPixels(bytes);
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(unreadable()));
  try {
    const { width, height } = bitmap;
    const scale = Math.min(1, LONGEST_GRAY_SIDE / Math.max(width, height));
    const words = width * height <= MOST_FOR_EXACT && new Uint32Array(onWhite(bitmap, 1).data.buffer);
    const exact = words && patternInPicture({ width, height, words }, noteIn(bytes));
    return { grays: graysOf(onWhite(bitmap, scale)), exact: exact && !isEmpty(exact) ? exact : null };
  } finally {
    bitmap.close();
  }
}

/** Cut to its ink, so that the letters fill the height. Null if it has none. */
export function pictureOfText(text: string): ReadPicture | null {
  const measured = (pixels: number): [OffscreenCanvasRenderingContext2D, TextMetrics] => {
    const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
    Object.assign(context, { font: `600 ${pixels}px sans-serif`, letterSpacing: `${pixels / 16}px` });
    return [context, context.measureText(text)];
  };
  const fits = Math.min(1, FONT.widest / measured(FONT.pixels)[1].width);
  const [context, ink] = measured(Math.floor(fits * FONT.pixels));
  const { font, letterSpacing } = context;
  const width = Math.ceil(ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight);
  const height = Math.ceil(ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent);
  if (width < 1 || height < 1) return null;
  // A new size resets the context.
  Object.assign(context.canvas, { width, height });
  Object.assign(context, { font, letterSpacing, fillStyle: 'white' }).fillRect(0, 0, width, height);
  Object.assign(context, { fillStyle: 'black' }).fillText(text, ink.actualBoundingBoxLeft, ink.actualBoundingBoxAscent);
  return { grays: graysOf(context.getImageData(0, 0, width, height)), exact: null };
}

/** By its header, since a small file can unpack to gigabytes. */
function checkPixels(bytes: Uint8Array): void {
  let size;
  try {
    size = imageMeta(bytes);
  } catch {
    throw unreadable();
  }
  const { width = 0, height = 0 } = size;
  if (width * height <= MOST_PIXELS) return;
  throw new Refusal(
    `The picture has ${grouped(width)}×${grouped(height)} pixels, which is past the limit of 50 million.`,
  );
}

function unreadable(): Refusal {
  return new Refusal('That file is no picture that this browser can read, or it is damaged.');
}

function onWhite(bitmap: ImageBitmap, scale: number): ImageData {
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  Object.assign(context, { fillStyle: 'white', imageSmoothingQuality: 'high' }).fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

function graysOf({ width, height, data }: ImageData): Grays {
  const lumaAt = (at: number): number => 0.299 * data[4 * at] + 0.587 * data[4 * at + 1] + 0.114 * data[4 * at + 2];
  return { width, height, darkness: new Uint8Array(width * height).map((_, at) => 255 - Math.round(lumaAt(at))) };
}
