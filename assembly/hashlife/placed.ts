// A tree as a list of placed squares, and back. This is the first and last thing that a run on tiles does, and in a new
// process JavaScript would spend a quarter of a short run on it. The list lies past the hash table, until the heap grows.
import { PLACED_BYTES, PLACED_NODE, PLACED_ROW } from '../layout';
import { capacity, join, tableEnd, used } from './heap';
import { RECORD_BYTES } from './node';

/** No node has this address. */
const NO_ROOM: u32 = 1;

/** Makes room for a list of this length, and returns its address, or 0 if the machine has none. */
export function reserveList(count: u32): u32 {
  const pages = i32((u64(tableEnd()) + u64(count) * PLACED_BYTES) >> 16) + 1 - memory.size();
  return pages > 0 && memory.grow(pages) < 0 ? 0 : tableEnd();
}

/** Lists the squares with cells that lie `depth` levels below a node, from `at` on. Returns the end of the list. */
export function listSquares(node: u32, depth: i32, column: i32, row: i32, at: u32): u32 {
  if (!node) return at;
  if (depth === 0) {
    store<i32>(at, column);
    store<i32>(at, row, PLACED_ROW);
    store<u32>(at, node / RECORD_BYTES, PLACED_NODE);
    return at + PLACED_BYTES;
  }
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    at = listSquares(
      load<u32>(node + quadrant * 4),
      depth - 1,
      2 * column + (quadrant & 1),
      2 * row + (quadrant >> 1),
      at,
    );
  }
  return at;
}

/** The least value of a list's field, or else the greatest. */
export function extremeOf(start: u32, end: u32, field: u32, isGreatest: bool): i32 {
  let extreme = load<i32>(start + field);
  for (let at = start + field; at < end; at += PLACED_BYTES) {
    extreme = isGreatest ? max(extreme, load<i32>(at)) : min(extreme, load<i32>(at));
  }
  return extreme;
}

/**
 * The node, `depth` levels above the listed squares, whose top left square is at `left`, `top`. It sorts the list into
 * quadrants in place, and returns 1 if the heap fills up.
 */
export function assemble(start: u32, end: u32, depth: i32, left: i32, top: i32): u32 {
  if (start === end) return 0;
  if (depth === 0) return load<u32>(start, PLACED_NODE) * RECORD_BYTES;
  const half = 1 << (depth - 1);
  const south = partition(start, end, PLACED_ROW, top + half);
  const northEast = partition(start, south, 0, left + half);
  const southEast = partition(south, end, 0, left + half);
  const nw = assemble(start, northEast, depth - 1, left, top);
  const ne = assemble(northEast, south, depth - 1, left + half, top);
  const sw = assemble(south, southEast, depth - 1, left, top + half);
  const se = assemble(southEast, end, depth - 1, left + half, top + half);
  return used() === capacity() ? NO_ROOM : join(nw, ne, sw, se);
}

/** Moves the squares whose field is below a value to the front, and says where the others start. */
function partition(start: u32, end: u32, field: u32, value: i32): u32 {
  let boundary = start;
  for (let at = start; at < end; at += PLACED_BYTES) {
    if (load<i32>(at + field) >= value) continue;
    const place = load<u64>(at);
    const node = load<u32>(at, PLACED_NODE);
    store<u64>(at, load<u64>(boundary));
    store<u32>(at, load<u32>(boundary, PLACED_NODE), PLACED_NODE);
    store<u64>(boundary, place);
    store<u32>(boundary, node, PLACED_NODE);
    boundary += PLACED_BYTES;
  }
  return boundary;
}
