import { listed } from '../numbers';
import { APGCODE } from './apgcode';
import type { Format, WrittenFormat } from './format';
import { LIFE_105, LIFE_106 } from './life';
import { MACROCELL } from './macrocell';
import { PLAINTEXT } from './plaintext';
import { RLE } from './rle';

/** Every pattern format. Of two whose signs are equally sure, the earlier is read. */
export const FORMATS = {
  rle: RLE,
  cells: PLAINTEXT,
  life105: LIFE_105,
  life106: LIFE_106,
  macrocell: MACROCELL,
  apgcode: APGCODE,
} satisfies Record<string, Format>;

type FormatId = keyof typeof FORMATS;

/** A format that can be written. */
export type FileFormat = { [Id in FormatId]: (typeof FORMATS)[Id] extends WrittenFormat ? Id : never }[FormatId];

export const FILE_FORMATS = Object.keys(FORMATS).filter((id): id is FileFormat => 'write' in FORMATS[id as FormatId]);

/** The formats that are read, for a sentence. */
export const FORMAT_NAMES = listed(Object.values(FORMATS).map(({ name }) => name));
