import { max, min, type Raster, type Rect, type Span } from '../../geometry';
import type { GridMemory } from './grid-memory';

/** The cells of a grid that one sample covers, along one axis. */
interface Sample {
  readonly index: number;
  readonly first: number;
  readonly count: number;
  /** The part of the sample that one cell is. Cells beyond the grid count, as dead ones. */
  readonly share: number;
}

const SAMPLE_BYTES = 12;
const OVERRUN_BYTES = 15;

/** Pictures the bitmap at an address, whose cells are `rect`. The module must have its shape. */
export function renderBitmap(
  memory: GridMemory,
  bitmap: number,
  stride: number,
  rect: Rect,
  raster: Raster,
): Uint8Array<ArrayBuffer> {
  const shades = new Uint8Array(raster.x.samples * raster.y.samples);
  const columns = samplesOver(raster.x, rect.x, rect.width);
  if (columns.length === 0) return shades;
  const cellWide = raster.x.cells === BigInt(raster.x.samples);
  memory.withScratch(columns.length * (SAMPLE_BYTES + 1) + OVERRUN_BYTES, (samples) => {
    storeSamples(new DataView(memory.buffer, samples), columns);
    const row = new Uint8Array(memory.buffer, samples + columns.length * SAMPLE_BYTES, columns.length);
    for (const { index, first, count, share } of samplesOver(raster.y, rect.y, rect.height)) {
      const top = bitmap + first * stride;
      if (cellWide && share === 1) memory.wasm.expandRow(top, columns[0].first, columns.length, row.byteOffset);
      else memory.wasm.shadeRow(top, count, share, samples, columns.length, row.byteOffset);
      shades.set(row, index * raster.x.samples + columns[0].index);
    }
  });
  return shades;
}

/** The samples that hold any of the `length` cells from `origin`. */
function samplesOver({ start, cells, samples }: Span, origin: bigint, length: bigint): Sample[] {
  const offset = origin - start;
  const sampleCount = BigInt(samples);
  const end = min(offset + length, cells);
  const edgeOf = (index: bigint): bigint => (index * cells + sampleCount - 1n) / sampleCount;
  const found: Sample[] = [];
  for (let cell = max(offset, 0n); samples > 0 && cell < end;) {
    const index = (cell * sampleCount) / cells;
    const after = edgeOf(index + 1n);
    const share = 1 / Number(after - edgeOf(index));
    found.push({ index: Number(index), first: Number(cell - offset), count: Number(min(after, end) - cell), share });
    cell = after;
  }
  return found;
}

function storeSamples(view: DataView, samples: readonly Sample[]): void {
  samples.forEach(({ first, count, share }, i) => {
    view.setUint32(i * SAMPLE_BYTES, first, true);
    view.setUint32(i * SAMPLE_BYTES + 4, count, true);
    view.setFloat32(i * SAMPLE_BYTES + 8, share, true);
  });
}
