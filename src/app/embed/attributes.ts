import { MAX_FILE_BYTES, MAX_GENERATION } from '../core/limits';
import { grouped } from '../core/numbers';
import { Refusal } from '../core/refusal';
import type { Source } from './element.worker';

/** A change to one of these reads the pattern again. */
export const SOURCE_ATTRIBUTES = ['src', 'code', 'rule'];
export const OTHER_ATTRIBUTES = ['rate', 'zoom', 'loop', 'caption', 'app'];

/** How the element is asked to play. What is null is left to the pattern. */
export interface PlayOptions {
  readonly rate: number | null;
  readonly zoom: number | null;
  readonly loop: bigint | null;
}

/** A bare `loop` has no count, and waits for the pattern to leave the picture. */
export const UNCOUNTED = MAX_GENERATION;

export function playOptionsOf(element: Element): PlayOptions {
  const loop = element.getAttribute('loop');
  const isBare = loop !== null && ['', 'loop', 'true'].includes(loop);
  if (loop !== null && !isBare && !/^[1-9]\d{0,999}$/.test(loop)) {
    throw new Refusal(`The loop is a whole number of generations from 1 up, not "${loop}".`);
  }
  const loopOf = (text: string): bigint => (isBare ? UNCOUNTED : BigInt(text));
  return {
    rate: numberIn(element, 'rate', 'generations a second', 0.1, 1_000_000),
    zoom: numberIn(element, 'zoom', 'pixels a cell', 0.001, 64),
    loop: loop === null ? null : loopOf(loop),
  };
}

function numberIn(element: Element, name: string, unit: string, least: number, most: number): number | null {
  const text = element.getAttribute(name);
  if (text === null) return null;
  if (Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Refusal(`The ${name} is from ${least} to ${grouped(most)} ${unit}, not "${text}".`);
}

export async function sourceOf(element: Element): Promise<Source> {
  const [src, code, rule] = SOURCE_ATTRIBUTES.map((name) => element.getAttribute(name));
  if (code && !/(^\s*|#)v\d+\./.test(code))
    throw new Refusal('The code is what follows the # of a link, from "v2." on.');
  const content = code || (src ? await fetched(src) : unindented(element.textContent ?? ''));
  if (!src && !content) throw new Refusal('There is no pattern. Give one as text, as a src or as a code.');
  return { content, rule };
}

/** A page indents its text, and in a board a space may be a cell. */
function unindented(text: string): string {
  const lines = text
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n');
  const indent = lines.reduce((least, line) => Math.min(least, line.trim() ? line.search(/\S/) : least), Infinity);
  return lines.map((line) => line.slice(indent)).join('\n');
}

async function fetched(src: string): Promise<Uint8Array> {
  const refusal = (why: string): Refusal => new Refusal(`${src.slice(0, 200)} could not be loaded. ${why}`);
  if (location.protocol === 'file:' && !/^(https?|data|blob):/i.test(src)) {
    throw refusal('A page that is opened as a file may not read other files, so put the pattern in the element.');
  }
  const unreachable = (): never => {
    throw refusal('Check the connection. A file on another site needs that site to allow it, by CORS.');
  };
  const response = await fetch(src).catch(unreachable);
  if (!response.ok) throw refusal(`The server answered ${response.status}.`);
  const file = await response.blob().catch(unreachable);
  // One byte past the limit is enough for the reader to refuse it.
  return new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
}
