import { MAX_FILE_BYTES, MAX_ZIP_ENTRIES } from '../limits';
import { grouped } from '../numbers';
import { Refusal } from '../refusal';
import { crc32 } from './crc32';
import { inflated, unpacksTooLarge } from './deflate';
import { printable } from './text';

const LOCAL_HEADER = 0x04034b50;
const DIRECTORY_ENTRY = 0x02014b50;
const DIRECTORY_END = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const ZIP64_FIELD = 1;
const SEE_ZIP64 = 0xffffffff;
const ENCRYPTED = 1;
const STORED = 0;
const DEFLATED = 8;

export interface ZipEntry {
  readonly name: string;
  readonly size: number;
  readonly packedSize: number;
  /** Unpacks it and checks its checksum. */
  contents(): Uint8Array;
}

export function isZip([p, k, third, fourth]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && third < 9 && fourth === third + 1;
}

/** The entries of a zip archive, which are unpacked only when asked for. */
export function zipEntries(bytes: Uint8Array): ZipEntry[] {
  const entries = new Archive(bytes).directory();
  if (entries.reduce((sum, { size }) => sum + size, 0) > MAX_FILE_BYTES) throw unpacksTooLarge();
  // Entries that share their bytes could make a small archive endless work.
  if (entries.reduce((sum, { packedSize }) => sum + packedSize, 0) > bytes.length) throw damaged();
  return entries;
}

class Archive {
  constructor(private readonly bytes: Uint8Array) {}

  directory(): ZipEntry[] {
    const { count, start } = this.directoryEnd();
    if (count > MAX_ZIP_ENTRIES) {
      throw new Refusal(`The zip archive has too many entries: the limit is ${grouped(MAX_ZIP_ENTRIES)}.`);
    }
    const entries: ZipEntry[] = [];
    for (let at = start; entries.length < count;) {
      entries.push(this.entryAt(at));
      at += 46 + this.number(at + 28, 2) + this.number(at + 30, 2) + this.number(at + 32, 2);
    }
    return entries;
  }

  /** The record at the end of the archive, which only a comment of up to 64 kB may follow. */
  private directoryEnd(): { count: number; start: number } {
    for (let at = this.bytes.length - 22; at >= Math.max(0, this.bytes.length - 22 - 0xffff); at--) {
      if (this.number(at, 4) !== DIRECTORY_END) continue;
      if (at < 20 || this.number(at - 20, 4) !== ZIP64_LOCATOR) {
        return { count: this.number(at + 10, 2), start: this.number(at + 16, 4) };
      }
      const end = this.number(at - 12, 8);
      return { count: this.number(end + 32, 8), start: this.number(end + 48, 8) };
    }
    throw damaged();
  }

  private entryAt(at: number): ZipEntry {
    if (this.number(at, 4) !== DIRECTORY_ENTRY) throw damaged();
    const nameLength = this.number(at + 28, 2);
    const short = [24, 20, 42].map((field) => this.number(at + field, 4));
    const [size, packedSize, offset] = this.widened(short, at + 46 + nameLength, this.number(at + 30, 2));
    const name = printable(nameOf(this.slice(at + 46, nameLength))).replaceAll('\\', '/');
    const flags = this.number(at + 8, 2);
    const method = this.number(at + 10, 2);
    const checksum = this.number(at + 16, 4);
    const contents = (): Uint8Array => {
      if (flags & ENCRYPTED) throw new Refusal(`The zip archive needs a password for ${name}. Unpack it first.`);
      if (method !== STORED && method !== DEFLATED) {
        throw new Refusal(`The zip archive packs ${name} by a method other than deflate. Unpack it first.`);
      }
      if (this.number(offset, 4) !== LOCAL_HEADER) throw damaged();
      const packed = this.slice(offset + 30 + this.number(offset + 26, 2) + this.number(offset + 28, 2), packedSize);
      const bytes = method === STORED ? packed : inflated(packed, size);
      if (bytes?.length === size && crc32(bytes) === checksum) return bytes;
      throw new Refusal(`The zip archive is damaged: ${name} is too large or small, or does not match its checksum.`);
    };
    return { name, size, packedSize, contents };
  }

  /** The values, with those that did not fit in four bytes taken from the entry's extra fields. */
  private widened(values: number[], extra: number, length: number): number[] {
    for (let at = extra; at + 4 <= extra + length; at += 4 + this.number(at + 2, 2)) {
      if (this.number(at, 2) !== ZIP64_FIELD) continue;
      let taken = 0;
      return values.map((value) => (value === SEE_ZIP64 ? this.number(at + 4 + 8 * taken++, 8) : value));
    }
    return values;
  }

  /** A little-endian integer. */
  private number(at: number, length: number): number {
    if (at + length > this.bytes.length) throw damaged();
    let value = 0;
    while (length-- > 0) value = value * 256 + this.bytes[at + length];
    return value;
  }

  private slice(at: number, length: number): Uint8Array {
    if (at + length > this.bytes.length) throw damaged();
    return this.bytes.subarray(at, at + length);
  }
}

/** The letters from 128 up in IBM's code page 437, in which Windows still writes the names in a zip. */
const CODE_PAGE_437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

/** Many programs write UTF-8 without setting the flag for it, so the bytes decide. */
function nameOf(bytes: Uint8Array): string {
  const name = new TextDecoder().decode(bytes);
  if (!name.includes('\ufffd')) return name;
  return Array.from(bytes, (byte) => (byte < 128 ? String.fromCharCode(byte) : CODE_PAGE_437[byte - 128])).join('');
}

function damaged(): Refusal {
  return new Refusal('The zip archive is damaged or cut off.');
}
