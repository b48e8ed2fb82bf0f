import { Injectable, effect, inject, untracked } from '@angular/core';
import { piecesOf } from '../core/editing/areas';
import { type Pixel, cellAt, distance } from '../core/display/viewport';
import { type Point, type Rect, contains, rectBetween } from '../core/geometry';
import { EditorModel } from '../model/editor.model';
import { PanelsModel } from '../model/panels.model';
import { SimulationModel } from '../model/simulation.model';
import { ViewportModel } from '../model/viewport.model';
import { ControllerService } from './controller.service';
import { CursorController } from './cursor.controller';
import { EditController } from './edit.controller';
import { GhostController } from './ghost.controller';
import { LabelController } from './label.controller';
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

const NOTHING: Drag = { move: () => undefined, finish: () => undefined, abandon: () => undefined };

/** Once the keys have taken over, the mouse must move this far to take back the ghost and the readout. */
const TWITCH_CSS_PIXELS = 24;
/**
 * If the mouse rests this long, or leaves the grid by a jump this long, its last position was meant and not just
 * passed through.
 */
const REST_MS = 150;
const JUMP_CSS_PIXELS = 150;

/** What pressing and dragging do to the cells, for each tool. */
@Injectable({ providedIn: 'root' })
export class PointerController {
  private readonly simulation = inject(SimulationModel);
  private readonly editor = inject(EditorModel);
  private readonly viewport = inject(ViewportModel);
  private readonly panels = inject(PanelsModel);
  private readonly controller = inject(ControllerService);
  private readonly cursor = inject(CursorController);
  private readonly ghost = inject(GhostController);
  private readonly edit = inject(EditController);
  private readonly labels = inject(LabelController);
  private readonly view = inject(ViewController);
  private pressed: { drag: Drag; cell: Point; moved: boolean } | null = null;
  /** Where the mouse last pointed, and when. */
  private hovered: { at: Pixel; time: number } | null = null;
  /** Where the ghost was before the mouse began its present movement. */
  private aim: Point | null = null;

  constructor() {
    // When the view moves under a resting pointer, it is over another cell.
    effect(() => {
      this.viewport.viewport();
      untracked(() => this.editor.hover() && this.hovered && this.pointAt(this.hovered.at));
    });
  }

  /** Whether a press of the main button would pan rather than act on cells. */
  pans({ shift }: Press): boolean {
    return this.editor.tool() === 'pan' && !shift && !this.editor.ghost() && !this.panels.talk();
  }

  /** Whether a press would select or move a selection, which changes no cell without a drag. */
  wouldSelect({ shift }: Press): boolean {
    return (shift || this.editor.tool() === 'select') && !this.editor.ghost();
  }

  hover(at: Pixel): void {
    if (this.isTwitch(at)) return;
    if (!this.editor.hover() || this.isResting()) this.aim = this.editor.cursor();
    this.pointAt(at);
  }

  /** A ghost that was dragged along on the way to a button or a menu goes back to where it was aimed. */
  leave(at: Pixel): void {
    const wasPassing = this.editor.hover() && !this.isResting() && !this.isFarFromMouse(at, JUMP_CSS_PIXELS);
    if (wasPassing && this.aim && this.carriesGhost()) this.editor.cursor.set(this.aim);
    this.editor.hover.set(null);
    this.hovered = null;
  }

  /** Says whether the press draws. If so, the second click of a double click is not suppressed. */
  press(press: Press): boolean {
    this.release();
    const cell = this.cellAt(press.at);
    if (this.panels.talk()) return this.point(cell);
    this.view.dismissWelcome();
    const endsLongWork = this.simulation.isBusy && !this.simulation.running();
    if (endsLongWork) this.simulation.cancelLongWork();
    this.controller.hold(this);
    this.editor.isPressed.set(true);
    const keepsGhost = this.editor.ghost() && (this.editor.isPinned() || (!press.touch && this.isTwitch(press.at)));
    if (!keepsGhost) {
      this.editor.cursorVisible.set(false);
      this.editor.cursor.set(this.cursor.onSurface(cell));
      this.pointAt(press.at);
    }
    this.pressed = { drag: endsLongWork ? NOTHING : this.dragFor(press, cell), cell, moved: false };
    return !endsLongWork && !this.editor.ghost() && !this.editor.selection() && this.editor.tool() !== 'label';
  }

  drag(at: Pixel): void {
    const cell = this.cellAt(at);
    if (this.pressed && !sameCell(cell, this.pressed.cell)) this.editor.isPinned.set(false);
    if (!this.isTwitch(at)) this.pointAt(at);
    if (!this.pressed || sameCell(cell, this.pressed.cell)) return;
    this.pressed.drag.move(cell, this.pressed.cell);
    this.pressed = { ...this.pressed, cell, moved: true };
  }

  release(): void {
    this.pressed?.drag.finish(this.pressed.moved);
    // The keys go on from where the drag began, so the readout must not name its end.
    if (this.pressed?.moved) this.editor.hover.set(null);
    this.letGo();
  }

  abandon(): void {
    this.pressed?.drag.abandon();
    this.letGo();
  }

  /** While presenting, a press only moves the cursor, which then shows as a ring. */
  private point(cell: Point): boolean {
    const move = (to: Point): void => this.editor.cursor.set(this.cursor.onSurface(to));
    move(cell);
    this.editor.cursorVisible.set(true);
    this.pressed = { drag: { ...NOTHING, move }, cell, moved: false };
    return true;
  }

