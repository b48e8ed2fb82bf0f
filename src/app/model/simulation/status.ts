import type { Turnover } from '../../core/engine/universe';
import type { Rect } from '../../core/geometry';
import type { Peak } from '../../core/history/series';
import type { Rule } from '../../core/rules/rule';
import { type Surface, isGrid } from '../../core/rules/surface';
import type { PatternInfo } from '../../core/world';
import type { Editor } from './editor';
import type { GhostStatus } from './ghost';
import type { SaveState } from './save-state';
import type { Session } from './session';

/** Everything about the world that the page shows, but for the cells. */
export interface Status {
  readonly rule: Rule;
  readonly surface: Surface;
  readonly info: PatternInfo;
  readonly generation: bigint;
  readonly population: bigint;
  readonly turnover: Turnover | null;
  readonly peak: Peak;
  /** Known on the plane only, where the view follows it. */
  readonly bounds: Rect | null;
  /** Changes when other work takes the place of this. */
  readonly workId: string;
  /** Names the timeline, so it changes with every edit. */
  readonly revision: number;
  /** Changes with all that autosave stores but the generation. */
  readonly edition: number;
  /** Whether Reset would drop edits. */
  readonly hasLaterEdits: boolean;
  readonly firstGeneration: bigint;
  readonly lastGeneration: bigint;
  readonly undo: string | null;
  readonly redo: string | null;
  /** Changes with the info and with the caption. */
  readonly descriptionId: number;
  readonly saveState: SaveState;
  /** Whether the user's work is set aside, as it is during the tour. */
  readonly isScratch: boolean;
  readonly selection: Rect | null;
  readonly ghost: GhostStatus | null;
}

export function statusOf(session: Session, editor: Editor): Status {
  const { universe, history, saveState, isScratch } = session;
  const { rule, surface, generation } = universe;
  const { series, origin } = history.timeline;
  const { info, workId, revision, edition, descriptionId, hasLaterEdits } = history.notes;
  const ghost = editor.ghost.status;
  const dropped = ghost?.isNew ? ghost.purpose : undefined;
  const unstepped = generation === origin.generation;
  return {
    rule,
    surface,
    info,
    generation,
    workId,
    revision,
    edition,
    descriptionId,
    hasLaterEdits,
    saveState,
    isScratch,
    ghost,
    population: universe.population(),
    turnover: unstepped ? { births: 0n, deaths: 0n } : (universe.turnover() ?? series.turnoverAt(generation)),
    peak: history.timeline.peakUpTo(universe),
    bounds: isGrid(surface) ? null : universe.bounds(),
    firstGeneration: origin.generation,
    lastGeneration: series.lastGeneration,
    undo: dropped ?? history.undoAction?.label ?? ghost?.purpose ?? null,
    redo: dropped ? null : (history.redoAction?.label ?? null),
    selection: editor.selection.rect,
  };
}
