// Labels and arrows. Their coordinates are those of the world's cells, in LifeViewer as here.
import type { Cell } from '../geometry';

export interface Style {
  /** Of a label's letters or an arrow's line: in CSS pixels, at the annotation's own zoom. */
  readonly size: number;
  readonly isSizeFixed: boolean;
  /** As `#rrggbb`. Null stands out from whatever the background is. */
  readonly color: string | null;
  readonly opacity: number;
  /** Clockwise, in degrees. Only labels turn. */
  readonly angle: number;
  readonly align: 'left' | 'center' | 'right';
  /** An arrow's head, as a share of its length. */
  readonly head: number;
  /** How far it moves in a generation. */
  readonly velocity: Cell;
  /** The first and last generation, and the least and greatest zoom, at which it shows. */
  readonly generations: readonly [number, number] | null;
  readonly zooms: readonly [number, number] | null;
}

interface Placed {
  /** A label's middle, or an arrow's tail and tip, as they are in its first generation. */
  readonly places: readonly Cell[];
  /** In CSS pixels a cell. */
  readonly zoom: number;
  readonly style: Style;
  /** The index of its statement in the script. */
  readonly statement: number;
}

export interface Label extends Placed {
  readonly kind: 'label';
  readonly text: string;
}

export type Annotation = Label | (Placed & { readonly kind: 'arrow' });

export const LABEL_SIZES = { least: 4, usual: 18, most: 128 };

export function isLabel(annotation: Annotation): annotation is Label {
  return annotation.kind === 'label';
}

export function changesWithTime({ style: { velocity, generations } }: Annotation): boolean {
  return velocity.x !== 0 || velocity.y !== 0 || generations !== null;
}

/** Where it is in a generation. There are none if it does not show then. */
export function placesAt(annotation: Annotation, generation: bigint): readonly Cell[] {
  const { places, style } = annotation;
  if (!changesWithTime(annotation)) return places;
  const [first, last] = style.generations ?? [0, Number.MAX_SAFE_INTEGER];
  if (generation < first || generation > last) return [];
  const age = Number(generation) - first;
  return places.map(({ x, y }) => ({ x: x + style.velocity.x * age, y: y + style.velocity.y * age }));
}
