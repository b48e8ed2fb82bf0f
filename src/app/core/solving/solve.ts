// For the command and the API, which wait for one answer: the first, made smaller.
import type { Engine } from '../engine/engine';
import type { Answer, TimeLimit } from './answers';
import { find, smallerFind } from './find';
import type { Order } from './order';
import type { Reversal } from './reversal';
import { type Predecessor, reverse, smallerPredecessor } from './reverse';
import { SHRINKING_WORK } from './smaller';

export function solveReversal(engine: Engine, reversal: Reversal, limit: TimeLimit): Predecessor {
  const answer = reverse(engine, reversal, limit);
  if (!answer.found) return answer;
  return { found: true, pattern: smallerPredecessor(engine, reversal, answer.pattern, SHRINKING_WORK.awaited) };
}

export function solveOrder(engine: Engine, order: Order, limit: TimeLimit): Answer {
  const answer = find(engine, order, limit);
  if (!answer.found) return answer;
  return { found: true, pattern: smallerFind(engine, order, answer.pattern, SHRINKING_WORK.awaited) };
}
