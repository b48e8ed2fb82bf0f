import { lanesIn } from '../../core/analysis/lanes';
import { inSandbox } from '../../core/analysis/sandbox';
import { whyNotUnder } from '../../core/building/scope';
import { visibleCells } from '../../core/display/viewport';
import { grown, type Point, type Rect, sameRect } from '../../core/geometry';
import { type Lane, movedLane, type ShownLane } from '../../core/lane';
import { liveCells } from '../../core/marked';
import type { Pattern } from '../../core/pattern/pattern';
import { unmarked } from '../../core/rules/families';
import type { Ghost } from './ghost';
import type { Scene } from './protocol';
import type { Session } from './session';

/** A spaceship that is only partly in view is found whole. */
const MARGIN = 16n;

/** Finds the lanes to draw. It keeps its last answers, since most frames differ only in where the ghost is. */
export class LaneFinder {
  private inView: { moves: number; revision: number; area: Rect; lanes: readonly ShownLane[] } | null = null;
  private ofGhost: { key: string; lanes: readonly ShownLane[] } | null = null;

  constructor(
    private readonly session: Session,
    private readonly ghost: Ghost,
  ) {}

  /** A part's inputs and outputs show whether or not the scene asks for lanes. */
  lanesFor({ lanes: areWanted, viewport, ghostAt }: Scene): ShownLane[] {
    if (whyNotUnder(this.session.universe.rule, 'Lanes are')) return [];
    return [
      ...(areWanted ? this.worldLanes(grown(visibleCells(viewport), MARGIN)) : []),
      ...(ghostAt ? this.ghostLanes(ghostAt, areWanted) : []),
    ];
  }

  private worldLanes(area: Rect): readonly ShownLane[] {
    const { universe, history, revision } = this.session;
    const { moves } = history;
    const last = this.inView;
    if (last?.moves === moves && last.revision === revision && sameRect(last.area, area)) return last.lanes;
    const lanes = this.shown('world', [universe.extract(area)]);
    this.inView = { moves, revision, area, lanes };
    return lanes;
  }

  private ghostLanes(at: Point, withShips: boolean): ShownLane[] {
    const { held, status } = this.ghost;
    if (!held) return [];
    const key = `${status?.version} ${withShips} ${this.session.universe.rule.key}`;
    if (this.ofGhost?.key !== key) {
      const { inputs, outputs } = held.ports;
      const ships = withShips ? [held.cells, ...outputs] : outputs;
      this.ofGhost = { key, lanes: [...this.shown('input', inputs), ...this.shown('ghost', ships)] };
    }
    return this.ofGhost.lanes.map((lane) => movedLane(lane, at));
  }

  private shown(of: ShownLane['of'], patterns: readonly Pattern[]): ShownLane[] {
    const { engine, universe } = this.session;
    const { rule } = universe;
    const lanes: Lane[] = inSandbox(engine, { rule: unmarked(rule) }, {}, (sandbox) =>
      patterns.flatMap((pattern) => lanesIn(sandbox, liveCells({ rule, pattern }))),
    );
    return lanes.map((lane) => ({ ...lane, of }));
  }
}
