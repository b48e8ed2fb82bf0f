import { Engine } from '../../core/engine/engine';
import { type Exhibit, PLAIN } from '../../core/exhibit';
import { decodeLink, encodeLink, fragmentIn } from '../../core/formats/link';
import type { Reading, SurfaceChoice } from '../../core/formats/reading';
import type { Rect } from '../../core/geometry';
import { PHONE_MEMORY_MB } from '../../core/limits';
import { boundsOf, populationOf } from '../../core/pattern/pattern';
import { highestState } from '../../core/pattern/states';
import { messageOf, Refusal } from '../../core/refusal';
import { lacksState, type Rule } from '../../core/rules/rule';
import { parseRuleAndSurface } from '../../core/rules/suffix';
import { checkSurface, type Surface } from '../../core/rules/surface';
import type { World } from '../../core/world';
import { servePlayer } from '../../player/worlds';
import { LeftOut } from './left-out';

/** A pattern, and the element's `rule`. */
export interface Source {
  readonly content: string | Uint8Array;
  readonly rule: string | null;
}

export interface Opened extends Exhibit {
  readonly population: bigint;
  readonly bounds: Rect | null;
}

/** Each comes with a port: a player's channel, or else the way back for one `Answer`. */
export type Request =
  | { readonly type: 'play' }
  | { readonly type: 'open'; readonly source: Source }
  | { readonly type: 'link'; readonly exhibit: Exhibit }
  | { readonly type: 'become'; readonly code: string };

export type Answer<Result> = { readonly result: Result } | { readonly failure: string };

/** What sets the lean worker apart from the full one. */
export interface Abilities {
  /** Null if it cannot tell what the content is. */
  read(content: Source['content'], choices: { rule?: Rule; surface: SurfaceChoice }): Reading | null;
  runs(world: World): boolean;
}

declare function importScripts(url: string): void;

/** Takes over the worker's messages. Channels that are open already stay with whoever served them. */
export function serve(abilities: Abilities): void {
  const engine = new Engine({ memoryMb: PHONE_MEMORY_MB });
  onmessage = ({ data, ports: [port] }: MessageEvent<Request>): void => {
    if (data.type === 'play') return servePlayer(port, engine);
    try {
      port.postMessage({ result: resultOf(data, abilities) });
    } catch (error) {
      port.postMessage(error instanceof LeftOut ? { result: null } : { failure: messageOf(error) });
    }
  };
}

function resultOf(request: Exclude<Request, { type: 'play' }>, abilities: Abilities): unknown {
  if (request.type === 'open') return opened(request.source, abilities);
  if (request.type === 'link') return encodeLink(request.exhibit);
  return importScripts(URL.createObjectURL(new Blob([request.code], { type: 'text/javascript' })));
}

/** Null if it is beyond this worker. */
function opened(source: Source, abilities: Abilities): Opened | null {
  const exhibit = exhibitIn(source, abilities);
  if (!exhibit || !abilities.runs(exhibit.world)) return null;
  const { pattern } = exhibit.world;
  return { ...exhibit, population: populationOf(pattern), bounds: boundsOf(pattern) };
}

function exhibitIn({ content, rule }: Source, { read }: Abilities): Exhibit | null {
  const given = rule ? parseRuleAndSurface(rule) : null;
  const fragment = typeof content === 'string' && fragmentIn(content);
  if (fragment) return given ? under(given.rule, given.surface, decodeLink(fragment)) : decodeLink(fragment);
  const reading = read(content, { rule: given?.rule, surface: (own) => given?.surface ?? own });
  return reading && { ...PLAIN, world: reading.world };
}

function under(rule: Rule, surface: Surface | null, exhibit: Exhibit): Exhibit {
  const world = { ...exhibit.world, rule, surface: surface ?? exhibit.world.surface };
  const state = highestState(world.pattern);
  if (state >= rule.states) throw new Refusal(lacksState(rule, state));
  checkSurface(world.surface, rule);
  return { ...exhibit, world };
}
