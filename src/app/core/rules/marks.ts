// History and Super rules: a two-state rule whose odd states live, and whose states also mark cells. History has the
// first seven states of Super. They behave as in Golly 5, whose Help/Algorithms/Super.html describes them.

import { lowestBit } from '../pattern/bits';
import { bitCount } from './rule';

export const Mark = {
  off: 0,
  on: 1,
  wasOn: 2,
  markedOn: 3,
  markedOff: 4,
  startOn: 5,
  boundary: 6,
  noTrailBoundaryOn: 7,
  noTrailBoundaryOff: 8,
  secondTrailOn: 9,
  thirdTrailOn: 11,
  firstNoTrail: 13,
  vanishingLabel: 14,
  secondNoTrail: 15,
  removableLabel: 16,
  firstCycling: 18,
  secondCycling: 20,
  thirdCycling: 22,
  hiddenLabel: 24,
} as const;

/** Some states, as a bit for each. */
export type MarkSet = number;

const LIVE = setOf(1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25);
const NO_TRAIL = setOf(13, 15, 17, 19, 21, 23, 25);
const OTHER_TRAILS = setOf(Mark.secondTrailOn, Mark.thirdTrailOn);
const SPREADING_LABELS = setOf(Mark.vanishingLabel, Mark.firstCycling, Mark.secondCycling, Mark.thirdCycling);

/** What a label turns into beside any of certain states. */
const LABEL_CHANGES: Partial<Record<number, { readonly beside: MarkSet; readonly becomes: number }>> = {
  [Mark.removableLabel]: { beside: LIVE | setOf(Mark.vanishingLabel), becomes: Mark.vanishingLabel },
  [Mark.firstCycling]: { beside: setOf(Mark.thirdCycling), becomes: Mark.thirdCycling },
  [Mark.secondCycling]: { beside: setOf(Mark.firstCycling), becomes: Mark.firstCycling },
  [Mark.thirdCycling]: { beside: setOf(Mark.secondCycling), becomes: Mark.secondCycling },
  [Mark.hiddenLabel]: { beside: LIVE | setOf(Mark.vanishingLabel, Mark.firstCycling), becomes: Mark.firstCycling },
};

export function setOf(...marks: number[]): MarkSet {
  return marks.reduce((set, mark) => set | (1 << mark), 0);
}

/** What becomes of a cell, given whether the two-state rule has it alive next, and the states of its neighbors. */
export function nextMark(mark: number, aliveNext: boolean, around: MarkSet): number {
  const touchesBoundary = (around & setOf(Mark.boundary)) !== 0;
  const isAlive = mark % 2 === 1;
  const leavesNoTrail =
    mark === Mark.noTrailBoundaryOn || mark === Mark.noTrailBoundaryOff || mark >= Mark.firstNoTrail;
  if (mark === Mark.boundary) return mark;
  if (touchesBoundary && leavesNoTrail) return Mark.off;
  if (isAlive) return aliveNext && !touchesBoundary ? mark : afterDeath(mark);
  return aliveNext ? afterBirth(mark, around & LIVE) : stillDead(mark, around);
}

/**
 * A set that `nextMark` cannot tell from this one, whatever neighbors are added to both. Of the 2^26 sets only some
 * hundreds remain, which keeps the rule's tree small.
 */
export function simplified(around: MarkSet): MarkSet {
  const boundary = around & setOf(Mark.boundary);
  return (boundary || around & SPREADING_LABELS) | simplifiedParents(around & LIVE);
}

function simplifiedParents(parents: MarkSet): MarkSet {
  if (bitCount(parents) < 2) return parents;
  if (leaveNoTrail(parents)) return setOf(Mark.firstNoTrail, Mark.secondNoTrail);
  return childOf(parents) === Mark.on ? setOf(Mark.on) : parents;
}

function afterDeath(mark: number): number {
  if (mark >= Mark.firstNoTrail) return Mark.off;
  return mark === Mark.startOn ? Mark.markedOff : mark + 1;
}

function afterBirth(mark: number, parents: MarkSet): number {
  const keepsItsMark = mark === Mark.markedOff || mark === Mark.noTrailBoundaryOff;
  return keepsItsMark ? mark - 1 : childOf(parents);
}

/**
 * A newborn cell takes its parents' state if they agree. Parents in the "marked" and "no-trail boundary" states are
 * ignored for some states.
 */
function childOf(parents: MarkSet): number {
  const besidesMarked = parents & ~setOf(Mark.markedOn);
  if (isOneOf(besidesMarked, NO_TRAIL)) return lowestBit(besidesMarked);

  const besidesBoundary = parents & ~setOf(Mark.noTrailBoundaryOn);
  if (isOneOf(besidesBoundary, OTHER_TRAILS)) return lowestBit(besidesBoundary);

  return leaveNoTrail(parents) ? Mark.firstNoTrail : Mark.on;
}

function stillDead(mark: number, around: MarkSet): number {
  if (mark === Mark.vanishingLabel) return Mark.off;
  const change = LABEL_CHANGES[mark];
  return change && around & change.beside ? change.becomes : mark;
}

function leaveNoTrail(parents: MarkSet): boolean {
  const others = parents & ~NO_TRAIL & ~setOf(Mark.noTrailBoundaryOn);
  return parents !== 0 && others === 0;
}

function isOneOf(set: MarkSet, allowed: MarkSet): boolean {
  return bitCount(set) === 1 && (set & allowed) !== 0;
}
