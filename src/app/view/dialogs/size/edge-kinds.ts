import type { Edges } from '../../../core/rules/surface';

/** An arrow along a side, forward being rightward or downward. Sides with equal marks are joined so that they agree. */
export type Side = 'wall' | 'open' | '>' | '<' | '>>' | '<<';

export interface EdgeKind {
  readonly edges: Edges;
  readonly name: string;
  readonly meaning: string;
  readonly sides: readonly [top: Side, right: Side, bottom: Side, left: Side];
}

// prettier-ignore
export const EDGE_KINDS: readonly EdgeKind[] = [
  { edges: 'torus', name: 'Torus', meaning: 'What leaves by one edge comes back by the opposite one.', sides: ['>', '>>', '>', '>>'] },
  { edges: 'unbounded', name: 'Unbounded', meaning: 'The infinite plane, with room for any pattern.', sides: ['open', 'open', 'open', 'open'] },
  { edges: 'walls', name: 'Walls', meaning: 'Everything outside is dead.', sides: ['wall', 'wall', 'wall', 'wall'] },
  { edges: 'cylinder-x', name: 'Cylinder-x', meaning: 'Left joins right. Above and below is dead.', sides: ['wall', '>>', 'wall', '>>'] },
  { edges: 'cylinder-y', name: 'Cylinder-y', meaning: 'Top joins bottom. Left and right is dead.', sides: ['>', 'wall', '>', 'wall'] },
  { edges: 'frozen', name: 'Frozen border', meaning: 'The outermost ring never changes, and counts as neighbors.', sides: ['wall', 'wall', 'wall', 'wall'] },
  { edges: 'shifted-torus', name: 'Shifted torus', meaning: 'One pair of edges slides along before it joins.', sides: ['>', '>>', '>', '>>'] },
  { edges: 'klein', name: 'Klein bottle', meaning: 'One pair of edges joins with a twist.', sides: ['>', '>>', '<', '>>'] },
  { edges: 'cross-surface', name: 'Cross-surface', meaning: 'Both pairs of edges join with a twist.', sides: ['>', '>>', '<', '<<'] },
  { edges: 'sphere', name: 'Sphere', meaning: 'Top joins left, and bottom joins right. It must be square.', sides: ['>', '>>', '>>', '>'] },
];
