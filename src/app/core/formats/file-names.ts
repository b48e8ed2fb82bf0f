import { FILE_FORMATS, type FileFormat, FORMATS } from './formats';
import { printable } from './text';

const LONGEST_TITLE = 60;
const EXTENSIONS = FILE_FORMATS.flatMap((format) => FORMATS[format].extensions);

/** A pattern's extension, then that of a text, then those of packs: `.rle`, `.rle.txt`, `.mc.gz`. */
const KNOWN_ENDING = new RegExp(`(\\.(${EXTENSIONS.join('|')}))?(\\.(te?xt|html?))?(\\.(gz|zip)){0,3}$`, 'i');

/** What to call a pattern whose file does not name it. A dot that starts no known extension is part of the name. */
export function patternNameOf(fileName: string): string {
  return printable(fileName.split(/[/\\]/).at(-1)!).replace(KNOWN_ENDING, '').trim();
}

/** Without the dot. */
export function extensionOf(format: FileFormat): string {
  return FORMATS[format].extensions[0];
}

/** The format to write for a name such as `gun.rle` or `gun.mc.gz`. Reading never goes by the name. */
export function formatOfFileName(name: string): { format: FileFormat; gzip: boolean } | null {
  const [, extension, gzip] = /\.(\w+?)(\.gz)?$/.exec(name.toLowerCase()) ?? [];
  const format = FILE_FORMATS.find((id) => FORMATS[id].extensions.includes(extension));
  return format ? { format, gzip: Boolean(gzip) } : null;
}

/** A name for a download that every system accepts, whatever the title holds. */
export function safeFileName(title: string, extension: string): string {
  const words = title
    .replace(KNOWN_ENDING, '')
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const stem = [...(words ?? ['pattern']).join('-')].slice(0, LONGEST_TITLE).join('');
  const isDevice = /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(stem);
  return `${stem}${isDevice ? '-pattern' : ''}.${extension.replace(/^\./, '')}`;
}
