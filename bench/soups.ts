import { writePattern } from '../src/app/core/formats/write';
import { randomPattern } from '../src/app/core/pattern/soup';
import { parseRule } from '../src/app/core/rules/parse-rule';
import { type Grid, PLANE, rectOfGrid } from '../src/app/core/rules/surface';
import { NO_INFO, type NamedWorld } from '../src/app/core/world';
import { scratchFile } from './harness';

/** A square half filled at random, always the same for one size. */
export function soup(side: number, rule: string, edges: 'torus' | 'unbounded'): NamedWorld {
  const torus: Grid = { edges: 'torus', columns: side, rows: side };
  const pattern = randomPattern(rectOfGrid(torus), 0.5, 1970);
  return { rule: parseRule(rule), surface: edges === 'torus' ? torus : PLANE, generation: 0n, pattern, info: NO_INFO };
}

/** The path of a soup in RLE. */
export function soupFile(...description: Parameters<typeof soup>): string {
  return scratchFile(`soup-${description[2]}.rle`, writePattern(soup(...description), 'rle'));
}
