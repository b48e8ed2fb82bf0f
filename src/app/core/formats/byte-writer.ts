import { MEGABYTE } from '../limits';
import { Refusal } from '../refusal';
import { MINUS, ZERO } from './ascii';

/** The output does not fit its format. The message says why, as the end of a sentence. */
export class TooLarge extends Refusal {}

/** Gathers bytes, up to a limit. */
export class ByteWriter {
  length = 0;
  private buffer: Uint8Array<ArrayBuffer>;

  constructor(private readonly limit = 2 ** 31 - 1) {
    this.buffer = new Uint8Array(Math.min(limit, 1024));
  }

  byte(value: number): void {
    if (this.length === this.buffer.length) this.reserve(1);
    this.buffer[this.length++] = value;
  }

  bytes(values: ArrayLike<number>): void {
    this.reserve(values.length);
    this.buffer.set(values, this.length);
    this.length += values.length;
  }

  /** Lines of text, as UTF-8. */
  lines(lines: readonly string[]): void {
    this.bytes(new TextEncoder().encode(lines.map((line) => `${line}\n`).join('')));
  }

  /** An integer within ±2^31, in decimal digits. */
  decimal(value: number): void {
    if (value < 0) this.byte(MINUS);
    const size = Math.abs(value);
    if (size >= 10) this.decimal(Math.floor(size / 10));
    this.byte(ZERO + (size % 10));
  }

  /** Makes room for that many more bytes, or refuses. */
  reserve(count: number): void {
    const needed = this.length + count;
    if (needed <= this.buffer.length) return;
    if (needed > this.limit) throw new TooLarge(`it would pass the limit of ${Math.round(this.limit / MEGABYTE)} MB`);
    const grown = new Uint8Array(Math.min(this.limit, Math.max(needed, 2 * this.buffer.length)));
    grown.set(this.buffer);
    this.buffer = grown;
  }

  /** What was written, in a buffer of its own that can be transferred. */
  finish(): Uint8Array<ArrayBuffer> {
    return this.buffer.slice(0, this.length);
  }
}
