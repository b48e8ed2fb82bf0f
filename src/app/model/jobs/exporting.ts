import type { Engine } from '../../core/engine/engine';
import type { Exhibit } from '../../core/exhibit';
import { extensionOf, safeFileName } from '../../core/formats/file-names';
import type { FileFormat } from '../../core/formats/formats';
import { decodeLink, encodeLink } from '../../core/formats/link';
import { type Animation, MAX_GIF_FRAMES_PER_SECOND, writeGif } from '../../core/formats/pictures/gif';
import { writePng } from '../../core/formats/pictures/png';
import type { PictureStyle } from '../../core/formats/pictures/style';
import { writeSvg } from '../../core/formats/pictures/svg';
import { saveFormatFor, writePattern } from '../../core/formats/write';
import type { NamedWorld } from '../../core/world';

export type ExportFormat = FileFormat | 'png' | 'svg' | 'gif';

export interface ExportRequest {
  readonly format: ExportFormat;
  readonly style: PictureStyle;
  readonly animation: Animation;
}

export function saveWorld(world: NamedWorld): File {
  return patternFile(world, saveFormatFor(world));
}

export function linkTo(exhibit: Exhibit): { fragment: string; lostComments: boolean } {
  const fragment = encodeLink(exhibit);
  return {
    fragment,
    lostComments: decodeLink(fragment).world.info.comments.length < exhibit.world.info.comments.length,
  };
}

export function exportWorld(
  engine: Engine,
  world: NamedWorld,
  request: ExportRequest,
  onProgress: (done: number) => void,
): File {
  const { format, style } = request;
  const framesPerSecond = Math.min(request.animation.framesPerSecond, MAX_GIF_FRAMES_PER_SECOND);
  const animation = { ...request.animation, framesPerSecond };
  switch (format) {
    case 'png':
      return fileOf(world, writePng(world, style), 'png', 'image/png');
    case 'svg':
      return fileOf(world, writeSvg(world, style), 'svg', 'image/svg+xml');
    case 'gif':
      return fileOf(world, writeGif(engine, world, style, animation, onProgress), 'gif', 'image/gif');
    default:
      return patternFile(world, format);
  }
}

/** Not `text/plain`, to which phones add `.txt`. */
function patternFile(world: NamedWorld, format: FileFormat): File {
  return fileOf(world, writePattern(world, format), extensionOf(format), 'application/octet-stream');
}

function fileOf(world: NamedWorld, bytes: Uint8Array, extension: string, type: string): File {
  return new File([bytes as Uint8Array<ArrayBuffer>], safeFileName(world.info.name, extension), { type });
}
