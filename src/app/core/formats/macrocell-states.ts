// Macrocell for many states, whose smallest nodes are 2×2 cells.
import { LEAF_LEVEL, LEAF_SIDE, type NodeBuilder, type Square } from '../pattern/nodes';
import type { Pattern } from '../pattern/pattern';
import { QuadTable } from '../pattern/quad-table';
import { foldStates, patternOfStates, sameStates, stateForestOf } from '../pattern/states';

/** The pattern under a file's root. A node of level 1 has states for children. */
export function patternOfNodes(nodes: NodeBuilder, root: number, square: Square, states: number): Pattern {
  const cells = new Uint8Array(LEAF_SIDE * LEAF_SIDE);
  function draw(node: number, side: number, at: number): void {
    if (side === 1) cells[at] = node;
    for (let quadrant = 0; quadrant < 4 && side > 1 && node !== 0; quadrant++) {
      draw(nodes.child(node, quadrant), side / 2, at + offsetOf(quadrant, side));
    }
  }
  const forest = {
    child: (node: number, quadrant: number): number => nodes.child(node, quadrant),
    cells(leaf: number): Uint8Array {
      cells.fill(0);
      draw(leaf, 2 ** Math.min(LEAF_LEVEL, square.level), 0);
      return cells;
    },
  };
  return patternOfStates(forest, { ...square, level: Math.max(LEAF_LEVEL, square.level), root }, sameStates(states));
}

/** Has each distinct node of the square written after its children. `write` gives the node's number in the file. */
export function writeNodes(
  pattern: Pattern,
  square: Square,
  write: (level: number, children: number[]) => number,
): void {
  const known = new QuadTable();
  const numbers = [0];
  const levels = [0];
  function nodeOf(level: number, children: number[]): number {
    if (!children.some(Boolean)) return 0;
    // States and numbers of nodes are told apart by the key's top bit.
    const key = known.numberOf(children[0] + (level === 1 ? 2 ** 31 : 0), children[1], children[2], children[3]);
    numbers[key] ??= write(level, children);
    levels[numbers[key]] = level;
    return numbers[key];
  }
  function nodeIn(cells: Uint8Array, level: number, at: number): number {
    if (level === 0) return cells[at];
    return nodeOf(
      level,
      [0, 1, 2, 3].map((quadrant) => nodeIn(cells, level - 1, at + offsetOf(quadrant, 1 << level))),
    );
  }
  const forest = stateForestOf(pattern, square);
  foldStates(
    forest,
    forest.tree,
    (cells) => nodeIn(cells, LEAF_LEVEL, 0),
    (...children) => nodeOf(levels[Math.max(...children)] + 1, children),
  );
}

/** Where in a leaf's cells a quadrant starts, from the start of its square. */
function offsetOf(quadrant: number, side: number): number {
  return (((quadrant >> 1) * LEAF_SIDE + (quadrant & 1)) * side) / 2;
}
