import { Injectable, inject } from '@angular/core';
import type { Landing } from '../core/editing/landing';
import { capitalized } from '../core/numbers';
import type { Transform } from '../core/pattern/transform';
import { Activities } from '../model/activities';
import { AnalysisModel } from '../model/analysis.model';
import { EditorModel, type Tool } from '../model/editor.model';
import { type Panel, PanelsModel } from '../model/panels.model';
import { SettingsModel } from '../model/settings.model';
import { SimulationModel } from '../model/simulation.model';
import { AnalysisController } from './analysis.controller';
import { ChallengeController } from './challenge.controller';
import { CheckController } from './check.controller';
import { ClipboardController } from './clipboard.controller';
import { type Command, type Menu, commandsIn } from './command';
import { ControllerService } from './controller.service';
import { CursorController } from './cursor.controller';
import { DIALOGS } from './dialogs';
import { EarlierWorkController } from './earlier-work.controller';
import { EditController } from './edit.controller';
import { ExportController } from './export.controller';
import { GhostController } from './ghost.controller';
import { ImportController } from './import.controller';
import { LibraryController } from './library.controller';
import { PictureController } from './picture.controller';
import { SearchController } from './search.controller';
import { SettlingController } from './settling.controller';
import { SolveController } from './solve.controller';
import { TalkController } from './talk.controller';
import { TourController } from './tour.controller';
import { ViewController, type ViewOption } from './view.controller';

const DIRECTIONS = [
  { name: 'up', arrow: 'ArrowUp', letter: 'W', dx: 0, dy: -1 },
  { name: 'left', arrow: 'ArrowLeft', letter: 'A', dx: -1, dy: 0 },
  { name: 'down', arrow: 'ArrowDown', letter: 'S', dx: 0, dy: 1 },
  { name: 'right', arrow: 'ArrowRight', letter: 'D', dx: 1, dy: 0 },
];

/** Every command, in the menu where it belongs. */
// prettier-ignore
@Injectable({ providedIn: 'root' })
export class CommandTable {
  private readonly simulation = inject(SimulationModel);
  private readonly editor = inject(EditorModel);
  private readonly settings = inject(SettingsModel).values;
  private readonly panels = inject(PanelsModel);
  private readonly activities = inject(Activities);
  private readonly stopsWhenSettled = inject(AnalysisModel).stopWhenSettled;
  private readonly time = inject(ControllerService);
  private readonly edit = inject(EditController);
  private readonly cursor = inject(CursorController);
  private readonly ghost = inject(GhostController);
  private readonly clipboard = inject(ClipboardController);
  private readonly view = inject(ViewController);
  private readonly imports = inject(ImportController);
  private readonly library = inject(LibraryController);
  private readonly earlierWork = inject(EarlierWorkController);
  private readonly exports = inject(ExportController);
  private readonly analysis = inject(AnalysisController);
  private readonly search = inject(SearchController);
  private readonly checking = inject(CheckController);
  private readonly settling = inject(SettlingController);
  private readonly solving = inject(SolveController);
  private readonly challenges = inject(ChallengeController);
  private readonly pictures = inject(PictureController);
  private readonly tour = inject(TourController);
  private readonly talk = inject(TalkController);
  private readonly dialogs = inject(DIALOGS);

  private readonly status = this.simulation.status;
  private readonly running = this.simulation.running;
  private readonly hasGhost = (): boolean => this.editor.ghost() !== null;
  private readonly hasSelection = (): boolean => this.editor.selection() !== null;

