import { Inflate } from 'fflate';
import { MAX_FILE_BYTES, MEGABYTE } from '../limits';
import { Refusal } from '../refusal';
import { ByteWriter, TooLarge } from './byte-writer';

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
export function unpack(packed: Uint8Array, unpacker: Unpacker, yielded: () => number): boolean {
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
