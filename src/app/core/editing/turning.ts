// Rotations and flips that keep a rule's lattice. Hexagons turn by 60°.
import { type Cell, centerOf, type Point, type Rect } from '../geometry';
import { grouped } from '../numbers';
import { StateBuilder } from '../pattern/builder';
import { boundsOf, type Pattern, populationOf, translated } from '../pattern/pattern';
import { forEachRun } from '../pattern/runs';
import { ORIENTATIONS, oriented, type Transform, transformed } from '../pattern/transform';
import { Refusal } from '../refusal';
import { range, type Rule } from '../rules/rule';
import { PLANE, type Surface } from '../rules/surface';
import { pushedInside, turnedRect } from './areas';
import type { Boxed } from './landing';

/** Hexagons are moved one by one. */
const MOST_HEXAGONS = { cells: 5_000_000n, across: 2n ** 30n };

/** Cell (x, y) lies in column x − y/2 of the screen. */
const HEXAGON_MOVES: Record<Transform, (cell: Cell) => Cell> = {
  'rotate-right': ({ x, y }) => ({ x: x - y, y: x }),
  'rotate-left': ({ x, y }) => ({ x: y, y: y - x }),
  'flip-horizontal': ({ x, y }) => ({ x: y - x, y }),
  'flip-vertical': ({ x, y }) => ({ x: x - y, y: -y }),
};

const HEXAGON_ORIENTATIONS = /* @__PURE__ */ range(0, 5).flatMap((count): Transform[][] => {
  const turns = new Array<Transform>(count).fill('rotate-right');
  return [turns, ['flip-horizontal', ...turns]];
});

/** What a rotation or a flip does: to any pattern, and to the box of the cells that it was made for. */
export interface Turn {
  readonly box: Rect;
  apply(pattern: Pattern): Pattern;
}

/**
 * Squares turn about the middle of their box, and hexagons about `pivot`. Either way they are pushed back inside a
 * grid.
 */
export function turnOf(boxed: Boxed, transform: Transform, rule: Rule, surface: Surface = PLANE, pivot?: Point): Turn {
  if (rule.neighborhood !== 'hexagonal')
    return squareTurn(boxed.box, transform, turnedRect(boxed.box, transform, surface));
  const about = pivot ?? middleHexagonOf(boxed);
  const bounds = boundsOf(turnedHexagons(boxed.cells, transform, about)) ?? boxed.box;
  const box = pushedInside(bounds, surface);
  return {
    box,
    apply: (pattern) => translated(turnedHexagons(pattern, transform, about), box.x - bounds.x, box.y - bounds.y),
  };
}

/** From one box into another. */
export function squareTurn(from: Rect, transform: Transform, box: Rect): Turn {
  return { box, apply: (pattern) => translated(transformed(pattern, transform, from), box.x - from.x, box.y - from.y) };
}

/** All the ways to turn and mirror a pattern under a rule, each as transforms to apply in order. */
export function orientationsUnder({ neighborhood }: Rule): readonly (readonly Transform[])[] {
  return neighborhood === 'hexagonal' ? HEXAGON_ORIENTATIONS : ORIENTATIONS;
}

/** The pattern after each of the transforms in turn. Its box keeps its top left corner. */
export function orientedUnder({ neighborhood }: Rule, pattern: Pattern, transforms: readonly Transform[]): Pattern {
  const corner = boundsOf(pattern);
  if (neighborhood !== 'hexagonal' || !corner) return oriented(pattern, transforms);
  const turned = transforms.reduce((cells, transform) => turnedHexagons(cells, transform, corner), pattern);
  const { x, y } = boundsOf(turned)!;
  return translated(turned, corner.x - x, corner.y - y);
}

function turnedHexagons(pattern: Pattern, transform: Transform, pivot: Point): Pattern {
  const bounds = boundsOf(pattern);
  if (!bounds) return pattern;
  checkTurnable(pattern, bounds);
  const builder = new StateBuilder();
  const left = Number(bounds.x - pivot.x);
  const top = Number(bounds.y - pivot.y);
  forEachRun(pattern, (start, row, length, state) => {
    for (let column = start; column < start + length; column++) {
      const { x, y } = HEXAGON_MOVES[transform]({ x: left + column, y: top + row });
      builder.addRun(x, y, 1, state);
    }
  });
  return builder.build({ x: pivot.x, y: pivot.y });
}

function checkTurnable(pattern: Pattern, { width, height }: Rect): void {
  if (populationOf(pattern) <= MOST_HEXAGONS.cells && width + height <= MOST_HEXAGONS.across) return;
  throw new Refusal(`Hexagons are turned up to a limit of ${grouped(MOST_HEXAGONS.cells)} cells, 2^30 across.`);
}

/** The hexagon that has the mean of the cells. A turn about it keeps that mean within it, so six turns come back. */
function middleHexagonOf({ cells, box }: Boxed): Point {
  const bounds = boundsOf(cells);
  if (!bounds) return centerOf(box);
  checkTurnable(cells, bounds);
  const mean = { x: 0, y: 0 };
  const count = Number(populationOf(cells));
  forEachRun(cells, (x, y, length) => {
    mean.x += (length * (x + (length - 1) / 2)) / count;
    mean.y += (length * y) / count;
  });
  const distanceTo = ({ x, y }: Cell): number => (x - mean.x) ** 2 + (y - mean.y) ** 2 - (x - mean.x) * (y - mean.y);
  const candidates = range(0, 3).map((corner) => ({
    x: Math.floor(mean.x) + (corner & 1),
    y: Math.floor(mean.y) + (corner >> 1),
  }));
  const [nearest] = candidates.sort((a, b) => distanceTo(a) - distanceTo(b));
  return { x: bounds.x + BigInt(nearest.x), y: bounds.y + BigInt(nearest.y) };
}
