import type { Engine } from '../../core/engine/engine';
import { extensionOf, safeFileName } from '../../core/formats/file-names';
import type { FileFormat } from '../../core/formats/formats';
import { decodeLink, encodeLink } from '../../core/formats/link';
import { type Animation, MAX_GIF_FRAMES_PER_SECOND, writeGif } from '../../core/formats/pictures/gif';
import { writePng } from '../../core/formats/pictures/png';
import type { PictureStyle } from '../../core/formats/pictures/style';
import { writeSvg } from '../../core/formats/pictures/svg';
import { saveFormatFor, writePattern } from '../../core/formats/write';
import type { Work } from '../../core/world';

export type ExportFormat = FileFormat | 'png' | 'svg' | 'gif';

export interface ExportRequest {
  readonly format: ExportFormat;
  readonly style: PictureStyle;
  readonly animation: Animation;
}

export function saveWork(work: Work): File {
  return patternFile(work, saveFormatFor(work));
}

export function linkTo(work: Work): { fragment: string; lostComments: boolean } {
  const fragment = encodeLink(work);
  return { fragment, lostComments: decodeLink(fragment).info.comments.length < work.info.comments.length };
}

export function exportWork(
  engine: Engine,
  work: Work,
  request: ExportRequest,
  onProgress: (done: number) => void,
): File {
  const { format, style } = request;
  const framesPerSecond = Math.min(request.animation.framesPerSecond, MAX_GIF_FRAMES_PER_SECOND);
  const animation = { ...request.animation, framesPerSecond };
  switch (format) {
    case 'png':
      return fileOf(work, writePng(work, style), 'png', 'image/png');
    case 'svg':
      return fileOf(work, writeSvg(work, style), 'svg', 'image/svg+xml');
    case 'gif':
      return fileOf(work, writeGif(engine, work, style, animation, onProgress), 'gif', 'image/gif');
    default:
      return patternFile(work, format);
  }
}

/** Not `text/plain`, to which phones add `.txt`. */
function patternFile(work: Work, format: FileFormat): File {
  return fileOf(work, writePattern(work, format), extensionOf(format), 'application/octet-stream');
}

function fileOf(work: Work, bytes: Uint8Array, extension: string, type: string): File {
  return new File([bytes as Uint8Array<ArrayBuffer>], safeFileName(work.info.name, extension), { type });
}