  /** Commands that also have a button. */
  readonly named = {
    start: { label: 'Start', keys: ['Enter'], enabled: () => !this.running(), run: () => this.time.start() },
    stop: { label: 'Stop', keys: ['Enter'], enabled: this.running, run: () => this.time.stop() },
    step: { label: 'Step', keys: ['Space'], repeats: true, run: () => this.time.step() },
    stepBack: { label: 'Step back', keys: ['B'], repeats: true, enabled: () => this.status().generation > this.status().firstGeneration, run: () => this.time.stepBack() },
    cut: { label: 'Cut', keys: ['Ctrl+X'], enabled: () => this.hasGhost() || this.hasSelection(), run: () => this.clipboard.cut() },
    copy: { label: 'Copy', keys: ['Ctrl+C'], run: () => this.clipboard.copy() },
    move: { label: 'Move selection', keys: ['M'], enabled: this.hasSelection, run: () => this.ghost.lift() },
    rotate: { ...this.transform('Rotate right', '>', 'rotate-right'), repeats: true },
    flip: this.transform('Flip horizontally', 'H', 'flip-horizontal'),
    place: { label: 'Place the ghost', keys: ['Enter'], enabled: this.hasGhost, run: () => this.ghost.place({ keep: false }) },
    advance: { label: 'Advance the ghost a generation', keys: ['Space'], repeats: true, enabled: this.hasGhost, run: () => this.ghost.step(1) },
    takeBack: { label: 'Take the ghost back a generation', keys: ['B'], repeats: true, enabled: this.hasGhost, run: () => this.ghost.step(-1) },
    tryPlacements: { label: 'Try placements', keys: ['T'], enabled: this.hasGhost, run: () => this.ghost.tryPlacements() },
    fit: { label: 'Fit', keys: ['F'], run: () => this.view.fitOrWiden() },
    reset: { label: 'Reset', keys: ['R'], run: () => this.edit.reset() },
    fill: { label: 'Random fill', keys: ['N'], repeats: true, run: () => this.edit.fill() },
    clear: { label: 'Clear', keys: ['Delete', 'Backspace'], run: () => this.edit.clear() },
    library: { label: 'Library…', keys: ['L'], run: () => this.library.browse() },
    undo: this.retrace('Undo', 'undo', ['Ctrl+Z']),
    info: { label: 'Pattern info…', run: () => this.exports.editInfo() },
    rule: { label: 'Rule…', run: () => this.edit.chooseRule() },
    size: { label: 'Size and edges…', run: () => this.edit.chooseSize() },
    tour: { label: 'Take the tour', run: () => this.tour.goTo(0) },
    challenges: { label: 'Challenges…', run: () => this.challenges.choose() },
    next: { label: 'Next slide, or step of the tour', keys: ['PageDown'], run: () => this.talk.move(1) },
    back: { label: 'Previous slide or step', keys: ['PageUp'], run: () => this.talk.move(-1) },
    save: { label: 'Save', keys: ['Ctrl+S'], run: () => this.exports.save() },
    escape: { label: 'Cancel long work, a ghost, a shape, the selection, the tour, a challenge or presenting', keys: ['Escape'], run: () => (this.panels.talk() && !this.activities.current() ? this.talk.end() : this.edit.escape()) },
  } satisfies Record<string, Command>;

  readonly tools = (['draw', 'pan', 'select', 'line', 'rectangle', 'label'] as const).map((tool) => ({ tool, command: this.tool(tool) }));

  /** On the ghost's bar. */
  readonly landings: Menu = { label: 'How it lands', exclusive: true, groups: [[
    this.landing('add', 'Cells beneath it stay'),
    this.landing('replace', 'Its box is cleared first'),
    this.landing('toggle', 'Live cells beneath its own die'),
    this.landing('erase', 'It only removes cells'),
  ]] };

