import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { grouped } from '../numbers';
import { Refusal } from '../refusal';
import type { NamedWorld } from '../world';
import { inflated } from './deflate';
import { decodeSaved, encodeSaved, NewerVersion } from './saved';

// A fragment is `v1.`, then the saved form, deflated, in URL-safe base64. Links that were shared must open forever.
const PREFIX = 'v1.';

/** Every current browser opens an address this long. */
const MAX_LINK_LENGTH = 64_000;
const MAX_SAVED_BYTES = 2 * 2 ** 20;

/** The whole world as a URL's fragment, without its `#`. Comments are left out if it would not fit with them. */
export function encodeLink(world: NamedWorld): string {
  const hasComments = world.info.comments.length > 0;
  const fragment =
    fragmentOf(world) ?? (hasComments && fragmentOf({ ...world, info: { ...world.info, comments: [] } }));
  if (fragment) return fragment;
  throw new Refusal(
    `The pattern is too big for a link, whose limit is ${grouped(MAX_LINK_LENGTH)} characters. Save it as a file instead.`,
  );
}

export function decodeLink(fragment: string): NamedWorld {
  // Chat programs add the sentence's punctuation to a link, and mail breaks it into lines.
  const text = fragment.slice(0, 2 * MAX_LINK_LENGTH).replace(/^#|%20|%0[AD]|\s/gi, '');
  if (/^v\d+\./.test(text) && !text.startsWith(PREFIX)) throw new NewerVersion();
  const base64 = /^v1\.([\w-]+)[.,;:!?)=]*$/.exec(text)?.[1];
  const packed =
    base64 && base64.length % 4 !== 1 && strToU8(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), true);
  const saved = packed && inflated(packed, MAX_SAVED_BYTES);
  try {
    if (saved) return decodeSaved(saved);
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof NewerVersion) throw error;
  }
  throw new Refusal('The link is damaged or cut off. Ask for it again, or for the pattern as a file.');
}

function fragmentOf(world: NamedWorld): string | null {
  const saved = encodeSaved(world);
  if (saved.length > MAX_SAVED_BYTES) return null;
  const base64 = btoa(strFromU8(deflateSync(saved, { level: 9 }), true));
  const fragment = PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return fragment.length <= MAX_LINK_LENGTH ? fragment : null;
}
