import type { DrawnAnnotations } from '../../core/display/annotation-layout';
import type { Colors } from '../../core/display/palette';
import type { Engine } from '../../core/engine/engine';
import type { OnProgress } from '../../core/engine/evolve';
import type { Exhibit } from '../../core/exhibit';
import { extensionOf, safeFileName } from '../../core/formats/file-names';
import type { FileFormat } from '../../core/formats/formats';
import { decodeLink, encodeLink } from '../../core/formats/link';
import { type Layout, painted } from '../../core/formats/pictures/figure';
import { type Animation, writeGif } from '../../core/formats/pictures/gif';
import { withNote } from '../../core/formats/pictures/png-note';
import { type Strip, stripOf } from '../../core/formats/pictures/strip';
import { writeSvg } from '../../core/formats/pictures/svg';
import { saveFormatFor, writePattern } from '../../core/formats/write';
import type { NamedWorld } from '../../core/world';
import { paintAnnotations } from '../../player/annotation-painter';

export type PictureFormat = 'png' | 'svg' | 'gif';
export type ExportRequest = { readonly format: FileFormat } | (Animation & { readonly format: PictureFormat });

export interface Exported {
  readonly file: File;
  /** Of a picture: its size and a cell's in pixels, and the period if it loops without a jump. */
  readonly picture?: { width: number; height: number; cellSize: number; frames: number; period: number | null };
}

export function saveWorld(world: NamedWorld): File {
  return patternFile(world, saveFormatFor(world));
}

export interface Link {
  readonly fragment: string;
  readonly lostComments: boolean;
}

export function linkTo(exhibit: Exhibit): Link {
  const fragment = encodeLink(exhibit);
  return {
    fragment,
    lostComments: decodeLink(fragment).world.info.comments.length < exhibit.world.info.comments.length,
  };
}

export async function exportWorld(
  engine: Engine,
  world: NamedWorld,
  request: ExportRequest,
  onProgress: OnProgress,
): Promise<Exported> {
  if (!('area' in request)) return { file: patternFile(world, request.format) };
  if (request.format === 'gif') {
    const { bytes, layout, frames, period } = writeGif(engine, world, { ...request, drawAnnotations }, onProgress);
    const picture = { width: layout.width, height: layout.height, cellSize: layout.scale, frames, period };
    return { file: fileOf(world, bytes, 'gif', 'image/gif'), picture };
  }
  const strip = stripOf(engine, world, { ...request, frames: request.frames ?? 1 }, onProgress);
  const { width, height, layout, panels } = strip;
  const file =
    request.format === 'png'
      ? fileOf(world, await pngOf(strip, request.colors), 'png', 'image/png')
      : fileOf(world, writeSvg(strip, request.colors, world.info), 'svg', 'image/svg+xml');
  return { file, picture: { width, height, cellSize: layout.scale, frames: panels.length, period: null } };
}

function drawAnnotations(drawn: DrawnAnnotations, { width, height }: Layout): Uint32Array {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  paintAnnotations(context, drawn);
  return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
}

async function pngOf({ width, height, layout, panels, palette, fontSize }: Strip, colors: Colors): Promise<Uint8Array> {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d')!;
  context.fillStyle = colors.background;
  context.fillRect(0, 0, width, height);
  Object.assign(context, { fillStyle: palette.ink, font: `${fontSize}px sans-serif`, textAlign: 'center' });
  for (const { x, y, picture, annotations, label } of panels) {
    const pixels = new Uint8ClampedArray(painted(picture, palette, layout.lined).buffer);
    context.putImageData(new ImageData(pixels, layout.width), x, y);
    context.save();
    context.translate(x, y);
    context.beginPath();
    context.rect(0, 0, layout.width, layout.height);
    context.clip();
    paintAnnotations(context, annotations);
    context.restore();
    if (label) context.fillText(label.text, label.x, label.y);
  }
  const png = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  const isCellForCell = panels.length === 1 && layout.viewport.x.cells === 1n && !layout.viewport.hexagons;
  return isCellForCell ? withNote(png, { width, cellSize: layout.scale, background: colors.background }) : png;
}

/** Not `text/plain`, to which phones add `.txt`. */
function patternFile(world: NamedWorld, format: FileFormat): File {
  return fileOf(world, writePattern(world, format), extensionOf(format), 'application/octet-stream');
}

function fileOf(world: NamedWorld, content: Uint8Array | string, extension: string, type: string): File {
  return new File([content as BlobPart], safeFileName(world.info.name, extension), { type });
}
