import { InjectionToken, type Signal } from '@angular/core';
import type { Placement } from '../core/building/outcomes';
import type { Draft } from '../core/challenges/drafting';
import type { WrongAnswer } from '../core/checking/grades';
import type { Colors } from '../core/display/palette';
import type { Pace } from '../core/exhibit';
import type { Point, Rect } from '../core/geometry';
import type { LibraryEntry } from '../core/library/entry';
import type { Ports } from '../core/library/parts';
import type { Showpiece } from '../core/library/staging';
import type { Pattern } from '../core/pattern/pattern';
import type { Soup } from '../core/pattern/soup';
import type { Rule } from '../core/rules/rule';
import type { Surface } from '../core/rules/surface';
import type { LabelDraft } from '../core/script/label-edits';
import type { OwnPattern } from '../core/search/explore';
import type { Reversal } from '../core/solving/reversal';
import type { NamedWorld, PatternInfo, World } from '../core/world';
import type { CheckRequest, Grading } from '../model/jobs/checking';
import type { ExportRequest, Exported } from '../model/jobs/exporting';
import type { LiveSymbol } from '../model/jobs/reading';
import type { Preview } from '../model/jobs/restoring';
import type { SearchModel } from '../model/search.model';
import type { GhostCopy } from '../model/simulation/ghost';
import type { Status } from '../model/simulation/status';
import { RuleShelf } from '../model/storage/rule-shelf';
import type { WorkSummary } from '../model/storage/work-record';

export interface GridSize {
  readonly columns: number;
  readonly rows: number;
}

export interface RuleChoice {
  readonly rule: Rule;
  readonly surface: Surface;
  readonly allowFlashing: boolean;
}

export interface Choice {
  readonly title: string;
  readonly text: string;
  /** The first is the default. */
  readonly options: readonly string[];
}

/** What each dialog is given, and what it hands back on Apply. */
export interface DialogTypes {
  size: {
    data: {
      surface: Surface;
      rule: Rule;
      runsOnPlane: boolean;
      windowSize: GridSize;
      cellsCutOffBy(surface: Surface): Promise<bigint>;
    };
    result: Surface;
  };
  rule: { data: RuleChoice & { shelf: Pick<RuleShelf, 'files' | 'forget'> }; result: RuleChoice };
  rate: { data: Pace; result: Pace };
  /** Null follows the system's theme. */
  colors: {
    data: { colors: Colors | null; themeColors: Colors; preview(colors: Colors): void };
    result: Colors | null;
  };
  fill: { data: Soup & { roomFor(size: Soup['size']): Rect }; result: Soup };
  generation: { data: { current: bigint; first: bigint }; result: bigint };
  cell: { data: { cell: Point; area: Rect | null }; result: Point };
  library: {
    data: readonly LibraryEntry[];
    result: { piece: Showpiece; bounds: Rect | null; action: 'open' | 'insert'; runs: boolean; ports?: Ports };
  };
  placements: { data: { ghost: GhostCopy; middle: Point; names: ReadonlyMap<string, string> }; result: Placement };
  export: {
    data: {
      areas: { view: Rect; selection: Rect | null };
      colors: Colors;
      gridLines: boolean;
      rate: number;
      /** The file, or why there is none. A later preview cancels it. */
      preview(request: ExportRequest): Promise<Exported | string | undefined>;
    };
    result: ExportRequest;
  };
  info: { data: Status & { caption: string }; result: { info: PatternInfo; caption: string } };
  earlierWork: {
    data: {
      works: readonly WorkSummary[];
      preview(work: WorkSummary): Promise<Preview | undefined>;
      /** Says whether it is gone. */
      delete(work: WorkSummary): Promise<boolean>;
    };
    result: WorkSummary;
  };
  search: { data: { rule: Rule; search: SearchModel; download(file: File): void }; result: Showpiece };
  explore: { data: { rule: Rule; own: OwnPattern | null }; result: Rule };
  /** The result is the id of one of the course. */
  challenges: { data: null; result: string };
  draft: { data: { world: NamedWorld; area: Rect }; result: Draft };
  /** It starts with this picture, or else with a word. */
  picture: { data: { file: File | null }; result: { pattern: Pattern; name: string } };
  reverse: { data: Reversal; result: Reversal };
  /** A find that is in place has the user's cells, and belongs where it is. */
  find: {
    data: { world: World; isSelection: boolean; names: ReadonlyMap<string, string> };
    result: { world: NamedWorld; isInPlace: boolean };
  };
  /** A result of null deletes the label. */
  label: { data: { label: LabelDraft; isNew: boolean }; result: LabelDraft | null };
  /** For more options than fit as buttons. `action` names the button that takes the chosen one. */
  list: { data: Choice & { action: string }; result: string };
  liveSymbol: { data: readonly LiveSymbol[]; result: string };
  check: { data: { request: CheckRequest; surface: Surface; board?: Rect; problem: string }; result: CheckRequest };
  /** The result is 'back', or an answer to show on the grid. */
  grades: { data: { grading: Grading; chosen?: WrongAnswer; save(): void }; result: WrongAnswer | 'back' };
  choice: { data: Choice; result: string };
  instructions: { data: null; result: never };
  about: { data: null; result: never };
}

export type DialogName = keyof DialogTypes;
export type DialogData<Name extends DialogName> = DialogTypes[Name]['data'];
export type DialogResult<Name extends DialogName> = DialogTypes[Name]['result'];
/**
 * A dialog's data, or a promise of it, so that keys typed while it loads go to the dialog. If the promise gives
 * undefined, no dialog opens.
 */
export type Awaitable<Name extends DialogName> = DialogData<Name> | Promise<DialogData<Name> | undefined>;

export interface Dialogs {
  readonly isOpen: Signal<boolean>;
  /** Resolves to undefined on Cancel. */
  open<Name extends DialogName>(name: Name, data: Awaitable<Name>): Promise<DialogResult<Name> | undefined>;
  /** Cancels the dialog that is open. */
  close(): void;
}

/** The view provides this, so that controllers can ask the user things without knowing any component. */
export const DIALOGS = new InjectionToken<Dialogs>('Dialogs');
