// The worker behind all the elements of a page. It reads their patterns, makes their links, and runs them.
import { expose } from 'comlink';
import { Engine } from '../core/engine/engine';
import { type Exhibit, PLAIN } from '../core/exhibit';
import { decodeLink, encodeLink, fragmentIn } from '../core/formats/link';
import { readPattern } from '../core/formats/read';
import type { Rect } from '../core/geometry';
import { PHONE_MEMORY_MB } from '../core/limits';
import { boundsOf, populationOf } from '../core/pattern/pattern';
import { highestState } from '../core/pattern/states';
import { Refusal } from '../core/refusal';
import { lacksState, type Rule } from '../core/rules/rule';
import { checkSurface } from '../core/rules/rule-on-surface';
import { parseRuleAndSurface } from '../core/rules/suffix';
import { isGrid, type Surface } from '../core/rules/surface';
import type { Annotation } from '../core/script/annotations';
import type { Playback } from '../core/script/playback';
import { scriptOf } from '../core/script/script';
import { servePlayer } from '../player/worlds';
import '../player/refusal-transfer';

/** A pattern, and the element's `rule`. */
export interface Source {
  readonly content: string | Uint8Array;
  readonly rule: string | null;
}

export interface Opened extends Exhibit {
  readonly population: bigint;
  readonly bounds: Rect | null;
  readonly annotations: readonly Annotation[];
  readonly playback: Playback;
}

const engine = new Engine({ memoryMb: PHONE_MEMORY_MB });
const service = { open, linkTo: encodeLink, play: (port: MessagePort): void => servePlayer(port, engine) };

export type ElementService = typeof service;

expose(service);

function open(source: Source): Opened {
  const exhibit = exhibitIn(source);
  const { pattern, info, surface } = exhibit.world;
  const { annotations, playback } = scriptOf(info.comments);
  // A link has a view and a pace of its own, and waits to be started.
  const opening = exhibit.pace ? { x: null, y: null, zoom: null, startsItself: false } : {};
  return {
    ...exhibit,
    pace: exhibit.pace ?? playback.pace,
    population: populationOf(pattern),
    bounds: boundsOf(pattern),
    annotations,
    playback: { ...playback, ...opening, track: isGrid(surface) ? null : playback.track },
  };
}

function exhibitIn({ content, rule }: Source): Exhibit {
  const given = rule ? parseRuleAndSurface(rule) : null;
  const fragment = typeof content === 'string' && fragmentIn(content);
  if (fragment) return given ? under(given.rule, given.surface, decodeLink(fragment)) : decodeLink(fragment);
  const { world } = readPattern(content, { rule: given?.rule, surface: (own) => given?.surface ?? own });
  return { ...PLAIN, world };
}

function under(rule: Rule, surface: Surface | null, exhibit: Exhibit): Exhibit {
  const world = { ...exhibit.world, rule, surface: surface ?? exhibit.world.surface };
  const state = highestState(world.pattern);
  if (state >= rule.states) throw new Refusal(lacksState(rule, state));
  checkSurface(world.surface, rule);
  return { ...exhibit, world };
}
