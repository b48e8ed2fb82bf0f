import { Injectable, inject } from '@angular/core';
import { ruleName } from '../core/display/names';
import { type Rect, centerOf, min } from '../core/geometry';
import { counted } from '../core/numbers';
import type { Soup } from '../core/pattern/soup';
import type { Transform } from '../core/pattern/transform';
import { isTwoState } from '../core/rules/families';
import { CONWAY, type Rule, sameRule } from '../core/rules/rule';
import { backgroundNotice, hasLiveBackground } from '../core/rules/rule-on-surface';
import { isGrid, rectOfGrid, sameSurface, type Surface } from '../core/rules/surface';
import { retimed } from '../core/script/retime';
import { Activities } from '../model/activities';
import { ChallengeModel } from '../model/challenge.model';
import { EditorModel, type Tool } from '../model/editor.model';
import { Messages } from '../model/messages';
import { PanelsModel } from '../model/panels.model';
import { SettingsModel } from '../model/settings.model';
import { SimulationModel } from '../model/simulation.model';
import { RuleShelf } from '../model/storage/rule-shelf';
import { ViewportModel } from '../model/viewport.model';
import { ChallengeController } from './challenge.controller';
import { ControllerService } from './controller.service';
import { CursorController } from './cursor.controller';
import { DIALOGS } from './dialogs';
import { GhostController } from './ghost.controller';
import { LabelController } from './label.controller';
import { TourController } from './tour.controller';
import { ViewController } from './view.controller';

/** On the plane, a random fill covers the view up to this many cells a side. */
const LARGEST_PLANE_FILL = 1000n;

/** Edits to the cells, the rule and the grid, and undoing them. */
@Injectable({ providedIn: 'root' })
export class EditController {
  private readonly simulation = inject(SimulationModel);
  private readonly editor = inject(EditorModel);
  private readonly viewport = inject(ViewportModel);
  private readonly settings = inject(SettingsModel);
  private readonly activities = inject(Activities);
  private readonly shelf = inject(RuleShelf);
  private readonly messages = inject(Messages);
  private readonly time = inject(ControllerService);
  private readonly cursor = inject(CursorController);
  private readonly ghost = inject(GhostController);
  private readonly labels = inject(LabelController);
  private readonly view = inject(ViewController);
  private readonly tour = inject(TourController);
  private readonly challenges = inject(ChallengeController);
  private readonly sitting = inject(ChallengeModel).sitting;
  private readonly panels = inject(PanelsModel);
  private readonly dialogs = inject(DIALOGS);
  /** The rule that the user last chose. Any other came with a pattern. */
  private knownRule: Rule = CONWAY;
  /** The last options, which Random fill uses again with a new seed. */
  private soup: Soup = { density: 0.5, seed: 0 };

  useTool(tool: Tool): void {
    if (tool === 'label') this.settings.update({ labels: true });
    this.editor.tool.set(tool);
    this.editor.sketch.set(null);
  }

  /** Toggles the cell that the readout names; with another tool, sets one end of a shape or a label there. */
  async actAtCursor(): Promise<void> {
    if (this.editor.ghost()) return;
    this.editor.cursor.update((cursor) => this.editor.hover() ?? cursor);
    const cell = this.cursor.showCursor();
    const tool = this.editor.tool();
    if (this.editor.sketch()) return this.finishSketch();
    if (tool === 'label') return this.labels.actAt(cell);
    if (tool === 'line' || tool === 'rectangle') {
      this.editor.sketch.set({ kind: tool, from: cell, to: cell });
      return this.messages.speak(`The ${tool} starts at ${cell.x}, ${cell.y}. Move to its other end and press X.`);
    }
    await this.simulation.paint(cell, cell, this.simulation.newGesture(), this.editor.drawingState());
    await this.cursor.describeCell();
  }

  async finishSketch(): Promise<void> {
    const sketch = this.editor.sketch();
    if (!sketch) return;
    this.editor.sketch.set(null);
    if ((await this.simulation.draw(sketch, this.editor.drawingState())).kind === 'done')
      this.messages.speak(`Drew a ${sketch.kind}.`);
  }

  /** Ends the most pressing thing: long work, a ghost, a shape, the selection, the tour or a challenge. */
  async escape(): Promise<void> {
    const activity = this.activities.current();
    if (activity) activity.cancel();
    else if (this.editor.ghost()) await this.ghost.drop();
    else if (this.editor.sketch()) this.editor.sketch.set(null);
    else if (this.editor.selection()) await this.simulation.select(null);
    else if (this.panels.tour()) await this.tour.leave();
    else if (this.sitting()) await this.challenges.leave();
    else this.editor.cursorVisible.set(false);
  }

  async retrace(direction: 'undo' | 'redo'): Promise<void> {
    const label = this.simulation.status()[direction];
    await this.simulation[direction]();
    if (direction === 'undo') this.ghost.resume();
    this.view.follow();
    this.messages.speak(label ? `${direction === 'undo' ? 'Undid' : 'Redid'} ${label}.` : `Nothing to ${direction}.`);
  }

  /** Goes back to the start, and says so if that drops edits. */
  async reset(): Promise<void> {
    const { hasLaterEdits } = this.simulation.status();
    await this.time.reset();
    const after = this.simulation.status();
    if (!hasLaterEdits || after.hasLaterEdits) return;
    this.messages.show('Reset dropped the edits made since the start. Simulation ▸ Start from here keeps such edits.', {
      offer: { label: 'Undo', take: () => void this.undoBackPast(after.revision) },
      until: this.simulation.replacement$,
    });
  }

  async startFromHere(): Promise<void> {
    await this.time.stop();
    const { info, generation } = this.simulation.status();
    const outcome = await this.simulation.startFromHere({ ...info, comments: retimed(info.comments, generation) });
    if (outcome.kind === 'done') this.messages.speak('This is now generation 0.');
  }

