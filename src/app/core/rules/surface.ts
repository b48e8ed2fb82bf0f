import type { Rect } from '../geometry';

export type GridEdges =
  'torus' | 'walls' | 'cylinder-x' | 'cylinder-y' | 'frozen' | 'shifted-torus' | 'klein' | 'cross-surface' | 'sphere';

export type Edges = GridEdges | 'unbounded';

/** A bounded grid and how its edges join. */
export interface Grid {
  readonly edges: GridEdges;
  readonly columns: number;
  readonly rows: number;
  /** The pair of edges that is shifted or twisted: `x` is top and bottom (`:T30+5,20`, `:K30*,20`). */
  readonly axis?: 'x' | 'y';
  /** How far that pair is shifted, on a shifted torus or a Klein bottle. */
  readonly shift?: number;
}

export interface Plane {
  readonly edges: 'unbounded';
}

export type Surface = Grid | Plane;

export const PLANE: Plane = { edges: 'unbounded' };

export function isGrid(surface: Surface): surface is Grid {
  return surface.edges !== 'unbounded';
}

/** The cells of a grid, which is centered on the origin as in Golly. */
export function rectOfGrid({ columns, rows }: Grid): Rect {
  return { x: -BigInt(columns >> 1), y: -BigInt(rows >> 1), width: BigInt(columns), height: BigInt(rows) };
}
