import type { Cell } from '../geometry';
import { imagesUnder } from '../pattern/soup-symmetry';
import { range } from '../rules/rule';
import { isGrid } from '../rules/surface';
import { isIsotropic } from '../rules/transitions';
import { isOff, isOn } from './formula';
import type { Order } from './order';
import type { Problem } from './problem';
import { keyOf, type Layer, Spacetime } from './spacetime';

export function periodicProblem(order: Order): Problem {
  const { rule, surface, box, given, period, move, population } = order;
  const spacetime = new Spacetime(rule, surface, box);
  const { formula, cells } = spacetime;
  const layers = range(1, period).map(() => spacetime.unknownLayer());
  const [first] = layers;
  const last = spacetime.shifted(first, { x: -move.x, y: -move.y });
  layers.forEach((layer, generation) => spacetime.requireStep(layer, layers[generation + 1] ?? last));
  keepInReach(spacetime, first, move);

  const drawn = spacetime.liveCellsOf(given);
  for (const cell of drawn) formula.require([isOn(first(cell))]);
  formula.require(cells.map((cell) => isOn(first(cell))));
  for (const parts of repeatsToRuleOut(order)) {
    requireChange(spacetime, first, layers[period / parts], { x: move.x / parts, y: move.y / parts });
  }
  if (population !== undefined) formula.requireCount(cells.map(first), population);
  requireSymmetry(spacetime, order, layers);
  return { spacetime, first, cells, focus: drawn.length > 0 ? drawn : [spacetime.middle] };
}

/** A pattern with a shorter period would do its move in a prime number of equal parts. */
export function repeatsToRuleOut({ period, move }: Order): number[] {
  const isPrime = (number: number): boolean => range(2, Math.sqrt(number)).every((divisor) => number % divisor !== 0);
  return range(2, period).filter(
    (parts) => [period, move.x, move.y].every((whole) => whole % parts === 0) && isPrime(parts),
  );
}

/** A cell must be dead if the move would take it where nothing can be born. */
function keepInReach(spacetime: Spacetime, first: Layer, move: Cell): void {
  const reach = new Set(spacetime.reach.map(keyOf));
  for (const cell of spacetime.cells) {
    const moved = spacetime.onSurface({ x: cell.x + move.x, y: cell.y + move.y });
    if (!moved || !reach.has(keyOf(moved))) spacetime.formula.require([isOff(first(cell))]);
  }
}

/** Requires that a later layer is not the first one, moved. */
function requireChange(spacetime: Spacetime, first: Layer, later: Layer, move: Cell): void {
  const ahead = spacetime.shifted(later, move);
  const behind = spacetime.shifted(first, { x: -move.x, y: -move.y });
  const pairs = spacetime.cells.map((cell) => [first(cell), ahead(cell)] as const);
  const moves = move.x !== 0 || move.y !== 0;
  const arrivals = moves ? spacetime.cells.map((cell) => [behind(cell), later(cell)] as const) : [];
  spacetime.formula.requireAnyDifference([...pairs, ...arrivals]);
}

function requireSymmetry(spacetime: Spacetime, { rule, surface, symmetry = 'C1' }: Order, layers: Layer[]): void {
  const { middle } = spacetime;
  const imagesOf = imagesUnder(symmetry);
  // Where the later generations have it anyway, saying so spares the solver finding that out.
  const lasts = !isGrid(surface) && rule.neighborhood !== 'hexagonal' && isIsotropic(rule);
  for (const layer of lasts ? layers : layers.slice(0, 1)) {
    for (const cell of spacetime.cells) {
      for (const { x, y } of imagesOf({ x: cell.x - middle.x, y: cell.y - middle.y })) {
        spacetime.formula.requireEqual(layer(cell), layer({ x: x + middle.x, y: y + middle.y }));
      }
    }
  }
}
