export function copyRect(to: usize, toStride: usize, from: usize, stride: usize, width: usize, height: usize): void {
  for (const end = from + height * stride; from < end; from += stride, to += toStride) copyRow(to, from, width);
}

/** Each record is an offset to copy to, one to copy from, and a length. A negative source stands for empty cells. */
export function copySpans(to: usize, from: usize, spans: usize, count: usize): void {
  for (const end = spans + count * 12; spans < end; spans += 12) {
    const source = load<i32>(spans, 4);
    if (source < 0) memory.fill(to + load<u32>(spans), 0, load<u32>(spans, 8));
    else copyRow(to + load<u32>(spans), from + source, load<u32>(spans, 8));
  }
}

/** `memory.copy` costs more than so short a row. */
// @inline
function copyRow(to: usize, from: usize, length: usize): void {
  let x: usize = 0;
  for (; x + 16 <= length; x += 16) v128.store(to + x, v128.load(from + x));
  for (; x < length; x++) store<u8>(to + x, load<u8>(from + x));
}
