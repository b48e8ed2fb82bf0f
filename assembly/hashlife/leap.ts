// A leap computes a node's result: its center, 2^exponent generations on. The recursion is an explicit stack with a
// frame for each level, so that it can stop anywhere, survive a garbage collection, and continue. A node normally
// advances twice: its nine overlapping subsquares, and then the four squares that their results make. Where that would
// go past the leap's length, the nine are only cut down to their centers.
import { CURSOR, FOUR_END, FRAME_BYTES, NINE_END, NODE } from './frame';
import { branchOf, capacity, flagOf, flagsOfUse, used } from './heap';
import { ne, nw, RESULT, se, STAMP, sw } from './node';
import { evolve32, evolve64, takeFour, takeNine, takeNineCenters } from './squares';

/** The deepest pattern, with room to grow. */
const LEVELS = 4096 + 8;
const FRAMES = memory.data(LEVELS * FRAME_BYTES, 16);

/** More records than one turn of `run` can make. */
const HEADROOM: u32 = 32;

let rootLevel: u32 = 0;
let exponent: u32 = 0;
let ruleStamp: u32 = 0;

export function frameAt(level: u32): u32 {
  return u32(FRAMES) + level * FRAME_BYTES;
}

/** Sets up a frame above the root, whose last slot will hold the leap's result. */
export function begin(root: u32, level: u32): void {
  const frame = frameAt(level + 1);
  memory.fill(frame, 0, FRAME_BYTES);
  store<u32>(frame, root, FOUR_END - 4);
  store<u32>(frame, FOUR_END - 4, CURSOR);
}

/** Says which leap the frames belong to. Results are only used under the rule, a number from 1, that made them. */
export function resume(newRootLevel: u32, newExponent: u32, rule: u32): void {
  rootLevel = newRootLevel;
  exponent = newExponent;
  ruleStamp = rule * LEVELS;
}

/** Works on from the frame at `level` for some turns, or until the heap is full. Returns the new level, or 0 if done. */
export function run(level: u32, turns: u32): u32 {
  const limit = capacity() - HEADROOM;
  for (; turns && used() < limit; turns--) {
    const frame = frameAt(level);
    const use = flagsOfUse();
    const unknown = resolveSlots(frame, level - 1, use);
    if (unknown) {
      enter(unknown, --level);
    } else if (level > rootLevel) {
      return 0;
    } else {
      leave(frame, level++, use);
    }
  }
  return level;
}

/** Replaces slots by their results as far as those need no frame, and returns the node that it stopped at, if any. */
// @inline
function resolveSlots(frame: u32, level: u32, use: u8): u32 {
  const stamp = stampAt(level);
  for (let cursor = load<u32>(frame, CURSOR); cursor < u32(FOUR_END); cursor += 4) {
    if (cursor === NINE_END) takeFour(frame, frame + NINE_END);
    const node = load<u32>(frame + cursor);
    if (!node) continue;
    if (use) store<u8>(flagOf(node), use);
    if (load<u32>(node, STAMP) !== stamp) {
      if (level === 5) remember(node, evolve32(node), stamp);
      else if (level === 6 && exponent <= 3) remember(node, evolve64(node, 1 << exponent), stamp);
      else {
        store<u32>(frame, cursor, CURSOR);
        return node;
      }
    }
    store<u32>(frame + cursor, load<u32>(node, RESULT));
  }
  return 0;
}

// @inline
function enter(node: u32, level: u32): void {
  const frame = frameAt(level);
  const atFullSpeed = exponent >= level - 2;
  if (atFullSpeed) takeNine(node, frame);
  else takeNineCenters(node, frame);
  // The collector reads every slot, so none may keep a node from an earlier use of the frame.
  v128.store(frame, i32x4.splat(0), NINE_END);
  store<u32>(frame, node, NODE);
  store<u32>(frame, atFullSpeed ? 0 : NINE_END, CURSOR);
}

/** Hands a finished frame's result to the frame above. */
// @inline
function leave(frame: u32, level: u32, use: u8): void {
  const four = frame + NINE_END;
  const result = branchOf(i32x4(nw(four), ne(four), sw(four), se(four)));
  const node = load<u32>(frame, NODE);
  remember(node, result, stampAt(level));
  if (use) store<u8>(flagOf(node), use);
  const parent = frame + FRAME_BYTES;
  const cursor = load<u32>(parent, CURSOR);
  store<u32>(parent + cursor, result);
  store<u32>(parent, cursor + 4, CURSOR);
}

// @inline
function remember(node: u32, result: u32, stamp: u32): void {
  store<u32>(node, result, RESULT);
  store<u32>(node, stamp, STAMP);
}

/** A node moves at most a quarter of its side, so its result serves every leap at least that long. */
// @inline
function stampAt(level: u32): u32 {
  return ruleStamp + min(exponent, level - 2);
}
