import { computed, inject, Injectable, linkedSignal, signal, type Signal } from '@angular/core';
import type { Shape } from '../core/editing/shapes';
import { type Point, type Rect, sameRect } from '../core/geometry';
import type { Pattern } from '../core/pattern/pattern';
import { SimulationModel } from './simulation.model';
import type { GhostPurpose, GhostStatus } from './simulation/ghost';

export type Tool = 'draw' | 'pan' | 'select' | 'line' | 'rectangle' | 'label';

/** What the ghost would do, and the cells that the world would end with if that is known. */
export interface Prospect {
  readonly sentence: string;
  readonly cells?: Pattern;
}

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
  readonly ghost: Signal<GhostPurpose | null> = computed(() => this.status().ghost?.purpose ?? null);
  readonly ghostStatus: Signal<GhostStatus | null> = computed(() => this.status().ghost, {
    equal: (a, b) => a?.version === b?.version,
  });
  /** The cell that the ghost was first held at. */
  readonly pickedUpAt = signal<Point>({ x: 0n, y: 0n });
  /** A ghost that was put somewhere for the user stays there, and does not follow the pointer. */
  readonly isPinned = linkedSignal({ source: this.ghost, computation: () => false });
  readonly prospect = signal<Prospect | null>(null);
  /** Whether the prospect is still that of an earlier place or pose. */
  readonly isProspectOutdated = signal(true);

  /** The cell that the readout names. */
  readonly pointed: Signal<Point | null> = computed(
    () => this.hover() ?? (this.cursorVisible() ? this.cursor() : null),
  );
}
