// A generation is written over the one two before it. If nothing in or around a tile differs from two generations ago,
// the tile's next state is the one that it holds already, so it sleeps. Still lifes and blinkers cost nothing.
import { KERNEL } from '../kernel';
import { ALL_CHANGES, BLOCK_BYTES, FIRST_CHANGES, LAST_CHANGES, LINKS, TASK_BYTES } from '../layout';
import {
  due,
  dueAfter,
  end,
  first,
  isFull,
  makeNeighbor,
  phase,
  POPULATION,
  tidy,
  TILE_BYTES,
  turnPhase,
  unionOf,
  UNKNOWN,
} from './store';

/** So few that their tiles are still in the first-level cache when their neighbors are woken. */
const BATCH = 32;
const TASKS = u32(memory.data((BATCH + 16) * TASK_BYTES, 64));
/** For each link in turn, the cells of a row that touch that neighbor. V8 would build a literal anew at each use. */
const NORTH_EDGES = memory.data<i32>([1, -1, 1 << 31, 1], 16);
const SOUTH_EDGES = memory.data<i32>([1 << 31, -1, 1, 1 << 31], 16);

/** Multiplying by this divides a multiple of five by five. */
const ONE_FIFTH: u32 = 0xcccccccd;

/** Advances by up to `generations`, but stops once about `work` tiles are computed. Returns how far it got. */
export function advance(generations: u32, work: i32): u32 {
  let done: u32 = 0;
  while (done < generations && work > 0 && !isFull()) {
    const awake = step();
    done++;
    if (!awake) {
      if ((generations - done) & 1) turnPhase();
      return generations;
    }
    work -= awake + (((end - first) / TILE_BYTES) >> 8);
    tidy();
  }
  return done;
}

/** Computes the tiles that are due, in order of address, and counts them. */
function step(): u32 {
  let awake: u32 = 0;
  let task = TASKS;
  for (let number = (first / TILE_BYTES) & ~15, last = end / TILE_BYTES; number < last; number += 16) {
    const flags = v128.load(due + number);
    if (!v128.any_true(flags)) continue;
    v128.store(due + number, i32x4.splat(0));
    for (let bits = i8x16.bitmask(flags); bits; bits &= bits - 1, task += TASK_BYTES, awake++) {
      store<u32>(task, (number + ctz(bits)) * TILE_BYTES);
    }
    if (task < TASKS + BATCH * TASK_BYTES) continue;
    perform(task);
    task = TASKS;
  }
  if (task > TASKS) perform(task);
  turnPhase();
  return awake;
}

function perform(tasksEnd: u32): void {
  call_indirect<void>(KERNEL, TASKS, tasksEnd, phase, phase ^ BLOCK_BYTES);
  const flags = dueAfter;
  for (let task = TASKS; task < tasksEnd; task += TASK_BYTES) {
    const changes = v128.load(task, ALL_CHANGES);
    if (!v128.any_true(changes)) continue;
    wake(flags, load<u32>(task), v128.load(task, FIRST_CHANGES), v128.load(task, LAST_CHANGES), changes);
  }
}

/** Wakes a tile whose present cells have just been put there, or are about to be taken away. */
export function markEdited(tile: u32): void {
  const block = tile + phase;
  wake(due, tile, v128.load(block), v128.load(block, BLOCK_BYTES - 16), unionOf(block));
  // A tile sleeps when it equals its state two generations ago. These cells were not computed, so that test must not
  // pass yet.
  store<u8>(dueAfter + tile / TILE_BYTES, 0xff);
}

/** Flags a tile, and the neighbors that its changes touch. Those that are not touched flag tile 0, without a branch. */
// @inline
function wake(flags: u32, tile: u32, inFirst: v128, inLast: v128, inAny: v128): void {
  const inHalves = v128.or(inAny, v128.shuffle<u32>(inAny, inAny, 2, 3, 0, 1));
  const columns = v128.or(inHalves, v128.shuffle<u32>(inHalves, inHalves, 1, 0, 3, 2));
  // A lane for each link, in their order.
  const calmNorth = isZero(v128.and(v128.shuffle<u32>(inFirst, columns, 0, 0, 0, 7), v128.load(NORTH_EDGES)));
  const calmSouth = isZero(v128.and(v128.shuffle<u32>(inLast, columns, 3, 3, 3, 7), v128.load(SOUTH_EDGES)));
  const missingNorth = v128.andnot(isZero(v128.load(tile, LINKS)), calmNorth);
  const missingSouth = v128.andnot(isZero(v128.load(tile, LINKS + 16)), calmSouth);
  const touched = i32x4.bitmask(missingNorth) | (i32x4.bitmask(missingSouth) << 4);
  for (let missing = touched; missing; missing &= missing - 1) makeNeighbor(tile, ctz(missing));
  flagAll(flags, v128.andnot(v128.load(tile, LINKS), calmNorth));
  flagAll(flags, v128.andnot(v128.load(tile, LINKS + 16), calmSouth));
  store<u8>(flags + (tile >> 6) * ONE_FIFTH, 0xff);
  store<i32>(tile, UNKNOWN, POPULATION);
}

// @inline
function flagAll(flags: u32, tiles: v128): void {
  const at = i32x4.add(i32x4.mul(i32x4.shr_u(tiles, 6), i32x4.splat(ONE_FIFTH)), i32x4.splat(flags));
  store<u8>(i32x4.extract_lane(at, 0), 0xff);
  store<u8>(i32x4.extract_lane(at, 1), 0xff);
  store<u8>(i32x4.extract_lane(at, 2), 0xff);
  store<u8>(i32x4.extract_lane(at, 3), 0xff);
}

// @inline
function isZero(lanes: v128): v128 {
  return i32x4.eq(lanes, i32x4.splat(0));
}

/** The births in the latest generation, or else its deaths. */
export function countChanges(births: bool): f64 {
  const living = births ? phase : phase ^ BLOCK_BYTES;
  let count: u64 = 0;
  for (let tile = first; tile < end; tile += TILE_BYTES) {
    for (let at = tile; at < tile + BLOCK_BYTES; at += 8) {
      count += popcnt(load<u64>(at + living) & ~load<u64>(at + (living ^ BLOCK_BYTES)));
    }
  }
  return f64(count);
}
