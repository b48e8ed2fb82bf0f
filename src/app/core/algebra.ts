// Moving, joining and comparing patterns, as the API offers it.
import { wrapped } from './editing/placement';
import { orientationsUnder, orientedUnder } from './editing/turning';
import { clipboardRle } from './formats/write';

import { counted } from './numbers';
import { cornered, type Pattern, populationOf, translated } from './pattern/pattern';

import { Refusal } from './refusal';
import { CONWAY } from './rules/rule';
import { cellOnGrid, isGrid, STRAIGHT_EDGES, type Surface } from './rules/surface';
import type { World } from './world';

/** The cells on a surface, carried round edges that join without a twist. It refuses to lose any. */
export function fittedTo(surface: Surface, pattern: Pattern): Pattern {
  const fitted = wrapped(pattern, surface);
  const lost = populationOf(pattern) - populationOf(fitted);
  if (lost > 0n) throw new Refusal(`${counted(lost, 'cell')} would fall outside the grid.`);
  return fitted;
}

/** A world's cells, moved. Whole laps around a torus or a cylinder are left out. */
export function movedOn({ surface, pattern }: World, dx: bigint, dy: bigint): Pattern {
  if (!isGrid(surface) || !STRAIGHT_EDGES.includes(surface.edges)) return translated(pattern, dx, dy);
  const across = cellOnGrid(surface, -1, 0) ? dx % BigInt(surface.columns) : dx;
  const down = cellOnGrid(surface, 0, -1) ? dy % BigInt(surface.rows) : dy;
  return translated(pattern, across, down);
}

/** The first, in ASCII order, of the RLE bodies of a pattern's eight orientations, or twelve among hexagons. */
export function canonicalForm({ rule, pattern }: World): string {
  // Cells that are all in state 1 are spelled alike under every rule.
  const spelledBy = pattern.layers ? rule : CONWAY;
  const bodyOf = (cells: Pattern): string =>
    clipboardRle(cornered(cells), spelledBy)
      .split('\n')
      .filter((line) => !/^(#|x =)/.test(line))
      .join('');
  return orientationsUnder(rule)
    .map((transforms) => bodyOf(orientedUnder(rule, pattern, transforms)))
    .sort()[0];
}