  readonly menus: readonly Menu[] = [
    { label: 'File', groups: [
      [
        { label: 'Open…', keys: ['Ctrl+O'], run: () => this.imports.chooseFile() },
        { label: 'Open clipboard', run: () => this.clipboard.open() },
        this.named.library,
      ], [
        this.named.save,
        { label: 'Keep', run: () => this.exports.keep() },
        { label: 'Export…', run: () => this.exports.export() },
        { label: 'Copy link', run: () => this.exports.copyLink() },
        { label: 'Copy as post', run: () => this.exports.copyPost() },
        { label: 'Copy embed code', run: () => this.exports.copyEmbedCode() },
        { label: 'Make a challenge…', run: () => this.challenges.make() },
      ], [
        this.named.info,
        { label: 'Restore previous work…', run: () => this.earlierWork.restore() },
      ],
    ] },
    { label: 'Edit', groups: [
      [this.named.undo, this.retrace('Redo', 'redo', ['Ctrl+Y', 'Ctrl+Shift+Z'])],
      [{ label: 'Tool', exclusive: true, groups: [this.tools.map(({ command }) => command)] }],
      [
        this.named.cut,
        this.named.copy,
        { label: 'Paste', keys: ['Ctrl+V'], run: () => this.clipboard.paste() },
        { label: 'Text or picture…', run: () => this.pictures.compose(null) },
        { label: 'Select all', keys: ['Ctrl+A'], run: () => this.cursor.selectAll() },
      ], [
        { label: 'Move or turn', unfolds: true, groups: [[
          this.named.move,
          this.named.rotate,
          this.transform('Rotate left', '<', 'rotate-left'),
          this.named.flip,
          this.transform('Flip vertically', 'V', 'flip-vertical'),
          { label: 'Invert', run: () => this.edit.invert() },
        ]] },
      ], [
        this.named.fill,
        { label: 'Random fill with options…', run: () => this.edit.chooseFill() },
        this.named.clear,
      ],
    ] },
    { label: 'Simulation', groups: [
      [
        this.named.start,
        this.named.stop,
        this.named.step,
        this.named.stepBack,
        this.named.reset,
        { label: 'Start from here', run: () => this.edit.startFromHere() },
        { label: 'Go to generation…', keys: ['G'], run: () => this.time.chooseGeneration() },
        { label: 'Run backward…', run: () => this.solving.runBackward() },
      ], [
        { label: 'Rate…', run: () => this.time.chooseRate() },
        { label: 'Speed', unfolds: true, groups: [[
          { label: 'Faster', keys: ['+', '='], repeats: true, run: () => this.time.faster() },
          { label: 'Slower', keys: ['-'], repeats: true, run: () => this.time.slower() },
          { label: 'Full speed', checked: () => this.settings().fullSpeed, run: () => this.time.toggleFullSpeed() },
        ]] },
      ], [
        { label: 'Stop when settled', checked: this.stopsWhenSettled, run: () => this.settling.toggle() },
      ],
    ] },
    { label: 'World', groups: [
      [
        this.named.size,
        this.named.rule,
        { label: 'Explore rules…', run: () => this.search.exploreRules() },
      ],
    ] },
    { label: 'View', groups: [
      [
        { label: 'Colors…', run: () => this.view.chooseColors() },
        { ...this.option('Grid lines', 'gridLines'), hint: () => this.view.gridLinesHint() },
        this.option('Square cells', 'squareCells'),
        { label: 'More to show', unfolds: true, groups: [[
          this.option('Crosshair', 'crosshair'),
          this.option('Trails', 'trails'),
          { ...this.option('Neighbor counts', 'neighborCounts'), hint: () => this.view.countsHint() },
          { ...this.option('Lanes', 'lanes'), hint: () => this.view.lanesHint() },
          this.option('Labels', 'labels'),
        ]] },
      ], [
        this.named.fit,
        { label: 'Zoom in', keys: [']'], repeats: true, run: () => this.view.zoom(1) },
        { label: 'Zoom out', keys: ['['], repeats: true, run: () => this.view.zoom(-1) },
        { label: 'Go to cell…', keys: ['J'], run: () => this.cursor.chooseCell() },
      ],
      [this.panel('Statistics', 'statistics'), this.panel('Graph', 'graph'), this.panel('Timeline', 'timeline')],
      [{ label: 'Present', run: () => this.talk.begin() }],
    ] },
    { label: 'Analyze', groups: [
      [
        { label: 'Identify', keys: ['I'], run: () => this.analysis.analyze('identify') },
        { label: 'Census', run: () => this.analysis.analyze('census') },
        this.panel('Explain cell', 'explain'),
      ], [
        { label: 'Find…', run: () => this.solving.find() },
        { label: 'Search soups…', run: () => this.search.searchSoups() },
        { label: 'Check answers…', run: () => this.checking.ask() },
      ],
    ] },
    { label: 'Help', groups: [
      [
        { label: 'Instructions', keys: ['?', 'F1'], run: () => this.dialogs.open('instructions', null) },
        this.named.tour,
        this.named.challenges,
        { label: 'About', run: () => this.dialogs.open('about', null) },
      ],
    ] },
  ];

