// Reads a pattern's script. What is malformed or unknown is passed over, and stays in the comments as it is.
import COLOR_NAMES from 'color-name';
import type { Cell } from '../geometry';
import { type Annotation, LABEL_SIZES, type Style } from './annotations';
import { unquoted } from './label-text';
import { type Playback, playbackOf, zoomOf } from './playback';
import { asNumber, isColorCommand, isString, type Statement, statementsIn, type Token } from './statements';

export interface Script {
  readonly statements: readonly Statement[];
  readonly annotations: readonly Annotation[];
  readonly playback: Playback;
  /** LifeViewer moves the cells by this, and not the annotations. Here the annotations move the other way. */
  readonly offset: Cell;
}

type Kind = Annotation['kind'];

/** LifeViewer's own color for annotations, which is made for its black background. */
export const USUAL_COLOR = '#f0ffff';

const STILL: Cell = { x: 0, y: 0 };
const USUAL_STYLE: Style = {
  size: LABEL_SIZES.usual,
  isSizeFixed: false,
  color: null,
  opacity: 1,
  angle: 0,
  align: 'center',
  head: 0.2,
  velocity: STILL,
  generations: null,
  zooms: null,
};
const ARROW_WIDTH = 2;
const ALIGNMENTS: Record<string, Style['align']> = { LEFT: 'left', CENTER: 'center', RIGHT: 'right' };

export function scriptOf(comments: readonly string[]): Script {
  const statements = statementsIn(comments);
  const playback = playbackOf(statements);
  const valueOf = (name: string): number =>
    statements.findLast(({ word }) => word.text === name)?.numbers[0]?.value ?? 0;
  const offset = { x: valueOf('XOFFSET'), y: valueOf('YOFFSET') };
  const styles: Record<Kind, Style> = { label: USUAL_STYLE, arrow: { ...USUAL_STYLE, size: ARROW_WIDTH } };
  const annotations: Annotation[] = [];
  statements.forEach((statement, index) => {
    const { word, rest } = statement;
    const [, subject, property] =
      /^(LABEL|ARROW)([A-Z]*)$/.exec((isColorCommand(word) ? rest[0] : word)?.text ?? '') ?? [];
    if (!subject) return;
    const kind = subject.toLowerCase() as Kind;
    if (isColorCommand(word)) styles[kind] = { ...styles[kind], ...coloring(rest.slice(1)) };
    else if (property) styles[kind] = { ...styles[kind], ...restyling(property, statement) };
    else
      annotations.push(...annotationOf(kind, statement, { index, style: styles[kind], offset, track: playback.track }));
  });
  return { statements, annotations, playback, offset };
}

interface Context extends Pick<Script, 'offset'>, Pick<Playback, 'track'> {
  readonly index: number;
  readonly style: Style;
}

/** `LABEL x y zoom "text"` or `ARROW x1 y1 x2 y2 zoom`. With `FIXED` it keeps its place in a view that moves. */
function annotationOf(
  kind: Kind,
  { numbers, rest }: Statement,
  { index, style, offset, track }: Context,
): Annotation[] {
  const values = numbers.map(({ value }) => value);
  const coordinates = kind === 'label' ? 2 : 4;
  if (values.length !== coordinates + 1 || values[coordinates] === 0) return [];
  const places = (kind === 'label' ? [0] : [0, 2]).map((at) => ({
    x: values[at] - offset.x,
    y: values[at + 1] - offset.y,
  }));
  const isFixed = rest[0]?.text === 'FIXED';
  const velocity = isFixed && track ? { x: style.velocity.x + track.x, y: style.velocity.y + track.y } : style.velocity;
  const placed = { places, zoom: zoomOf(values[coordinates]), style: { ...style, velocity }, statement: index };
  if (kind === 'arrow') return [{ kind, ...placed }];
  const string = stringOf(rest);
  return string ? [{ kind, ...placed, text: unquoted(string.text) }] : [];
}

/** A label's text, among the tokens after its numbers. */
export function stringOf(rest: readonly Token[]): Token | undefined {
  return rest.slice(0, rest[0]?.text === 'FIXED' ? 2 : 1).find(isString);
}

/** For `LABELSIZE`, `ARROWT` and their like. A word such as `OFF` or `ALL` in the place of numbers ends a setting. */
function restyling(property: string, { numbers, rest }: Statement): Partial<Style> {
  const [first, second] = numbers.map(({ value }) => value);
  const next = rest[0]?.text;
  const pair = second === undefined ? null : ([first, second] as const);
  switch (property) {
    case 'SIZE':
      return first > 0 ? { size: first, isSizeFixed: next === 'FIXED', head: second ?? USUAL_STYLE.head } : {};
    case 'ALPHA':
      return first >= 0 && first <= 1 ? { opacity: first } : {};
    case 'ANGLE':
      return { angle: first ?? 0 };
    case 'ALIGN':
      return Object.hasOwn(ALIGNMENTS, next) ? { align: ALIGNMENTS[next] } : {};
    case 'TRACK':
      return { velocity: pair ? { x: first, y: second } : STILL };
    case 'T':
      return { generations: pair };
    case 'ZOOMRANGE':
      return { zooms: pair && [zoomOf(first), zoomOf(second)] };
    default:
      return {};
  }
}

/** A name, `#rrggbb`, or red, green and blue. */
function coloring(tokens: readonly Token[]): Partial<Style> {
  const name = tokens[0]?.text.toLowerCase() ?? '';
  const channels = Object.hasOwn(COLOR_NAMES, name)
    ? COLOR_NAMES[name as keyof typeof COLOR_NAMES]
    : tokens.map((token) => asNumber(token)?.value ?? NaN);
  const digits = channels.map((channel) => channel.toString(16).padStart(2, '0')).join('');
  const color = [name, `#${digits}`].find((spelling) => /^#[\da-f]{6}$/.test(spelling));
  return color ? { color: color === USUAL_COLOR ? null : color } : {};
}
