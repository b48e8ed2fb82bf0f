import { zlibSync } from 'fflate';
import { boundsOf } from '../../pattern/pattern';
import { renderPattern } from '../../pattern/render';
import type { World } from '../../world';
import { ByteWriter } from '../byte-writer';
import { crc32 } from '../crc32';
import { colorTable, type Layout, layoutOf, pixelsOf } from './layout';
import type { PictureStyle } from './style';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

/** Eight bits a pixel, from a palette; deflate, the standard filters and no interlacing. */
const INDEXED_COLOR = [8, 3, 0, 0, 0];

/** A picture of any pattern. Cells are merged into shades where there are more of them than pixels. */
export function writePng(world: World, style: PictureStyle): Uint8Array<ArrayBuffer> {
  const { rule, pattern } = world;
  const layout = layoutOf(world, boundsOf(pattern), style);
  const pixels = pixelsOf(renderPattern(pattern, layout.raster, rule.states), layout);
  const out = new ByteWriter();
  out.bytes(SIGNATURE);
  writeChunk(out, 'IHDR', Uint8Array.of(...bigEndian(layout.width), ...bigEndian(layout.height), ...INDEXED_COLOR));
  writeChunk(out, 'PLTE', Uint8Array.from(colorTable(style, layout).flat()));
  writeChunk(out, 'IDAT', zlibSync(scanlines(pixels, layout), { level: 4 }));
  writeChunk(out, 'IEND', new Uint8Array());
  return out.finish();
}

/** Each row follows a byte that names its filter, here none. */
function scanlines(pixels: Uint8Array, { width, height }: Layout): Uint8Array {
  const lines = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) lines.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  return lines;
}

function writeChunk(out: ByteWriter, type: string, data: Uint8Array): void {
  const name = new TextEncoder().encode(type);
  out.bytes(bigEndian(data.length));
  out.bytes(name);
  out.bytes(data);
  out.bytes(bigEndian(crc32(data, crc32(name))));
}

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}
