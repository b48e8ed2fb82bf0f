// A leap computes a node's result: its center, 2^exponent generations on. The recursion is an explicit stack with a
// frame for each level, so that it can stop anywhere, be collected around, and go on.
//
// A frame has thirteen slots: the node's nine overlapping subsquares, then the four that their centers make. The
// slots before its cursor have been replaced by their results. A node too large to move at full speed takes the
// centers of the nine as they are, so only the four advance.
import { evolveBlock } from './block';
import { capacity, join, used } from './heap';
import { LEAF_LEVEL, ne, nw, RESULT, se, STAMP, sw } from './node';

/** The deepest pattern, with room to grow. */
const LEVELS = 4096 + 8;
const FRAME_BYTES = 64;
const FRAMES = memory.data(LEVELS * FRAME_BYTES, 16);
const NINE_END: u32 = 9 * 4;
const FOUR_END: u32 = 13 * 4;
const NODE = 52;
const CURSOR = 56;

const BLOCK_LEVEL = LEAF_LEVEL + 1;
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
    const unknown = resolveSlots(frame, level - 1);
    if (unknown) {
      enter(unknown, --level);
    } else if (level > rootLevel) {
      return 0;
    } else {
      leave(frame, level++);
    }
  }
  return level;
}

/** Replaces slots by their results as far as those are known, and returns the node that it stopped at, if any. */
// @inline
function resolveSlots(frame: u32, level: u32): u32 {
  const stamp = stampAt(level);
  for (let cursor = load<u32>(frame, CURSOR); cursor < FOUR_END; cursor += 4) {
    if (cursor === NINE_END) joinFour(frame);
    const node = load<u32>(frame + cursor);
    if (!node) continue;
    if (load<u32>(node, STAMP) !== stamp) {
      if (level > BLOCK_LEVEL) {
        store<u32>(frame, cursor, CURSOR);
        return node;
      }
      remember(node, evolveBlock(nw(node), ne(node), sw(node), se(node), 1 << min<u32>(exponent, 3)), stamp);
    }
    store<u32>(frame + cursor, load<u32>(node, RESULT));
  }
  return 0;
}

// @inline
function enter(node: u32, level: u32): void {
  const frame = frameAt(level);
  const a = nw(node);
  const b = ne(node);
  const c = sw(node);
  const d = se(node);
  store<u32>(frame, node, NODE);
  v128.store(frame, i32x4.splat(0), NINE_END);
  if (exponent >= level - 2) {
    store<u32>(frame, 0, CURSOR);
    store<u32>(frame, a, 0);
    store<u32>(frame, join(ne(a), nw(b), se(a), sw(b)), 4);
    store<u32>(frame, b, 8);
    store<u32>(frame, join(sw(a), se(a), nw(c), ne(c)), 12);
    store<u32>(frame, join(se(a), sw(b), ne(c), nw(d)), 16);
    store<u32>(frame, join(sw(b), se(b), nw(d), ne(d)), 20);
    store<u32>(frame, c, 24);
    store<u32>(frame, join(ne(c), nw(d), se(c), sw(d)), 28);
    store<u32>(frame, d, 32);
  } else {
    const inner = level - 2;
    store<u32>(frame, NINE_END, CURSOR);
    store<u32>(frame, centerOf(nw(a), ne(a), sw(a), se(a), inner), 0);
    store<u32>(frame, centerOf(ne(a), nw(b), se(a), sw(b), inner), 4);
    store<u32>(frame, centerOf(nw(b), ne(b), sw(b), se(b), inner), 8);
    store<u32>(frame, centerOf(sw(a), se(a), nw(c), ne(c), inner), 12);
    store<u32>(frame, centerOf(se(a), sw(b), ne(c), nw(d), inner), 16);
    store<u32>(frame, centerOf(sw(b), se(b), nw(d), ne(d), inner), 20);
    store<u32>(frame, centerOf(nw(c), ne(c), sw(c), se(c), inner), 24);
    store<u32>(frame, centerOf(ne(c), nw(d), se(c), sw(d), inner), 28);
    store<u32>(frame, centerOf(nw(d), ne(d), sw(d), se(d), inner), 32);
  }
}

/** The square in the middle of four squares of one level, and of their size. */
function centerOf(a: u32, b: u32, c: u32, d: u32, level: u32): u32 {
  return level === LEAF_LEVEL ? evolveBlock(a, b, c, d, 0) : join(se(a), sw(b), ne(c), nw(d));
}

// @inline
function joinFour(frame: u32): void {
  store<u32>(frame, joinFrom(frame, 0), NINE_END);
  store<u32>(frame, joinFrom(frame, 4), NINE_END + 4);
  store<u32>(frame, joinFrom(frame, 12), NINE_END + 8);
  store<u32>(frame, joinFrom(frame, 16), NINE_END + 12);
}

/** Joins two by two of the nine slots, from the one at `corner`. */
// @inline
function joinFrom(frame: u32, corner: u32): u32 {
  const at = frame + corner;
  return join(load<u32>(at, 0), load<u32>(at, 4), load<u32>(at, 12), load<u32>(at, 16));
}

/** Hands a finished frame's result to the frame above. */
// @inline
function leave(frame: u32, level: u32): void {
  const four = frame + NINE_END;
  const result = join(nw(four), ne(four), sw(four), se(four));
  remember(load<u32>(frame, NODE), result, stampAt(level));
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
