import type { Point, Rect } from '../geometry';
import { LEAF_SIDE, squareOf } from './forest';
import { boundsOf, forestOf, layerByLayer, type Pattern, patternFromTree } from './pattern';

export type Transform = 'rotate-right' | 'rotate-left' | 'flip-horizontal' | 'flip-vertical';

/** The eight ways to turn and mirror a pattern, each as transforms to apply in order. */
export const ORIENTATIONS: readonly (readonly Transform[])[] = [
  [],
  ['rotate-right'],
  ['rotate-right', 'rotate-right'],
  ['rotate-left'],
  ['flip-horizontal'],
  ['flip-horizontal', 'rotate-right'],
  ['flip-vertical'],
  ['flip-horizontal', 'rotate-left'],
];

/** A transform as steps: exchange the axes, then mirror along each. */
interface Steps {
  readonly transpose: boolean;
  readonly mirrorX: boolean;
  readonly mirrorY: boolean;
}

const STEPS: Record<Transform, Steps> = {
  'rotate-right': { transpose: true, mirrorX: true, mirrorY: false },
  'rotate-left': { transpose: true, mirrorX: false, mirrorY: true },
  'flip-horizontal': { transpose: false, mirrorX: true, mirrorY: false },
  'flip-vertical': { transpose: false, mirrorX: false, mirrorY: true },
};

/** The pattern turned or mirrored along with the box `within`, which keeps its top left corner. */
export function transformed(pattern: Pattern, transform: Transform, within?: Rect): Pattern {
  const box = within ?? boundsOf(pattern);
  if (!box) return pattern;
  const steps = STEPS[transform];
  return layerByLayer(pattern, (layer) => {
    // The chains of scattered cells are not stored, and so could not be moved.
    const cells = layer.scattered ? patternFromTree(forestOf(layer), layer) : layer;
    // Distinct squares stay distinct, so every node keeps its id.
    return {
      ...cells,
      ...movedCorner(squareOf(cells), box, steps),
      nodes: movedChildren(cells.nodes, steps),
      leaves: movedCells(cells.leaves, steps),
    };
  });
}

/** The pattern after each of the transforms in turn. Its box keeps its top left corner. */
export function oriented(pattern: Pattern, transforms: readonly Transform[]): Pattern {
  return transforms.reduce((cells, transform) => transformed(cells, transform), pattern);
}

function movedCorner(square: Rect, box: Rect, { transpose, mirrorX, mirrorY }: Steps): Point {
  const [dx, dy] = transpose ? [square.y - box.y, square.x - box.x] : [square.x - box.x, square.y - box.y];
  const [width, height] = transpose ? [box.height, box.width] : [box.width, box.height];
  return {
    x: box.x + (mirrorX ? width - dx - square.width : dx),
    y: box.y + (mirrorY ? height - dy - square.height : dy),
  };
}

function movedChildren(nodes: Uint32Array, { transpose, mirrorX, mirrorY }: Steps): Uint32Array {
  const mirror = Number(mirrorX) + 2 * Number(mirrorY);
  const destination = (transpose ? [0, 2, 1, 3] : [0, 1, 2, 3]).map((quadrant) => quadrant ^ mirror);
  const moved = new Uint32Array(nodes.length);
  for (let at = 0; at < nodes.length; at++) moved[(at & ~3) + destination[at & 3]] = nodes[at];
  return moved;
}

function movedCells(leaves: Uint16Array, { transpose, mirrorX, mirrorY }: Steps): Uint16Array {
  const source = transpose ? transposedLeaves(leaves) : leaves;
  const rowMirror = mirrorY ? LEAF_SIDE - 1 : 0;
  const moved = new Uint16Array(leaves.length);
  for (let at = 0; at < moved.length; at++) moved[at ^ rowMirror] = mirrorX ? reversed(source[at]) : source[at];
  return moved;
}

/** Exchanges the two off-diagonal blocks of each leaf, then those within each block, down to single cells. */
function transposedLeaves(leaves: Uint16Array): Uint16Array {
  const rows = leaves.slice();
  for (let block = 8, westCells = 0x00ff; block > 0; block >>= 1, westCells ^= westCells << block) {
    for (let upper = 0; upper < rows.length; upper = (upper + block + 1) & ~block) {
      const differing = ((rows[upper] >> block) ^ rows[upper + block]) & westCells;
      rows[upper] ^= differing << block;
      rows[upper + block] ^= differing;
    }
  }
  return rows;
}

function reversed(row: number): number {
  row = ((row & 0x5555) << 1) | ((row >> 1) & 0x5555);
  row = ((row & 0x3333) << 2) | ((row >> 2) & 0x3333);
  row = ((row & 0x0f0f) << 4) | ((row >> 4) & 0x0f0f);
  return ((row & 0x00ff) << 8) | (row >> 8);
}