  private letGo(): void {
    this.pressed = null;
    this.aim = null;
    this.editor.isPressed.set(false);
    this.controller.letGo(this);
  }

  private pointAt(at: Pixel): void {
    this.hovered = { at, time: performance.now() };
    const cell = this.cursor.onSurface(this.cellAt(at));
    if (!sameCell(cell, this.editor.hover())) this.editor.hover.set(cell);
    if (this.carriesGhost()) this.editor.cursor.set(cell);
  }

  private carriesGhost(): boolean {
    return this.editor.ghost() !== null && !this.editor.isPinned();
  }

  private isTwitch(at: Pixel): boolean {
    return !this.editor.hover() && this.editor.cursorVisible() && !this.isFarFromMouse(at, TWITCH_CSS_PIXELS);
  }

  private isFarFromMouse(at: Pixel, cssPixels: number): boolean {
    return !this.hovered || distance(at, this.hovered.at) >= cssPixels * this.viewport.screen().pixelRatio;
  }

  private isResting(): boolean {
    return performance.now() - (this.hovered?.time ?? 0) >= REST_MS;
  }

  private dragFor(press: Press, cell: Point): Drag {
    if (this.editor.ghost()) return this.placing(press);
    const tool = this.editor.tool();
    const selection = this.editor.selection();
    const pieces = selection ? piecesOf(selection, this.simulation.status().surface) : [];
    if (!press.shift && tool === 'select' && pieces.some(({ rect }) => contains(rect, cell))) return this.moving(cell);
    if (this.wouldSelect(press)) return this.selecting(cell);
    if (tool === 'label') return this.labeling(press, cell);
    const drawing = (): Drag =>
      tool === 'line' || tool === 'rectangle' ? this.sketching(tool, cell) : this.painting(cell);
    if (selection) {
      this.select(null);
      return onceMoved(drawing);
    }
    // A finger cannot hover, so it asks with a tap.
    if (press.touch && this.panels.isOpen('explain'))
      return onceMoved(drawing, () => this.editor.cursorVisible.set(true));
    return drawing();
  }

  private painting(first: Point): Drag {
    const gesture = this.simulation.newGesture();
    const paint = (to: Point, from: Point): void => {
      // A pointer that has left the window paints nothing out of sight.
      if (this.viewport.isVisible(from) || this.viewport.isVisible(to)) {
        void this.simulation.paint(from, to, gesture, this.editor.drawingState());
      }
    };
    paint(first, first);
    return { move: paint, finish: () => undefined, abandon: () => void this.simulation.retract(gesture) };
  }

  private sketching(kind: 'line' | 'rectangle', from: Point): Drag {
    this.editor.sketch.set({ kind, from, to: from });
    return {
      move: (to) => this.editor.sketch.update((sketch) => sketch && { ...sketch, to: this.cursor.onSurface(to) }),
      finish: () => void this.edit.finishSketch(),
      abandon: () => this.editor.sketch.set(null),
    };
  }

  /** A click edits a label or adds one, and a drag moves it. */
  private labeling({ at }: Press, first: Point): Drag {
    const label = this.labels.labelAt(at);
    if (!label) return { ...NOTHING, finish: (moved) => moved || void this.labels.add(this.cursor.onSurface(first)) };
    return {
      move: (to) => this.labels.drag(label, { x: Number(to.x - first.x), y: Number(to.y - first.y) }),
      finish: (moved) => void (moved ? this.labels.drop() : this.labels.edit(label)),
      abandon: () => this.labels.drag(label, null),
    };
  }

  private selecting(anchor: Point): Drag {
    const before = this.editor.selection();
    return {
      move: (to) => this.select(rectBetween(anchor, to)),
      finish: (moved) => moved || this.select(null),
      abandon: () => this.select(before),
    };
  }

  private select(rect: Rect | null): void {
    void this.simulation.select(rect);
  }

  private moving(handle: Point): Drag {
    return onceMoved(() => {
      void this.ghost.lift(handle);
      return {
        move: (to) => this.editor.cursor.set(this.cursor.onSurface(to)),
        finish: () => void this.ghost.place({ keep: false }),
        abandon: () => void this.ghost.drop(),
      };
    });
  }

  /**
   * A finger hides the ghost and cannot hover, so its drag only moves the ghost, and a tap places it. A drag also takes
   * up a pinned ghost again.
   */
  private placing({ shift, touch }: Press): Drag {
    const onlyMoves = touch || this.editor.isPinned();
    return { ...NOTHING, finish: (moved) => (onlyMoves && moved) || void this.ghost.place({ keep: shift }) };
  }

  private cellAt(pixel: Pixel): Point {
    return cellAt(this.viewport.viewport(), pixel);
  }
}

/** A drag that begins only when the pointer leaves its first cell, so that a mere click can mean something else. */
function onceMoved(begin: () => Drag, click?: () => void): Drag {
  let drag: Drag | undefined;
  return {
    move: (to, from) => (drag ??= begin()).move(to, from),
    finish: (moved) => (drag ? drag.finish(moved) : click?.()),
    abandon: () => drag?.abandon(),
  };
}

function sameCell(a: Point, b: Point | null): boolean {
  return a.x === b?.x && a.y === b.y;
}
