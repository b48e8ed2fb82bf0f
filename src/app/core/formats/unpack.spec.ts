import { gzipSync, zipSync } from 'fflate';
import { GLIDER } from '../../../testing/known-patterns';
import { bytesOf, cellsIn, expectUnreadable, GLIDER_RLE, noticesOn } from '../../../testing/files';
import { bodyOf } from '../../../testing/patterns';
import { crc32 } from './crc32';
import { readPattern, SeveralPatterns } from './read';

const RLE = bytesOf(GLIDER_RLE);
const joined = (...parts: ArrayLike<number>[]) => Uint8Array.from(parts.flatMap((part) => Array.from(part)));
const flipped = (bytes: Uint8Array, at: number) => bytes.with(at, bytes.at(at)! ^ 1);

describe('crc32', () => {
  it('gives the standard check value, whole or in parts', () => {
    expect(crc32(bytesOf('123456789'))).toBe(0xcbf43926);
    expect(crc32(bytesOf('456789'), crc32(bytesOf('123')))).toBe(0xcbf43926);
  });
});

describe('reading gzip', () => {
  const packed = gzipSync(RLE, { filename: 'glider.rle' });

  it('takes one member or several, padding, and a file packed twice', () => {
    const members = joined(gzipSync(RLE.subarray(0, 30)), gzipSync(RLE.subarray(30)));
    for (const file of [packed, members, joined(packed, new Uint8Array(500)), joined(packed, [10]), gzipSync(packed)]) {
      expect(cellsIn(file)).toBe(GLIDER);
    }
  });

  it('takes members up to the limit, however little each holds', () => {
    const inParts = (count: number) =>
      joined(packed, ...Array<Uint8Array>(count - 1).fill(gzipSync(bytesOf(' '), { filename: 'part'.repeat(20) })));
    for (const count of [7500, 10_000]) expect(cellsIn(inParts(count))).toBe(GLIDER);
    expectUnreadable(inParts(10_001), /limit of 10,000 parts/);
  });

  it('takes a stream that was flushed after every byte, and names endless filler as such', () => {
    const text = bytesOf(GLIDER_RLE + ' '.repeat(50_000));
    const whole = gzipSync(text);
    const emptyBlock = [0, 0, 0, 255, 255];
    const inBlocks = (blocks: number[][]) =>
      joined(whole.subarray(0, 10), blocks.flat(), emptyBlock.with(0, 1), whole.subarray(-8));
    expect(cellsIn(inBlocks(Array.from(text, (byte) => [0, 1, 0, 254, 255, byte, ...emptyBlock])))).toBe(GLIDER);
    expectUnreadable(inBlocks(Array<number[]>(50_000).fill(emptyBlock)), /filler/);
  });

  it('refuses a file cut anywhere', () => {
    for (let length = 2; length < packed.length; length++) expectUnreadable(packed.subarray(0, length), /cut off/);
  });

  it('refuses a wrong checksum or length, in any member', () => {
    for (const at of [-8, -4]) {
      expectUnreadable(flipped(packed, at), /checksum/);
      expectUnreadable(joined(flipped(packed, at), packed), /checksum/);
    }
  });

  it('stops at the limit', () => {
    const megabyte = gzipSync(new Uint8Array(2 ** 20), { level: 1 });
    expectUnreadable(joined(...Array<Uint8Array>(70).fill(megabyte)), /limit is 64 MB/);
    expectUnreadable(gzipSync(gzipSync(gzipSync(packed))), /packed too many times/);
  });
});

describe('reading zip', () => {
  const single = zipSync({ 'a.rle': RLE });
  const directory = single.length - 22 - 46 - 'a.rle'.length;

  it('finds the one pattern among other files, by content', () => {
    const archive = zipSync({
      '__MACOSX/._a': RLE,
      'notes/README.txt': bytesOf(`Like this:\n${GLIDER_RLE}`),
      'a.rle': bytesOf('Nothing here'),
      'glider.dat': [RLE, { level: 0 }],
    });
    expect(cellsIn(archive)).toBe(GLIDER);
    expect(noticesOn(archive)).toMatch(/glider.dat was read/);
    expect(cellsIn(zipSync({ 'a.gz': gzipSync(RLE) }))).toBe(GLIDER);
  });

  it('offers a choice of several, and reads the chosen one', () => {
    const archive = zipSync({ 'one.rle': RLE, 'é/two.cells': bytesOf('OO\nOO') });
    expect(() => readPattern(archive)).toThrow(new SeveralPatterns(['one.rle', 'é/two.cells']));
    expect(bodyOf(readPattern(archive, { entry: 'é/two.cells' }).world.pattern)).toBe('2o$2o!');
  });

  it('says which entry it read', () => {
    const archive = zipSync({ 'one.rle': RLE, 'more/two.rle.gz': gzipSync(RLE) });
    expect(readPattern(archive, { entry: 'more/two.rle.gz' }).entry).toBe('more/two.rle.gz');
    expect([single, gzipSync(single), RLE].map((file) => readPattern(file).entry)).toEqual([
      'a.rle',
      'a.rle',
      undefined,
    ]);
  });

  it('refuses an archive that is empty, cut, damaged or locked', () => {
    expectUnreadable(zipSync({}), /no pattern/);
    expectUnreadable(single.subarray(0, -10), /cut off/);
    expectUnreadable(flipped(single, directory + 16), /checksum/);
    expectUnreadable(flipped(single, directory + 8), /password/);
    expectUnreadable(flipped(single, directory + 10), /method/);
  });

  it('refuses what is past a limit, or unpacks to more than it says', () => {
    expectUnreadable(single.with(directory + 27, 0x40), /limit is 64 MB/);
    expectUnreadable(single.with(directory + 24, 5), /damaged/);
    expectUnreadable(single.with(-11, 0x40), /limit is 10,000/);
  });
});
