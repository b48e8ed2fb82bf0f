// Our own PNGs say how large a cell is, and the color of a dead one. Pixels alone cannot tell a block from one big cell.
import { strFromU8, strToU8 } from 'fflate';
import { crc32 } from '../crc32';

export interface PngNote {
  /** Of the picture as it was written. An editor may keep the note in one that it has scaled or cut. */
  readonly width: number;
  readonly cellSize: number;
  /** As `#rrggbb`. */
  readonly background: string;
}

/** The signature and the header chunk, which must come first. */
const HEAD_BYTES = 33;
const NOTE = /tEXtVivarium\0width=(\d{1,5}) cell=([1-9]\d{0,2}) dead=(#[\da-f]{6})/i;
const SEARCHED_BYTES = 200;

/** Adds it as a text chunk: its length, its type and text, and their checksum. */
export function withNote(png: Uint8Array, { width, cellSize, background }: PngNote): Uint8Array {
  const body = strToU8(`tEXtVivarium\0width=${width} cell=${cellSize} dead=${background}`);
  const noted = new Uint8Array(png.length + body.length + 8);
  const view = new DataView(noted.buffer);
  noted.set(png.subarray(0, HEAD_BYTES));
  view.setUint32(HEAD_BYTES, body.length - 'tEXt'.length);
  noted.set(body, HEAD_BYTES + 4);
  view.setUint32(HEAD_BYTES + 4 + body.length, crc32(body));
  noted.set(png.subarray(HEAD_BYTES), HEAD_BYTES + body.length + 8);
  return noted;
}

export function noteIn(png: Uint8Array): PngNote | null {
  const [, width, size, background] = NOTE.exec(strFromU8(png.subarray(0, SEARCHED_BYTES), true)) ?? [];
  return size ? { width: Number(width), cellSize: Number(size), background } : null;
}
