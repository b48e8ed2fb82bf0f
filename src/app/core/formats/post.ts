// Writes a forum post: RLE in [code] tags, with a script for the view and the pace.
import { drifted, inCells } from '../display/camera';
import { scriptOrigin } from '../display/script-view';
import type { Pace } from '../exhibit';
import { min, type Point } from '../geometry';
import { boundsOf } from '../pattern/pattern';
import { OPENING_WORDS, openingOf } from '../script/playback';
import { scriptOf } from '../script/script';
import { replaced, spelled } from '../script/statements';
import type { NamedWorld } from '../world';
import { writePattern } from './write';

export interface Post {
  readonly world: NamedWorld;
  /** Of the view, in subcells. */
  readonly middle: Point;
  /** In CSS pixels a cell. */
  readonly zoom: number;
  readonly pace: Pace;
  readonly caption: string;
  /** What Identify says, a line each. */
  readonly facts: readonly string[];
}

/** Starts the comments that a later post of the same pattern writes anew. */
const FACT_PREFIX = 'Identify: ';

/** LifeViewer reports a script past its limits as an error. */
const LIMITS = { rate: 60, stride: 64n, leastZoom: 1 / 16, mostZoom: 64, reach: 4096 };

export function writePost(post: Post): string {
  const { world, caption, facts } = post;
  const kept = withoutOpening(world.info.comments).filter((line) => !line.startsWith(FACT_PREFIX) && line !== caption);
  const comments = [
    ...(caption ? [caption] : []),
    ...facts.map((fact) => FACT_PREFIX + fact),
    openingFor(post),
    ...kept,
  ];
  const rle = new TextDecoder().decode(writePattern({ ...world, info: { ...world.info, comments } }, 'rle'));
  // A forum would end the code at such a tag in a comment.
  return `[code]\n${rle.replace(/\[(?=\/code\])/gi, '[ ')}[/code]\n`;
}

function withoutOpening(comments: readonly string[]): readonly string[] {
  const old = openingOf(scriptOf(comments).statements).filter(
    ({ word, numbers }) => OPENING_WORDS.includes(word.text) && numbers.length > 0,
  );
  return replaced(
    comments,
    old.map(({ word, numbers }) => ({ start: word.start, end: numbers[0].end, text: '' })),
  );
}

/** Like all of a world's script, it counts time from generation 0. */
function openingFor({ world, middle, zoom, pace }: Post): string {
  const { track } = scriptOf(world.info.comments).playback;
  const origin = drifted(
    scriptOrigin(world.surface, boundsOf(world.pattern)),
    track ?? { x: 0, y: 0 },
    world.generation,
  );
  const [x, y] = [middle.x - origin.x, middle.y - origin.y].map(inCells);
  const isInReach = Math.max(Math.abs(x), Math.abs(y)) <= LIMITS.reach && zoom >= LIMITS.leastZoom;
  const written = zoom < 1 ? -1 / zoom : Math.min(zoom, LIMITS.mostZoom);
  const view = isInReach ? [`X ${spelled(x)} Y ${spelled(y)} ZOOM ${spelled(written)}`] : [];
  const stride = min(pace.stride, LIMITS.stride);
  return [
    '[[',
    ...view,
    `GPS ${Math.min(pace.rate, LIMITS.rate)}`,
    ...(stride > 1n ? [`STEP ${stride}`] : []),
    ']]',
  ].join(' ');
}
