import { computed, signal } from '@angular/core';
import type { Cell } from '../../../core/geometry';
import { boundsOf, EMPTY_PATTERN } from '../../../core/pattern/pattern';
import type { SoupSymmetry } from '../../../core/pattern/soup-symmetry';
import { type Order, orderOf } from '../../../core/solving/order';
import { MAX_UNKNOWN_CELLS } from '../../../core/solving/scope';
import type { World } from '../../../core/world';
import { Field, smallNumber } from '../form/field';

export const KINDS = [
  { label: 'Still life', period: 1, move: { x: 0, y: 0 } },
  { label: 'Oscillator', period: 2, move: { x: 0, y: 0 } },
  { label: 'Spaceship', period: 4, move: { x: 1, y: 1 } },
] as const;

type Kind = (typeof KINDS)[number];

const USUAL_SIDE = 8;
/** Most scribbles need this much room on each side to be made still. */
const USUAL_MARGIN = 3;
/** A pattern up to this size is taken for a drawing to complete. */
const LARGEST_SCRIBBLE = 30;
const MOST = { period: 1000, side: 10_000 };

/** The fields of Find, and the order that they make. */
export class FindForm {
  readonly period = new Field(1, (text) => smallNumber(text, 1, MOST.period));
  readonly right = new Field(0, (text) => smallNumber(text, -MOST.period, MOST.period));
  readonly down = new Field(0, (text) => smallNumber(text, -MOST.period, MOST.period));
  readonly width = new Field(USUAL_SIDE, (text) => smallNumber(text, 1, MOST.side));
  readonly height = new Field(USUAL_SIDE, (text) => smallNumber(text, 1, MOST.side));
  readonly population = new Field('', (text) => (text.trim() ? smallNumber(text, 1, MAX_UNKNOWN_CELLS) : undefined));
  readonly symmetry = signal<SoupSymmetry>('C1');
  readonly keepsCells = signal(false);
  readonly fields = [this.period, this.population, this.right, this.down, this.width, this.height];

  /** What the period and the move come to. */
  readonly kind = computed((): Kind => {
    const moves = [this.right, this.down].some((field) => field.error() || field.value() !== 0);
    if (moves) return KINDS[2];
    return this.period.error() || this.period.value() > 1 ? KINDS[1] : KINDS[0];
  });

  constructor(
    private readonly world: World,
    isSelection: boolean,
  ) {
    const bounds = boundsOf(world.pattern);
    const isSmall = bounds && bounds.width <= LARGEST_SCRIBBLE && bounds.height <= LARGEST_SCRIBBLE;
    if (bounds && (isSelection || isSmall)) this.keepCells(true);
  }

  choose({ period, move }: { period: number; move: Cell }): void {
    this.period.text.set(String(period));
    this.right.text.set(String(move.x));
    this.down.text.set(String(move.y));
  }

  /** It sets the box to suit. */
  keepCells(keeps: boolean): void {
    const bounds = keeps ? boundsOf(this.world.pattern) : null;
    this.keepsCells.set(keeps);
    this.width.text.set(String(bounds ? Number(bounds.width) + 2 * USUAL_MARGIN : USUAL_SIDE));
    this.height.text.set(String(bounds ? Number(bounds.height) + 2 * USUAL_MARGIN : USUAL_SIDE));
  }

  /** Only while no field has an error. It refuses what the solver does not take on. */
  order(): Order {
    return orderOf(
      { ...this.world, pattern: this.keepsCells() ? this.world.pattern : EMPTY_PATTERN },
      {
        period: this.period.value(),
        move: { x: this.right.value(), y: this.down.value() },
        size: { columns: this.width.value(), rows: this.height.value() },
        population: this.population.value(),
        symmetry: this.symmetry(),
      },
    );
  }
}
