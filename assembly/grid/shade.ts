// Merges cells into samples. Rows are first added up column by column, in binary with one row of bits for each digit,
// so that a sample then counts a few digits' bits however many rows it covers.
import { stride } from './shape';

const MAX_STRIDE = 2048 + 64;
const MAX_DIGITS = 15;
const DIGITS = memory.data(MAX_DIGITS * MAX_STRIDE, 16);
/** The most bits that one load is sure to reach, from anywhere in a byte. */
const CHUNK: u32 = 56;

/**
 * Shades one row of samples from the `height` rows at `top`. Each of the `count` records at `samples` has a sample's
 * first column, its number of columns, and as a float the share of its width that one cell is. `rowShare` is the same
 * for its height.
 */
export function shadeRow(top: usize, height: u32, rowShare: f32, samples: usize, count: usize, shades: usize): void {
  const digitCount = 32 - clz(height);
  if (height > 1) addRows(top, height, digitCount, load<u32>(samples), endOf(samples + (count - 1) * 12));
  const digits = height > 1 ? DIGITS : top;
  const scale = rowShare * 255;
  for (let i: usize = 0, sample = samples; i < count; i++, sample += 12) {
    const cells = countColumns(digits, digitCount, load<u32>(sample), load<u32>(sample, 4));
    const shade = u32(i32(f32(i32(cells)) * load<f32>(sample, 8) * scale + 0.5));
    store<u8>(shades + i, shade | (u32(shade === 0) & u32(cells !== 0)));
  }
}

/** The quick case of a cell a sample: a byte for each of `count` cells from `column`, and up to 15 more. */
export function expandRow(row: usize, column: u32, count: u32, shades: usize): void {
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  for (let i: u32 = 0; i < count; i += 16) {
    const cells = i32x4.splat(load<u32>(row + ((column + i) >> 3)) >> (column & 7));
    const spread = i8x16.shuffle(cells, cells, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
    v128.store(shades + i, i8x16.eq(v128.and(spread, bits), bits));
  }
}

// @inline
function endOf(sample: usize): u32 {
  return load<u32>(sample) + load<u32>(sample, 4);
}

function addRows(top: usize, height: u32, digitCount: u32, firstColumn: u32, endColumn: u32): void {
  const first = usize(firstColumn >> 7) * 16;
  const end = usize((endColumn + 127) >> 7) * 16;
  for (let digit: usize = 0; digit < digitCount; digit++)
    memory.fill(DIGITS + digit * MAX_STRIDE + first, 0, end - first);
  for (let added: u32 = 1, row = top; added <= height; added++, row += stride) {
    const inUse = usize(32 - clz(added)) * MAX_STRIDE;
    for (let at = first; at < end; at += 16) {
      let carry = v128.load(row + at);
      for (let digit = at; digit < inUse; digit += MAX_STRIDE) {
        const bits = v128.load(digit, DIGITS);
        v128.store(digit, v128.xor(bits, carry), DIGITS);
        carry = v128.and(bits, carry);
      }
    }
  }
}

// @inline
function countColumns(digits: usize, digitCount: u32, column: u32, width: u32): u32 {
  let count: u32 = 0;
  do {
    const chunk = min(width, CHUNK);
    const mask = ((u64(1) << chunk) - 1) << (column & 7);
    let at = digits + (column >> 3);
    let digit: u32 = 0;
    do {
      count += u32(popcnt(load<u64>(at) & mask)) << digit;
      at += MAX_STRIDE;
    } while (++digit < digitCount);
    column += chunk;
    width -= chunk;
  } while (width);
  return count;
}
