import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { distinctUntilChanged, map } from 'rxjs';
import { type Point, type Rect, centerOf, contains, nearestIn, rectBetween, sameRect } from '../core/geometry';
import { brief, counted } from '../core/numbers';
import { cropped, isEmpty, type Pattern } from '../core/pattern/pattern';
import { isGrid, rectOfGrid, sameSurface } from '../core/rules/surface';
import { ChallengeModel } from '../model/challenge.model';
import { EditorModel } from '../model/editor.model';
import { Messages } from '../model/messages';
import { PanelsModel } from '../model/panels.model';
import { SimulationModel } from '../model/simulation.model';
import { ViewportModel } from '../model/viewport.model';
import { DIALOGS } from './dialogs';
import { ViewController } from './view.controller';

/** The keyboard's way around the grid: the cell cursor and the selection, both spoken as they change. */
@Injectable({ providedIn: 'root' })
export class CursorController {
  private readonly simulation = inject(SimulationModel);
  private readonly editor = inject(EditorModel);
  private readonly viewport = inject(ViewportModel);
  private readonly panels = inject(PanelsModel);
  private readonly sitting = inject(ChallengeModel).sitting;
  private readonly view = inject(ViewController);
  private readonly messages = inject(Messages);
  private readonly dialogs = inject(DIALOGS);
  /** The selection that Shift+arrows last made, and the corner that it grows from. */
  private extending: { selection: Rect; anchor: Point; end: Point } | null = null;

  constructor() {
    this.simulation.status$
      .pipe(
        map((status) => status.surface),
        distinctUntilChanged(sameSurface),
        takeUntilDestroyed(),
      )
      .subscribe(() => {
        this.editor.cursor.update((cursor) => this.onSurface(cursor));
        this.editor.hover.set(null);
        this.editor.sketch.set(null);
      });
  }

  /** The cursor's cell, once it is showing. A cursor that was left out of sight comes to the middle of the view. */
  showCursor(): Point {
    if (!this.viewport.isVisible(this.editor.cursor())) this.editor.cursor.set(centerOf(this.viewport.visibleCells()));
    this.editor.cursorVisible.set(true);
    this.editor.hover.set(null);
    return this.editor.cursor();
  }

  /** Among hexagons, up and down go by turns to the left and to the right, and so keep to a column of the screen. */
  move(dx: number, dy: number): void {
    const { y } = this.showCursor();
    const slant = this.viewport.stage().hasHexagons ? Number((y + BigInt(dy)) / 2n - y / 2n) : 0;
    this.shift(dx + slant, dy);
    void this.describeCell();
  }

  async extendSelection(dx: number, dy: number): Promise<void> {
    if (this.editor.ghost()) return this.move(dx, dy);
    const from = this.showCursor();
    const last = this.extending;
    const anchor = last && sameRect(last.selection, this.editor.selection()) && last.end === from ? last.anchor : from;
    const end = this.shift(dx, dy);
    this.extending = { selection: rectBetween(anchor, end), anchor, end };
    await this.simulation.select(this.extending.selection);
    void this.describeSelection();
  }

  async selectAll(): Promise<void> {
    await this.simulation.selectAll();
    await this.describeSelection();
  }

  async chooseCell(): Promise<void> {
    const cell = await this.dialogs.open('cell', { cell: this.editor.cursor(), area: this.area() });
    if (!cell) return;
    this.editor.cursor.set(cell);
    this.view.centerOn(cell);
    this.move(0, 0);
  }

  /** The nearest cell that exists. */
  onSurface(cell: Point): Point {
    const area = this.area();
    return area ? nearestIn(area, cell) : cell;
  }

  async describeCell(): Promise<void> {
    const inspection = await this.simulation.inspect(this.editor.cursor());
    if (!inspection) return;
    const { cell, alive, count, explanation, state: named } = inspection;
    const state = `${named ?? (alive ? 'alive' : 'dead')}, ${counted(count, 'neighbor')}.`;
    const lead = this.editor.ghost() ? 'Ghost at ' : '';
    this.messages.speak(
      `${lead}${cell.x}, ${cell.y}: ${this.panels.isOpen('explain') ? explanation : state}${this.roleOf(cell)}`,
    );
  }

  /** What a challenge's marks on the grid say of a cell. */
  private roleOf(cell: Point): string {
    const challenge = this.sitting()?.challenge;
    if (!challenge) return '';
    const { area, goal } = challenge.terms;
    const isIn = (pattern: Pattern): boolean => !isEmpty(cropped(pattern, { ...cell, width: 1n, height: 1n }));
    const target = goal.kind === 'become' && isIn(goal.target) ? ' In the target.' : '';
    if (isIn(challenge.world.pattern)) return ` Locked.${target}`;
    return contains(area, cell) ? target : ` Outside the area.${target}`;
  }

  private shift(dx: number, dy: number): Point {
    const { x, y } = this.showCursor();
    const cell = this.onSurface({ x: x + BigInt(dx), y: y + BigInt(dy) });
    this.editor.cursor.set(cell);
    this.editor.sketch.update((sketch) => sketch && { ...sketch, to: cell });
    this.view.reveal(cell);
    return cell;
  }

  private async describeSelection(): Promise<void> {
    const selection = this.editor.selection();
    if (!selection) return this.messages.show('There are no cells to select.');
    const population = (await this.simulation.selectedPopulation()) ?? 0n;
    this.messages.speak(
      `Selected ${brief(selection.width)} by ${brief(selection.height)}, ${brief(population)} alive.`,
    );
  }

  private area(): Rect | null {
    const { surface } = this.simulation.status();
    return isGrid(surface) ? rectOfGrid(surface) : null;
  }
}