  async clear(): Promise<void> {
    const { ghost, selection } = this.simulation.status();
    await this.afresh(this.simulation.clear('clear'));
    this.messages.speak(ghost ? 'Ghost dropped.' : 'Cleared.');
    if (!ghost && !selection) this.offerConwaysRule();
  }

  async drawOwn(): Promise<void> {
    await this.clear();
    this.view.hint('Click or drag to bring cells to life, then press Run. Try a row of ten.');
  }

  async fill(soup: Soup = this.freshSoup()): Promise<void> {
    // The eraser has no state to fill in.
    const state = this.editor.drawingState() || 1;
    await this.afresh(this.simulation.fill(this.areaToFill(soup.size), soup, state));
    if (soup.size && !this.editor.selection() && !isGrid(this.simulation.status().surface)) this.view.fit();
    this.messages.speak(`Filled at random: ${counted(this.simulation.status().population, 'cell')}.`);
  }

  async chooseFill(): Promise<void> {
    const soup = await this.dialogs.open('fill', {
      ...this.freshSoup(),
      roomFor: (size) => this.editor.selection() ?? this.areaToFill(size),
    });
    if (!soup) return;
    this.soup = soup;
    await this.fill(soup);
  }

  /** Acts on the ghost, or else the selection, or else the whole pattern. */
  async transform(transform: Transform): Promise<void> {
    if ((await this.simulation.transform(transform)).kind !== 'done') return;
    if (!this.editor.ghost() && !this.editor.selection()) this.view.follow();
    this.messages.speak(transform.startsWith('rotate') ? 'Rotated.' : 'Flipped.');
  }

  async invert(): Promise<void> {
    if ((await this.simulation.invert()).kind === 'done') this.messages.speak('Inverted.');
  }

  async chooseRule(): Promise<void> {
    const data = this.shelf
      .load()
      .then(() => ({ ...this.simulation.status(), ...this.settings.values(), shelf: this.shelf }));
    const chosen = await this.dialogs.open('rule', data);
    if (!chosen) return;
    this.settings.update({ allowFlashing: chosen.allowFlashing });
    await this.setRuleAndSurface(chosen.rule, chosen.surface);
  }

  useRule(rule: Rule): Promise<void> {
    return this.setRuleAndSurface(rule, this.simulation.status().surface);
  }

  async chooseSize(): Promise<void> {
    const { surface, rule } = this.simulation.status();
    const data = this.simulation.runsOnPlane().then((runsOnPlane = true) => ({
      surface,
      rule,
      runsOnPlane,
      windowSize: this.view.windowSize(),
      cellsCutOffBy: async (trial: Surface) => (await this.simulation.cellsCutOffBy(trial)) ?? 0n,
    }));
    const chosen = await this.dialogs.open('size', data);
    if (chosen) await this.setRuleAndSurface(rule, chosen);
  }

  /** Says what the change has cost, if anything. */
  async setRuleAndSurface(rule: Rule, surface: Surface): Promise<void> {
    const before = this.simulation.status();
    const outcome = await this.simulation.setRuleAndSurface(rule, surface);
    if (outcome.kind !== 'done') return;
    if (!sameRule(rule, before.rule)) this.knownRule = rule;
    if (isTwoState(rule) && hasLiveBackground(rule, surface)) this.messages.show(backgroundNotice(rule));
    if (outcome.result === 0n) return;
    const { revision } = this.simulation.status();
    void this.simulation.stop();
    const loss = sameSurface(surface, before.surface)
      ? `The new rule has no state for ${counted(outcome.result, 'cell')}.`
      : `The new size cut off ${counted(outcome.result, 'live cell')}.`;
    this.messages.show(loss, {
      offer: { label: 'Undo', take: () => void this.undoBackPast(revision) },
      until: this.simulation.replacement$,
    });
  }

  /** A beginner who clears a showpiece would otherwise draw under its rule without knowing. */
  private offerConwaysRule(): void {
    const rule = this.simulation.rule();
    if (sameRule(rule, CONWAY) || sameRule(rule, this.knownRule)) return;
    this.messages.show(`The rule is still ${ruleName(rule)}, which came with the pattern.`, {
      offer: { label: 'Use Conway’s rule', take: () => void this.useRule(CONWAY) },
    });
  }

  /** Undoes one edit, if it is still the last, along with any runs and steps since. */
  private async undoBackPast(revision: number): Promise<void> {
    if (this.simulation.status().revision !== revision) {
      return this.messages.show('There have been other changes since. Edit ▸ Undo goes back through them.');
    }
    while (this.simulation.status().revision === revision && this.simulation.status().undo) await this.retrace('undo');
  }

  /** Runs a change that starts new work, and drops the pace and the caption of the old. */
  private async afresh(change: Promise<unknown>): Promise<void> {
    const { workId } = this.simulation.status();
    await change;
    if (this.simulation.status().workId !== workId) this.view.startAfresh();
  }

  private freshSoup(): Soup {
    return { ...this.soup, seed: Math.floor(Math.random() * 1_000_000) };
  }

  private areaToFill(size: Soup['size']): Rect {
    const { surface } = this.simulation.status();
    const area = this.sitting()?.challenge.terms.area;
    if (area) return area;
    if (isGrid(surface)) return rectOfGrid(surface);
    const visible = this.viewport.visibleCells();
    const { width, height } = size ?? {
      width: min(visible.width, LARGEST_PLANE_FILL),
      height: min(visible.height, LARGEST_PLANE_FILL),
    };
    const { x, y } = centerOf(visible);
    return { x: x - width / 2n, y: y - height / 2n, width, height };
  }
}
