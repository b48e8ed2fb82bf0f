import { Injectable, type Signal, computed, signal } from '@angular/core';
import type { Shape } from '../core/editing/shapes';
import type { Point, Rect } from '../core/geometry';

export type Tool = 'draw' | 'pan' | 'select' | 'line' | 'rectangle';

/** What the user is pointing at and holding: the tool, the cursor, the selection and the ghost. */
@Injectable({ providedIn: 'root' })
export class EditorModel {
  readonly tool = signal<Tool>('draw');
  /** The keyboard's cell. A ghost is held here. */
  readonly cursor = signal<Point>({ x: 0n, y: 0n });
  readonly cursorVisible = signal(false);
  /** The cell under the pointer, until the pointer leaves or the keyboard takes over. */
  readonly hover = signal<Point | null>(null);
  readonly selection = signal<Rect | null>(null);
  /** What the ghost is for, while one is up. */
  readonly ghost = signal<'paste' | 'move' | null>(null);
  /** A line or rectangle that is still being drawn. */
  readonly sketch = signal<Shape | null>(null);

  readonly pointed: Signal<Point | null> = computed(
    () => this.hover() ?? (this.cursorVisible() ? this.cursor() : null),
  );
}
