let tables: Int32Array | undefined;

/** The checksum of gzip and zip. `previous` continues the checksum of the bytes before these. */
export function crc32(bytes: Uint8Array, previous = 0): number {
  const table = (tables ??= makeTables());
  let crc = ~previous;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) {
    crc ^= bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
    crc =
      table[768 + (crc & 255)] ^
      table[512 + ((crc >>> 8) & 255)] ^
      table[256 + ((crc >>> 16) & 255)] ^
      table[crc >>> 24];
  }
  for (; at < bytes.length; at++) crc = table[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** Four tables of 256, for a byte followed by 0 to 3 others, so that a step can take four bytes. */
function makeTables(): Int32Array {
  const table = new Int32Array(1024);
  for (let entry = 0; entry < 1024; entry++) {
    let crc = entry < 256 ? entry : table[entry - 256];
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    table[entry] = crc;
  }
  return table;
}
