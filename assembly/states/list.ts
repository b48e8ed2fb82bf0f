// Steps cells under a rule that is a list of transitions, of which the first that matches counts.
import { LIST_FROM_NOTHING, LIST_ROW_BYTES, LIST_ROWS } from './layout';
import { PROGRAM, states } from './program';

const PLACES: usize = 9;

/** For each of the 3×3 cells, the address of the row for its state. */
const CHOSEN_ROWS = memory.data(4 * 9, 4);

export function stepByList(from: usize, stride: usize, to: usize, toStride: usize, width: usize, height: usize): void {
  for (let y: usize = 0; y < height; y++) {
    for (let x: usize = 0; x < width; x++) store<u8>(to + y * toStride + x, nextState(from + y * stride + x, stride));
  }
}

function nextState(cell: usize, stride: usize): u8 {
  const rowBytes = usize(load<u32>(PROGRAM + LIST_ROW_BYTES));
  let occupied: u32 = 0;
  for (let place: usize = 0; place < PLACES; place++) {
    const state = u32(load<u8>(cell - stride - 1 + (place / 3) * stride + (place % 3)));
    occupied |= state;
    store<u32>(CHOSEN_ROWS + 4 * place, u32(PROGRAM + LIST_ROWS + (place * states + state) * rowBytes));
  }
  if (occupied === 0) return load<u8>(PROGRAM + LIST_FROM_NOTHING);

  const nextStates = PROGRAM + LIST_ROWS + PLACES * states * rowBytes;
  for (let at: usize = 0; at < rowBytes; at += 8) {
    let matches: u64 = ~0;
    for (let place: usize = 0; place < PLACES && matches !== 0; place++) {
      matches &= load<u64>(load<u32>(CHOSEN_ROWS + 4 * place) + at);
    }
    if (matches !== 0) return load<u8>(nextStates + 8 * at + usize(ctz(matches)));
  }
  return load<u8>(cell);
}
