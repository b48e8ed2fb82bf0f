import { inspect } from '../../core/analysis/inspect';
import type { Posing } from '../../core/building/poses';
import { fitBounds } from '../../core/display/fit-bounds';
import type { Enclosure } from '../../core/editing/enclosure';
import type { Landing } from '../../core/editing/landing';
import { cellsCutOff } from '../../core/editing/placement';
import type { Shape } from '../../core/editing/shapes';
import { worldOf } from '../../core/engine/universe';
import { type Point, type Rect, max } from '../../core/geometry';
import { GapFiller } from '../../core/history/gap-filler';
import type { Action } from '../../core/history/history';
import { welcomePieces } from '../../core/library/welcome-pieces';
import { type Pattern, isEmpty, populationOf } from '../../core/pattern/pattern';
import type { Soup } from '../../core/pattern/soup';
import type { Transform } from '../../core/pattern/transform';
import type { Rule } from '../../core/rules/rule';
import { PLANE, type Surface } from '../../core/rules/surface';
import type { PatternInfo, NamedWorld } from '../../core/world';
import type { Editor, Moment } from './editor';
import type { Provenance } from './ghost';
import type { Highlight, Projector } from './projector';
import type { Publisher } from './publisher';
import type { Session } from './session';
import type { Resumable } from './snapshot';
import { type RunLimits, TimelineStepper } from './timeline-stepper';

export type Operations = ReturnType<typeof changesTo> & ReturnType<typeof queriesOf>;

/** Some of the work, and which state of it that came from. */
export interface Copy {
  readonly world: NamedWorld;
  readonly isEmpty: boolean;
  readonly revision: number;
  readonly edition: number;
}

const FILLING_MS = 12;

/* eslint-disable @typescript-eslint/explicit-function-return-type -- these tables are the types that the page sees */

/** What the page may do to the world. Changes run one after another, and those that return `Sliced` can be cancelled. */
export function changesTo(session: Session, editor: Editor) {
  const { ghost } = editor;
  const stepper = new TimelineStepper(session);
  return {
    welcome: (columns: number, rows: number) => editor.welcome(columns, rows),
    resume: (snapshot: Resumable) => editor.begin(snapshot),
    open: (source: NamedWorld | Resumable) => editor.open(source),
    borrow: (world: NamedWorld | null, enclosure?: Enclosure) => editor.borrow(world, enclosure),
    describe: (info: PatternInfo, label: string) => session.describe(info, label),

    paint: (from: Point, to: Point, gesture: number, state = 1) => editor.paint(from, to, gesture, state),
    draw: (shape: Shape, state = 1) => editor.draw(shape, state),
    clear: (label: 'clear' | 'cut') => editor.clear(label),
    fill: (area: Rect, soup: Soup, state = 1) => editor.fill(area, soup, state),
    invert: () => editor.invert(),
    exchange: (old: Pattern, fresh: Pattern, moment: Moment, action: Action) =>
      editor.exchange(old, fresh, moment, action),
    transform: (transform: Transform) => editor.transform(transform),
    setRuleAndSurface: (rule: Rule, surface: Surface) => editor.setRuleAndSurface(rule, surface),
    reset: () => editor.reset(),
    startFromHere: (info?: PatternInfo) => editor.startFromHere(info),

    raiseGhost: (pattern: Pattern, provenance?: Provenance) => ghost.raise(pattern, provenance),
    liftGhost: (by: Point, isDragged = false) => ghost.lift(by, isDragged),
    stepGhost: (by: 1 | -1) => ghost.step(by),
    poseGhost: (posing: Posing, corner: Point) => ghost.pose(posing, corner),
    placeGhost: (at: Point, keep: boolean) => ghost.place(at, keep),

    goTo: (generation: bigint, action: Action) => stepper.goTo(generation, action),
    goBy: (count: bigint, action: Action) => stepper.goBy(count, action),
    /** Replays resumed work up to where its run had got. */
    catchUp: (generation: bigint) => stepper.reach(max(generation, session.history.timeline.origin.generation)),
    run: (steps: number, stride: bigint, gesture: number, limits: RunLimits = {}) =>
      stepper.run(steps, stride, gesture, limits),
    endRunAt: (generation: bigint, gesture: number) => stepper.endRunAt(generation, gesture),
    sprint: (gesture: number, stop?: bigint) => stepper.sprint(gesture, stop),
    /** Ends a run. Like any change, it cuts short the request under way and brings the snapshot up to date. */
    halt: () => undefined,
    undo: () => stepper.reach(editor.retrace('undo')),
    redo: () => stepper.reach(editor.retrace('redo')),
    retract: (gesture: number) => stepper.retract(gesture),
  };
}

/** What leaves the cells alone. A query sees every earlier change, but does not wait for long work to end. */
export function queriesOf(session: Session, editor: Editor, projector: Projector, publisher: Publisher) {
  const copy = (world: NamedWorld): Copy => ({
    world,
    isEmpty: isEmpty(world.pattern),
    revision: session.revision,
    edition: session.history.notes.edition,
  });
  const gaps = new GapFiller();
  const shown =
    <Args extends unknown[]>(change: (...args: Args) => void) =>
    (...args: Args) => {
      change(...args);
      publisher.refresh();
    };
  return {
    copy: () => copy(session.world()),
    /** The ghost, or else the selection, or else the whole pattern. */
    copyInHand: () => copy(session.world(editor.cellsInHand())),
    copySelected: () => copy(session.world(editor.selectedInPlace())),
    copyGhost: () => editor.ghost.copy(),
    /** The work just after the last edit. */
    copyOrigin: () => copy(session.worldAt(session.history.timeline.origin)),
    inspect: (cell: Point) => inspect(session.universe, cell),
    selectedPopulation: () => populationOf(editor.selection.cells()),
    cellsCutOffBy: (surface: Surface) => cellsCutOff(surface, session.world()),
    runsOnPlane: () => session.engine.canRun(session.universe.rule, PLANE),
    chart: () => session.history.timeline.series.chart(),
    /** Says whether to go on. */
    fillGaps: () => {
      const hasMore = gaps.fill(session.history.timeline, FILLING_MS);
      publisher.progressed();
      return hasMore;
    },
    fit: () => fitBounds(session.engine, worldOf(session.universe)),
    welcomePieces,
    flushSnapshot: () => publisher.flushSnapshot(),
    noteSaved: (edition: number, generation: bigint) => {
      session.noteSaved(edition, generation);
      publisher.changed({ running: false });
    },
    select: shown((rect: Rect | null) => editor.select(rect)),
    selectAll: shown(() => editor.selectAll()),
    dropGhost: shown(() => editor.ghost.drop()),
    setLanding: shown((landing: Landing) => editor.ghost.setLanding(landing)),
    highlight: shown((highlight: Highlight | null) => (projector.highlight = highlight)),
  };
}
