import { buf } from 'crc-32';

/** The checksum of gzip and zip, unsigned as they store it. `previous` continues the checksum of the bytes before these. */
export function crc32(bytes: Uint8Array, previous = 0): number {
  return buf(bytes, previous) >>> 0;
}
