import { type Forest, LEAF_LEVEL, LEAF_SIDE, type NodeId } from './forest';
import { QuadTable } from './quad-table';

/** The squares, all of one level, that a new square is made from. Unused places are `EMPTY`. */
export type Operands = readonly [NodeId, NodeId, NodeId, NodeId];

/** A tree defined from other trees, square by square. */
export interface Recurrence {
  /** The answer where it needs no work. It must answer when every operand is empty. */
  shortcut(operands: Operands, level: number): NodeId | undefined;
  /** The operands of one quadrant of the answer. */
  quadrant(operands: Operands, quadrant: number, level: number): Operands;
  /** Writes the answer's rows when the operands are leaves. */
  leaf(operands: Operands, rows: Uint16Array): void;
}

interface Frame {
  readonly operands: Operands;
  readonly task: number;
  readonly quadrants: NodeId[];
}

/**
 * Builds the recurrence's tree in the forest, once for each distinct set of operands. It keeps its own stack, since a
 * worker's call stack does not hold the thousands of levels that far generations reach.
 */
export function solve(forest: Forest, recurrence: Recurrence, rootOperands: Operands, rootLevel: number): NodeId {
  const tasks = new QuadTable();
  const answers: NodeId[] = [0];
  const rows = new Uint16Array(LEAF_SIDE);
  const stack: Frame[] = [];

  /** The answer if it is at hand; otherwise the task goes on the stack. */
  function begin(operands: Operands, level: number): NodeId | undefined {
    const known = recurrence.shortcut(operands, level);
    if (known !== undefined) return known;
    const task = tasks.numberOf(operands[0], operands[1], operands[2], operands[3]);
    if (task < answers.length) return answers[task];
    if (level === LEAF_LEVEL) {
      recurrence.leaf(operands, rows);
      return (answers[task] = forest.leaf(rows));
    }
    answers[task] = 0;
    stack.push({ operands, task, quadrants: [] });
    return undefined;
  }

  let answer = begin(rootOperands, rootLevel);
  while (stack.length > 0) {
    const { operands, task, quadrants } = stack[stack.length - 1];
    if (answer !== undefined) quadrants.push(answer);
    if (quadrants.length === 4) {
      answer = answers[task] = forest.join(quadrants[0], quadrants[1], quadrants[2], quadrants[3]);
      stack.pop();
    } else {
      const level = rootLevel + 1 - stack.length;
      answer = begin(recurrence.quadrant(operands, quadrants.length, level), level - 1);
    }
  }
  return answer as NodeId;
}