  private readonly pans = DIRECTIONS.map(({ name, letter, dx, dy }) => ({ label: `Pan ${name}`, keys: [letter], repeats: true, run: () => this.view.nudge(dx, dy) }));

  /** Commands that have a key but no menu item. */
  readonly keysOnly: Menu = { label: 'On the grid', groups: [
    DIRECTIONS.map(({ name, arrow, dx, dy }) => ({ label: `Move the cursor or ghost ${name}`, keys: [arrow], repeats: true, run: () => this.cursor.move(dx, dy) })),
    [{ label: 'Toggle the cell, set an end of a line or rectangle, or edit a label', keys: ['X'], run: () => this.edit.actAtCursor() }],
    DIRECTIONS.map(({ name, arrow, dx, dy }) => ({ label: `Select ${name}`, keys: [`Shift+${arrow}`], repeats: true, run: () => this.cursor.extendSelection(dx, dy) })),
    this.pans,
    [
      this.named.place,
      { label: 'Place the ghost and keep it', keys: ['Shift+Enter'], enabled: this.hasGhost, run: () => this.ghost.place({ keep: true }) },
      this.named.advance,
      this.named.takeBack,
      this.named.tryPlacements,
      { label: 'Finish a line or rectangle', keys: ['Enter'], enabled: () => this.editor.sketch() !== null, run: () => this.edit.finishSketch() },
      this.named.escape,
    ],
    [this.named.next, this.named.back],
  ] };

  /** In the order in which they are offered a key. */
  readonly all: readonly Command[] = [this.keysOnly, ...this.menus].flatMap(commandsIn);

  /** What the keys may do while presenting: run, look and turn the page, but change no cell. */
  readonly whilePresenting: readonly Command[] = [
    ...this.menus.filter(({ label }) => label === 'Simulation' || label === 'View').flatMap(commandsIn),
    ...this.pans, this.named.next, this.named.back, this.named.escape,
  ];

  private retrace(label: string, direction: 'undo' | 'redo', keys: string[]): Command {
    const detail = (): string | null => this.status()[direction];
    return { label, keys, detail, repeats: true, enabled: () => detail() !== null, run: () => this.edit.retrace(direction) };
  }

  private tool(tool: Tool): Command {
    return { label: capitalized(tool), checked: () => this.editor.tool() === tool, run: () => this.edit.useTool(tool) };
  }

  private landing(landing: Landing, hint: string): Command {
    const checked = (): boolean => this.editor.ghostStatus()?.landing === landing;
    return { label: capitalized(landing), hint: () => hint, checked, run: () => this.ghost.setLanding(landing) };
  }

  private transform(label: string, key: string, transform: Transform): Command {
    return { label, keys: [key], run: () => this.edit.transform(transform) };
  }

  private option(label: string, option: ViewOption): Command {
    return { label, checked: () => this.settings()[option], run: () => this.view.toggle(option) };
  }

  private panel(label: string, panel: Panel): Command {
    return { label, checked: () => this.panels.isOpen(panel), run: () => this.panels.toggle(panel) };
  }
}
