import { Injectable, effect, inject, untracked } from '@angular/core';
import { type Pixel, cellAt } from '../core/display/viewport';
import { type Point, contains, rectBetween } from '../core/geometry';
import { EditorModel } from '../model/editor.model';
import { SimulationModel } from '../model/simulation.model';
import { ViewportModel } from '../model/viewport.model';
import { ControllerService } from './controller.service';
import { CursorController } from './cursor.controller';
import { EditController } from './edit.controller';
import { GhostController } from './ghost.controller';
import { ViewController } from './view.controller';

export interface Press {
  readonly at: Pixel;
  readonly shift: boolean;
  readonly touch: boolean;
}

/** What a press turned out to mean. */
interface Drag {
  move(to: Point, from: Point): void;
  finish(moved: boolean): void;
  /** Leaves no trace, as when a first finger turns out to be half of a pinch. */
  abandon(): void;
}

/** What pressing and dragging do to the cells, for each tool. */
@Injectable({ providedIn: 'root' })
export class PointerController {
  private readonly simulation = inject(SimulationModel);
  private readonly editor = inject(EditorModel);
  private readonly viewport = inject(ViewportModel);
  private readonly controller = inject(ControllerService);
  private readonly cursor = inject(CursorController);
  private readonly ghost = inject(GhostController);
  private readonly edit = inject(EditController);
  private readonly view = inject(ViewController);
  private pressed: { drag: Drag; cell: Point; moved: boolean } | null = null;
  private hoverPixel: Pixel | null = null;

  constructor() {
    // When the view moves under a resting pointer, it is over another cell.
    effect(() => {
      this.viewport.viewport();
      untracked(() => this.editor.hover() && this.hover(this.hoverPixel));
    });
  }

  /** Whether a press of the main button would pan rather than act on cells. */
  pans({ shift }: Press): boolean {
    return this.editor.tool() === 'pan' && !shift && !this.editor.ghost();
  }

  hover(at: Pixel | null): void {
    this.hoverPixel = at;
    const cell = at && this.cursor.onSurface(this.cellAt(at));
    if (!cell || !sameCell(cell, this.editor.hover())) this.editor.hover.set(cell);
    if (cell && this.editor.ghost()) this.editor.cursor.set(cell);
  }

  press(press: Press): void {
    this.release();
    const cell = this.cellAt(press.at);
    this.view.dismissHint();
    this.controller.hold(true);
    this.editor.cursorVisible.set(false);
    this.editor.cursor.set(cell);
    this.hover(press.at);
    this.pressed = { drag: this.dragFor(press, cell), cell, moved: false };
  }

  drag(at: Pixel): void {
    this.hover(at);
    const cell = this.cellAt(at);
    if (!this.pressed || sameCell(cell, this.pressed.cell)) return;
    this.pressed.drag.move(cell, this.pressed.cell);
    this.pressed = { ...this.pressed, cell, moved: true };
  }

  release(): void {
    this.pressed?.drag.finish(this.pressed.moved);
    this.letGo();
  }

  abandon(): void {
    this.pressed?.drag.abandon();
    this.letGo();
  }

  private letGo(): void {
    this.pressed = null;
    this.controller.hold(false);
  }

  private dragFor(press: Press, cell: Point): Drag {
    if (this.editor.ghost()) return this.placing(press);
    const tool = this.editor.tool();
    const selection = this.editor.selection();
    if (!press.shift && tool === 'select' && selection && contains(selection, cell)) return this.moving(cell);
    if (press.shift || tool === 'select') return this.selecting(cell);
    return tool === 'line' || tool === 'rectangle' ? this.sketching(tool, cell) : this.painting(cell);
  }

  private painting(first: Point): Drag {
    const gesture = this.simulation.newGesture();
    const paint = (to: Point, from: Point): void => {
      // A pointer that has left the window paints nothing out of sight.
      if (this.viewport.isVisible(from) || this.viewport.isVisible(to)) {
        void this.simulation.change('paint', from, to, gesture);
      }
    };
    paint(first, first);
    return { move: paint, finish: () => undefined, abandon: () => void this.simulation.change('retract', gesture) };
  }

  private sketching(kind: 'line' | 'rectangle', from: Point): Drag {
    this.editor.sketch.set({ kind, from, to: from });
    return {
      move: (to) => this.editor.sketch.update((sketch) => sketch && { ...sketch, to: this.cursor.onSurface(to) }),
      finish: () => void this.edit.finishSketch(),
      abandon: () => this.editor.sketch.set(null),
    };
  }

  private selecting(anchor: Point): Drag {
    const before = this.editor.selection();
    return {
      move: (to) => this.cursor.select(rectBetween(anchor, to)),
      finish: (moved) => moved || this.cursor.select(null),
      abandon: () => this.cursor.select(before),
    };
  }

  private moving(handle: Point): Drag {
    let lifted = false;
    return {
      move: (to) => {
        if (!lifted) void this.ghost.lift(handle);
        lifted = true;
        this.editor.cursor.set(this.cursor.onSurface(to));
      },
      finish: () => void this.ghost.place({ keep: false }),
      abandon: () => this.editor.ghost.set(null),
    };
  }

  /** A finger hides the ghost and cannot hover, so its drag only moves the ghost, and a tap places it. */
  private placing({ shift, touch }: Press): Drag {
    return {
      move: () => undefined,
      finish: (moved) => (touch && moved) || void this.ghost.place({ keep: shift }),
      abandon: () => undefined,
    };
  }

  private cellAt(pixel: Pixel): Point {
    return cellAt(this.viewport.viewport(), pixel);
  }
}

function sameCell(a: Point, b: Point | null): boolean {
  return a.x === b?.x && a.y === b.y;
}
