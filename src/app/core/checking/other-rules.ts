// Finds the rule that a program ran in place of the right one.
import { type Board, sameBoard, sameSize } from '../formats/boards/board';
import { crc32 } from '../formats/crc32';
import {
  bitCount,
  CENTER,
  countsOf,
  MASKS,
  range,
  type Ranges,
  rangesOf,
  type TwoStateRule,
  ruleFromCounts,
} from '../rules/rule';
import type { Diagnosis } from './mistakes';
import { boardAfter, isFrozen, neighborhoodOf, nextBoard, type StudentProgram } from './step';

/** Dead or alive, with 0 to 8 neighbors. */
export const SITUATIONS = 18;

/** For each cell its count of neighbors, and 9 more if it lives. A frozen cell has none, and gets -1. */
export function situationsIn(right: StudentProgram, board: Board): Int8Array {
  return Int8Array.from(board.cells, (_, at) => {
    const column = at % board.columns;
    const row = Math.floor(at / board.columns);
    if (isFrozen(right.grid, column, row)) return -1;
    const cells = neighborhoodOf(right, board, column, row);
    return bitCount(cells & MASKS.moore) + (cells & CENTER ? 9 : 0);
  });
}

/** Names the rule that gives an answer, if one does. */
export type RuleFinder = (answer: Board) => TwoStateRule | null;

/** Over one step, an answer shows its rule: what became of each count. Counts that do not occur stay as they should be. */
export function ruleOfOneStep(right: StudentProgram, board: Board): RuleFinder {
  const situations = situationsIn(right, board);
  const { birth, survival } = countsOf(right.rule) ?? { birth: [], survival: [] };
  return (answer) => {
    if (!sameSize(answer, board)) return null;
    const fates = range(0, SITUATIONS - 1).map((at) => (at < 9 ? birth.includes(at) : survival.includes(at - 9)));
    situations.forEach((situation, at) => situation >= 0 && (fates[situation] = answer.cells[at] === 1));
    const rule = ruleFromCounts({
      birth: range(0, 8).filter((count) => fates[count]),
      survival: range(0, 8).filter((count) => fates[count + 9]),
    });
    return sameBoard(nextBoard({ ...right, rule }, board), answer) ? rule : null;
  };
}

/** Over more steps there is nothing for it but to run all 2,025 values of BMIN, BMAX, SMIN and SMAX, once for all answers. */
export function ruleOfManySteps(right: StudentProgram, board: Board, generations: number): RuleFinder {
  const result = (ranges: Ranges): Board => boardAfter({ ...right, rule: ruleFromRanges(ranges) }, board, generations);
  const untried = rangesNear(rangesOf(right.rule) ?? { bmin: 3, bmax: 3, smin: 2, smax: 3 }).reverse();
  const tried: { ranges: Ranges; checksum: number }[] = [];
  return (answer) => {
    if (!sameSize(answer, board)) return null;
    const wanted = crc32(answer.cells);
    for (let at = 0; at < tried.length || untried.length > 0; at++) {
      if (at === tried.length) {
        const ranges = untried.pop()!;
        tried.push({ ranges, checksum: crc32(result(ranges).cells) });
      }
      const { ranges, checksum } = tried[at];
      if (checksum === wanted && sameBoard(result(ranges), answer)) return ruleFromRanges(ranges);
    }
    return null;
  };
}

export function wrongRule(used: TwoStateRule, asked: TwoStateRule): Diagnosis {
  const spelled = (rule: TwoStateRule): string => {
    const ranges = rangesOf(rule);
    return ranges
      ? `${rule.notation} (BMIN ${ranges.bmin}, BMAX ${ranges.bmax}, SMIN ${ranges.smin}, SMAX ${ranges.smax})`
      : rule.notation;
  };
  return {
    mistake: 'rule',
    advice: `The program acts as the rule ${spelled(used)}, not ${spelled(asked)}. Check each comparison with the number of neighbors.`,
  };
}

function ruleFromRanges({ bmin, bmax, smin, smax }: Ranges): TwoStateRule {
  return ruleFromCounts({ birth: range(bmin, bmax), survival: range(smin, smax) });
}

/** The nearest first, since a slip is likelier to be small. */
function rangesNear(asked: Ranges): Ranges[] {
  const spans = range(0, 8).flatMap((least) => range(least, 8).map((most) => [least, most]));
  const all = spans.flatMap(([bmin, bmax]) => spans.map(([smin, smax]) => ({ bmin, bmax, smin, smax })));
  const distance = (ranges: Ranges): number =>
    (['bmin', 'bmax', 'smin', 'smax'] as const).reduce(
      (sum, key) => sum + Math.min(2, Math.abs(ranges[key] - asked[key])),
      0,
    );
  return all.sort((a, b) => distance(a) - distance(b));
}
