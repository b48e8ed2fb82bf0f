import { cellsCutOff } from '../../core/editing/placement';
import type { Shape } from '../../core/editing/shapes';
import { welcomeWork } from '../../core/editing/welcome';
import { worldOf } from '../../core/engine/universe';
import type { Point, Rect } from '../../core/geometry';
import type { Action } from '../../core/history/history';
import type { Pattern } from '../../core/pattern/pattern';
import type { Transform } from '../../core/pattern/transform';
import type { Rule } from '../../core/rules/rule';
import type { Surface } from '../../core/rules/surface';
import type { PatternInfo, Work } from '../../core/world';
import { Editor, type Soup } from './editor';
import type { Ghost } from './ghost';
import type { Highlight, Projector } from './projector';
import type { Publisher } from './publisher';
import type { Resumable, Session } from './session';
import { Traveler } from './traveler';

export type Changes = ReturnType<typeof changesTo>;
export type Queries = ReturnType<typeof queriesOf>;
export type Operations = Changes & Queries;

/* eslint-disable @typescript-eslint/explicit-function-return-type -- these tables are the types that the page sees */

/** What the page may do to the world. Changes run one after another, and those that return `Sliced` can be cancelled. */
export function changesTo(session: Session, ghost: Ghost) {
  const editor = new Editor(session);
  const traveler = new Traveler(session);
  return {
    welcome: (columns: number, rows: number) => session.begin(welcomeWork(columns, rows)),
    resume: (snapshot: Resumable) => session.resume(snapshot),
    open: (work: Work) => session.restart({ label: 'open' }, work, { unsaved: false }),
    reopen: (snapshot: Resumable) => session.reopen(snapshot),
    describe: (info: PatternInfo) => session.describe(info),

    paint: (from: Point, to: Point, gesture: number) => editor.paint(from, to, gesture),
    draw: (shape: Shape) => editor.draw(shape),
    clearAll: () => editor.clearAll(),
    clearRect: (rect: Rect, label: 'clear' | 'cut') => editor.clearRect(rect, label),
    fillAll: (rect: Rect, soup: Soup) => editor.fillAll(rect, soup),
    fillRect: (rect: Rect, soup: Soup) => editor.fillRect(rect, soup),
    transform: (transform: Transform, selection: Rect | null) => editor.transform(transform, selection),
    setLaws: (rule: Rule, surface: Surface) => editor.setLaws(rule, surface),
    reset: () => editor.reset(),

    raiseGhost: (pattern: Pattern) => ghost.raise(pattern),
    liftGhost: (rect: Rect, by: Point) => ghost.lift(rect, by),
    transformGhost: (transform: Transform) => ghost.transform(transform),
    advanceGhost: () => ghost.advance(),
    placeGhost: (at: Point) => ghost.place(at),

    goTo: (generation: bigint, action: Action) => traveler.goTo(generation, action),
    goBy: (count: bigint, action: Action) => traveler.goBy(count, action),
    run: (steps: number, stride: bigint, gesture: number) => traveler.run(steps, stride, gesture),
    sprint: (gesture: number) => traveler.sprint(gesture),
    /** Ends a run. Like any change, it cuts short the request under way and brings the snapshot up to date. */
    halt: () => undefined,
    undo: () => traveler.undo(),
    redo: () => traveler.redo(),
    retract: (gesture: number) => traveler.retract(gesture),
  };
}

/** What leaves the cells alone. A query sees every earlier change, but does not wait for long work to end. */
export function queriesOf(session: Session, projector: Projector, publisher: Publisher) {
  return {
    copy: (rect: Rect | null): { work: Work; revision: number } => ({
      work: session.work(rect ?? undefined),
      revision: session.revision,
    }),
    /** The world just after the last edit. */
    origin: () => ({ world: session.withCopy(session.history.timeline.origin, worldOf), revision: session.revision }),
    bounds: () => session.universe.bounds(),
    inspect: (cell: Point) => projector.inspect(cell),
    populationIn: (rect: Rect) => projector.populationIn(rect),
    cellsCutOffBy: (surface: Surface) => cellsCutOff(surface, session.work()),
    chart: () => session.history.timeline.series.chart(),
    flushSnapshot: () => publisher.flushSnapshot(),
    markSaved: (revision: number) => {
      session.markSaved(revision);
      publisher.changed({ running: false });
    },
    highlight: (highlight: Highlight | null) => {
      projector.highlight = highlight;
      publisher.requestFrame();
    },
  };
}
