import CRC32 from 'crc-32';

/** The checksum of gzip and zip, unsigned as they store it. `previous` continues the checksum of the bytes before these. */
export function crc32(bytes: Uint8Array, previous = 0): number {
  return CRC32.buf(bytes, previous) >>> 0;
}
