// Explain cell, under any rule.
import { piecesOf } from '../editing/areas';
import { type Universe, withNextGeneration } from '../engine/universe';
import type { Point, Rect } from '../geometry';
import { isFrozen } from '../rules/explain';
import { describeState, familyOf, hasManyStates, isLive, isTwoState } from '../rules/families';
import { hasLiveBackground } from '../rules/rule-on-surface';
import type { CellExplanation, CellView } from '../rules/families/family';

/** A cell, its neighbors and what comes next for it. */
export interface Inspection extends CellExplanation {
  readonly cell: Point;
  readonly alive: boolean;
  /** Under a rule of more than two states, the cell's: `state 3 (wire)`. */
  readonly state?: string;
}

export function inspect(universe: Universe, cell: Point): Inspection {
  const { rule, surface, generation } = universe;
  const state = stateAt(universe, cell);
  const explained = familyOf(rule).explain(rule, {
    surface,
    generation,
    hasLiveBackground: hasLiveBackground(rule, surface),
    cell,
    state,
    stateAt: (other) => stateAt(universe, other),
    cellsWithin: (range) => cellsWithin(universe, cell, range),
    nextState: () => withNextGeneration(universe, (next) => stateAt(next, cell)),
  });
  const described = describeState(rule, state);
  // A two-state rule's own sentence tells of the frozen border.
  const isOnFrozenBorder = !isTwoState(rule) && isFrozen(surface, cell);
  return {
    ...explained,
    cell,
    alive: isLive(rule, state),
    explanation: isOnFrozenBorder ? `In ${described}, on the frozen border: never changes.` : explained.explanation,
    ...(hasManyStates(rule) && { state: described }),
  };
}

function* cellsWithin(universe: Universe, center: Point, range: number): ReturnType<CellView['cellsWithin']> {
  const reach = BigInt(range);
  const square = { x: center.x - reach, y: center.y - reach, width: 2n * reach + 1n, height: 2n * reach + 1n };
  for (const { rect, dx, dy } of piecesOf(square, universe.surface)) {
    const states = statesIn(universe, rect);
    const width = Number(rect.width);
    const left = Number(rect.x - dx - center.x);
    const top = Number(rect.y - dy - center.y);
    for (let at = 0; at < states.length; at++) {
      const column = at % width;
      const row = Math.floor(at / width);
      const place = (): Point => ({ x: rect.x + BigInt(column), y: rect.y + BigInt(row) });
      yield { dx: left + column, dy: top + row, state: states[at], place };
    }
  }
}

/** The state of each cell of a rectangle, row by row. */
function statesIn(universe: Universe, { x, y, width, height }: Rect): Uint8Array {
  const shades = universe.render({
    x: { start: x, cells: width, samples: Number(width) },
    y: { start: y, cells: height, samples: Number(height) },
  });
  return hasManyStates(universe.rule) ? shades : shades.map((shade) => Number(shade > 0));
}

export function stateAt(universe: Universe, { x, y }: Point): number {
  return statesIn(universe, { x, y, width: 1n, height: 1n })[0];
}
