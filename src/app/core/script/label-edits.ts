// Adds, changes and deletes labels in the comments, and leaves the rest of the script as its author wrote it.
import type { Cell } from '../geometry';
import { type Label, LABEL_SIZES, placesAt, type Style } from './annotations';
import { quoted } from './label-text';
import { type Script, stringOf, USUAL_COLOR } from './script';
import { changedBy, type Replacement, replaced, spelled } from './statements';

/** What the user can set of a label. Its place is that in the present generation. */
export interface LabelDraft extends Cell, Pick<Style, 'size' | 'color'> {
  readonly text: string;
}

type Look = Pick<Style, 'size' | 'color' | 'isSizeFixed'>;

const USUAL_LOOK: Look = { size: LABEL_SIZES.usual, color: null, isSizeFixed: false };

export const LONGEST_LABEL = 200;
export const FARTHEST_LABEL = 10n ** 12n;

export function blankDraft({ x, y }: Cell): LabelDraft {
  return { text: '', x, y, size: USUAL_LOOK.size, color: USUAL_LOOK.color };
}

export function draftOf(label: Label, generation: bigint): LabelDraft {
  const [{ x, y } = label.places[0]] = placesAt(label, generation);
  return { text: label.text, x, y, size: label.style.size, color: label.style.color };
}

/** It goes before all other scripts, where none of their styles holds yet. */
export function withNewLabel(
  comments: readonly string[],
  { offset }: Script,
  draft: LabelDraft,
  zoom: number,
): readonly string[] {
  const [before, after] = lookCommands(USUAL_LOOK, draft);
  const numbers = [draft.x + offset.x, draft.y + offset.y].map(spelled).join(' ');
  const written = zoom < 1 ? -1 / zoom : zoom;
  const line = `[[ ${before}LABEL ${numbers} ${spelled(written)} ${quoted(draft.text)}${after} ]]`;
  const firstScript = comments.findIndex((comment) => /(?:^|\s)\[\[(?:\s|$)/.test(comment));
  return comments.toSpliced(firstScript < 0 ? comments.length : firstScript, 0, line);
}

export function withChangedLabel(
  comments: readonly string[],
  script: Script,
  label: Label,
  [old, draft]: readonly [old: LabelDraft, changed: LabelDraft],
): readonly string[] {
  const { word, numbers, rest } = script.statements[label.statement];
  const string = stringOf(rest)!;
  const [before, after] = lookCommands(label.style, draft);
  const replacements: Replacement[] = [
    { ...word, text: before + word.text },
    ...changedBy(numbers[0], draft.x - old.x),
    ...changedBy(numbers[1], draft.y - old.y),
    { ...string, text: (draft.text === old.text ? string.text : quoted(draft.text)) + after },
  ];
  return replaced(comments, replacements);
}

export function withoutLabel(comments: readonly string[], script: Script, label: Label): readonly string[] {
  const { word, rest } = script.statements[label.statement];
  return replaced(comments, [{ start: word.start, end: stringOf(rest)!.end, text: '' }]);
}

/** A style holds for all later labels, so what gives one label its own is followed by what takes that back. */
function lookCommands(inherited: Look, wanted: Pick<Look, 'size' | 'color'>): [before: string, after: string] {
  const commandsFor = ({ size, color }: typeof wanted): string[] => [
    ...(wanted.size === inherited.size ? [] : [`LABELSIZE ${spelled(size)}${inherited.isSizeFixed ? ' FIXED' : ''}`]),
    ...(wanted.color === inherited.color ? [] : [`COLOR LABEL ${channelsOf(color ?? USUAL_COLOR)}`]),
  ];
  return [[...commandsFor(wanted), ''].join(' '), ['', ...commandsFor(inherited)].join(' ')];
}

function channelsOf(color: string): string {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16)).join(' ');
}
