import { listed } from '../numbers';
import { APGCODE } from './apgcode';
import { COORDINATES } from './coordinates';
import type { Format, Writer } from './format';
import { LIFE_105, LIFE_106 } from './life';
import { MACROCELL } from './macrocell';
import { MCELL } from './mcell';
import { PLAINTEXT } from './plaintext';
import { PRINTED_BOARD } from './printed-board';
import { RLE } from './rle';
import { SOUP_ADDRESS } from './soup-address';
import { GRID_CSV, GRID_JSON, GRID_TEXT } from './whole-grid';

/** Every format. Of two whose signs are equally sure, the earlier is read. */
export const FORMATS = {
  rle: RLE,
  cells: PLAINTEXT,
  board: PRINTED_BOARD,
  life105: LIFE_105,
  life106: LIFE_106,
  coordinates: COORDINATES,
  macrocell: MACROCELL,
  mcell: MCELL,
  apgcode: APGCODE,
  soup: SOUP_ADDRESS,
  txt: GRID_TEXT,
  csv: GRID_CSV,
  json: GRID_JSON,
} satisfies Record<string, Format | Writer>;

type FormatId = keyof typeof FORMATS;

/** A format that can be written. */
export type FileFormat = { [Id in FormatId]: (typeof FORMATS)[Id] extends Writer ? Id : never }[FormatId];

export const FILE_FORMATS = Object.keys(FORMATS).filter((id): id is FileFormat => 'write' in FORMATS[id as FormatId]);

export const READ_FORMATS: readonly Format[] = Object.values(FORMATS).filter((format) => 'read' in format);

/** The formats that are read, for a sentence. */
export const FORMAT_NAMES = listed(READ_FORMATS.map(({ name }) => name));
