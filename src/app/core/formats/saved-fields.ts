import { Refusal } from '../refusal';
import { ByteWriter } from './byte-writer';

export function damaged(): Refusal {
  return new Refusal('The saved work is damaged.');
}

/** Writes the kinds of field that the saved form is made of. */
export class FieldWriter extends ByteWriter {
  /** Seven bits a byte, lowest first; the top bit says that more follow. */
  count(value: number): void {
    for (; value > 127; value >>>= 7) this.byte((value & 127) | 128);
    this.byte(value);
  }

  /** A count of bytes, then UTF-8. */
  string(text: string): void {
    const bytes = new TextEncoder().encode(text);
    this.count(bytes.length);
    this.bytes(bytes);
  }

  /** A string of hexadecimal digits, after a minus sign if negative. */
  integer(value: bigint): void {
    this.string(value.toString(16));
  }
}

/** Reads what `FieldWriter` writes, and refuses anything else. */
export class FieldReader {
  private at = 0;

  constructor(private readonly source: Uint8Array) {}

  get remaining(): number {
    return this.source.length - this.at;
  }

  count(most = 2 ** 31): number {
    let value = 0;
    for (let weight = 1; weight <= 2 ** 28 && this.remaining > 0; weight *= 128) {
      const byte = this.source[this.at++];
      value += (byte & 127) * weight;
      if (value > most) break;
      if (byte < 128) return value;
    }
    throw damaged();
  }

  bytes(length: number): Uint8Array {
    if (length > this.remaining) throw damaged();
    return this.source.subarray(this.at, (this.at += length));
  }

  string(): string {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(this.bytes(this.count()));
  }

  integer(): bigint {
    const match = /^(-?)([\da-f]+)$/.exec(this.string());
    if (!match) throw damaged();
    return BigInt(`0x${match[2]}`) * (match[1] ? -1n : 1n);
  }
}
