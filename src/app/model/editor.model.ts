import { computed, inject, Injectable, linkedSignal, signal, type Signal } from '@angular/core';
import type { Shape } from '../core/editing/shapes';
import { type Point, type Rect, sameRect } from '../core/geometry';
import { SimulationModel } from './simulation.model';
import type { GhostPurpose } from './simulation/ghost';

export type Tool = 'draw' | 'pan' | 'select' | 'line' | 'rectangle';

/** What the user is pointing at and holding: the tool, the cursor, the selection and the ghost. */
@Injectable({ providedIn: 'root' })
export class EditorModel {
  private readonly status = inject(SimulationModel).status;

  readonly tool = signal<Tool>('draw');
  /** Another rule starts again from state 1. */
  readonly drawingState = linkedSignal({ source: computed(() => this.status().rule.key), computation: () => 1 });
  /** The keyboard's cell. A ghost is held here. */
  readonly cursor = signal<Point>({ x: 0n, y: 0n });
  readonly cursorVisible = signal(false);
  /** The cell under the pointer, until the pointer leaves or the keyboard takes over. */
  readonly hover = signal<Point | null>(null);
  readonly isPressed = signal(false);
  /** A line or rectangle that is still being drawn. */
  readonly sketch = signal<Shape | null>(null);

  /** The worker owns these two, since undo and every change to the world bear on them. */
  readonly selection: Signal<Rect | null> = computed(() => this.status().selection, { equal: sameRect });
  readonly ghost: Signal<GhostPurpose | null> = computed(() => this.status().ghost);

  /** The cell that the readout names. */
  readonly pointed: Signal<Point | null> = computed(
    () => this.hover() ?? (this.cursorVisible() ? this.cursor() : null),
  );
}
