// The cells of a ghost, and what can be done to them while they are in hand.
import { cycleOf } from '../../core/analysis/cycle';
import { partAt } from '../../core/analysis/part';
import type { Sandbox } from '../../core/analysis/sandbox';

import { type Boxed, movedBy } from '../../core/editing/landing';
import { turnOf } from '../../core/editing/turning';
import type { Point } from '../../core/geometry';
import type { Ports } from '../../core/library/parts';
import { boundsOf, type Pattern, samePattern, translated } from '../../core/pattern/pattern';
import type { Transform } from '../../core/pattern/transform';
import { Refusal } from '../../core/refusal';
import type { Rule } from '../../core/rules/rule';
import { PLANE } from '../../core/rules/surface';

/** Relative to the cell that they are held by. */
export interface Held extends Boxed {
  /** The generations from `start` to the cells, which is negative for a periodic ghost that was taken back. */
  readonly phase: number;
  readonly start: Pattern;
  readonly ports: Ports;
}

export const NO_PORTS: Ports = { inputs: [], outputs: [] };

export function heldBy({ x, y }: Point, boxed: Boxed, ports: Ports): Held {
  const { cells, box } = movedBy(boxed, { x: -x, y: -y });
  return { cells, box, phase: 0, start: cells, ports: changedPorts(ports, (ship) => translated(ship, -x, -y)) };
}

/** Rotated or flipped. Hexagons turn about the cell that they are held by. */
export function turned(sandbox: Sandbox, held: Held, transform: Transform, rule: Rule): Held {
  const { box, apply } = turnOf(held, transform, rule, PLANE, { x: 0n, y: 0n });
  const ports = changedPorts(held.ports, apply);
  return withTruePhase(sandbox, { ...held, cells: apply(held.cells), start: apply(held.start), box, ports });
}

/** One generation on or back, alone on the plane. */
export function stepped(sandbox: Sandbox, held: Held, by: 1 | -1): Held {
  const phase = held.phase + by;
  const cells = cellsAt(sandbox, held.start, phase);
  if (!cells) throw new Refusal('This ghost does not repeat, so it cannot go back past its start.');
  return { ...held, phase, cells, box: boundsOf(cells) ?? held.box };
}

/** Just what its present cells become. A gun that was taken back keeps the spaceship that it has made meanwhile. */
export function evolvedBy(sandbox: Sandbox, held: Held, generations: number): Held {
  const cells = sandbox.evolved(held.cells, BigInt(generations));
  return withTruePhase(sandbox, { ...held, phase: held.phase + generations, cells, box: boundsOf(cells) ?? held.box });
}

/** Its time begins anew with these cells. */
export function restarted(held: Held, cells: Pattern): Held {
  return { ...held, cells, start: cells, phase: 0 };
}

/** The start may no longer lead to the cells, as after a turn under a rule that is not isotropic. */
function withTruePhase(sandbox: Sandbox, held: Held): Held {
  const expected = held.phase === 0 ? held.cells : cellsAt(sandbox, held.start, held.phase);
  return expected && samePattern(expected, held.cells) ? held : restarted(held, held.cells);
}

function cellsAt(sandbox: Sandbox, start: Pattern, phase: number): Pattern | null {
  if (phase >= 0) return sandbox.evolved(start, BigInt(phase));
  const cycle = cycleOf(sandbox, start);
  return cycle && partAt(sandbox, cycle, BigInt(phase)).pattern;
}

function changedPorts({ inputs, outputs }: Ports, change: (ship: Pattern) => Pattern): Ports {
  return { inputs: inputs.map(change), outputs: outputs.map(change) };
}
