import { Gunzip, Inflate } from 'fflate';
import { MAX_FILE_BYTES, MAX_ZIP_ENTRIES, MEGABYTE } from '../limits';
import { grouped } from '../numbers';
import { Refusal } from '../refusal';
import { ByteWriter, TooLarge } from './byte-writer';
import { crc32 } from './crc32';

/** Deflate expands at most about a thousand times, so no one step overshoots a limit by much. */
const STEP_BYTES = 8192;

/** Empty blocks take time and give nothing, so packed data may be only so much larger than what it unpacks to. */
const SLACK_BYTES = 2 ** 17;
const WORST_RATIO = 16;

interface Unpacker {
  push(chunk: Uint8Array, final: boolean): void;
}

export function unpacksTooLarge(): Refusal {
  return new Refusal(`The file is too large: the limit is ${MAX_FILE_BYTES / MEGABYTE} MB, unpacked.`);
}

/** Raw deflate data unpacked, or null if it is damaged or comes to more than `limit` bytes. */
export function inflated(packed: Uint8Array, limit: number): Uint8Array | null {
  const out = new ByteWriter(limit);
  try {
    return unpack(packed, new Inflate((chunk) => out.bytes(chunk)), () => out.length) ? out.finish() : null;
  } catch (error) {
    if (error instanceof TooLarge) return null;
    throw error;
  }
}

/** Feeds an unpacker in small steps, and says whether it found no fault. `yielded` counts the bytes that it gave. */
function unpack(packed: Uint8Array, unpacker: Unpacker, yielded: () => number): boolean {
  try {
    for (let at = 0; at < packed.length; at += STEP_BYTES) {
      if (at > yielded() * WORST_RATIO + SLACK_BYTES) {
        throw new Refusal('The file is packed with far more filler than content. Unpack it first.');
      }
      unpacker.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    }
    return true;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return false;
  }
}

const TRAILER_BYTES = 8;
const HEADER_BYTES = 10;
/** A member counts as so many bytes of content, so that its header and file name are not taken for filler. */
const MEMBER_WORTH = 32;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Unpacks every member of a gzip file, and checks each against its checksum and length. */
export function gunzipped(packed: Uint8Array): Uint8Array {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const out = new ByteWriter(MAX_FILE_BYTES);
  let members = 1;
  let memberStart = 0;
  let checksum = 0;
  const memberEndsAt = (end: number): boolean =>
    end >= HEADER_BYTES + TRAILER_BYTES &&
    view.getUint32(end - 8, true) === checksum &&
    view.getUint32(end - 4, true) === out.length - memberStart;

  const gunzip = new Gunzip((chunk) => {
    out.bytes(chunk);
    checksum = crc32(chunk, checksum);
  });
  gunzip.onmember = (offset) => {
    if (!memberEndsAt(offset)) throw damaged();
    if (++members > MAX_ZIP_ENTRIES)
      throw new Refusal(`The gzip file is past the limit of ${grouped(MAX_ZIP_ENTRIES)} parts.`);
    memberStart = out.length;
    checksum = 0;
  };
  try {
    // Padding after the last member is a fault to the unpacker, so the trailer alone decides.
    unpack(packed, gunzip, () => out.length + members * MEMBER_WORTH);
  } catch (error) {
    throw error instanceof TooLarge ? unpacksTooLarge() : error;
  }
  if (!possibleEnds(packed).some(memberEndsAt)) throw damaged();
  return out.finish();
}

/** Where the last trailer may end, given that zeros or a line end may follow it and that it may end in such bytes. */
function possibleEnds(packed: Uint8Array): number[] {
  let end = packed.length;
  while (end > 0 && (packed[end - 1] === 0 || packed[end - 1] === 10 || packed[end - 1] === 13)) end--;
  return Array.from({ length: Math.min(TRAILER_BYTES + 2, packed.length - end + 1) }, (_, extra) => end + extra);
}

function damaged(): Refusal {
  return new Refusal('The gzip file is damaged or cut off: its contents do not match its checksum.');
}
