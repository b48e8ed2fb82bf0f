import { strFromU8, strToU8 } from 'fflate';
import { type Exhibit, PLAIN, decodePresentation, encodePresentation } from '../exhibit';
import { grouped } from '../numbers';
import { Refusal } from '../refusal';
import { isFromFile } from '../rules/families';
import type { Rule } from '../rules/rule';
import { tidiedFragment } from './link-text';
import { MAX_LINK_LENGTH, MAX_UNPACKED_BYTES, packedAfter, unpacked } from './packed-text';
import { decodeSaved, encodeSaved, NewerVersion } from './saved';
import { withoutIcons } from '../rules/rule-file';

// A fragment is `v2.`, then in URL-safe base64, deflated: the presentation, a zero byte, and the saved form.
// Version 1 has the saved form alone. Links that were shared must open forever.
const VERSION = 2;

/** The whole exhibit as a URL's fragment, without its `#`. Comments are left out if it would not fit with them. */
export function encodeLink(exhibit: Exhibit): string {
  const world = { ...exhibit.world, rule: linkedRule(exhibit.world.rule) };
  const bare = { ...exhibit, world: { ...world, info: { ...world.info, comments: [] } } };
  const fragment = fragmentOf({ ...exhibit, world }) ?? (world.info.comments.length > 0 && fragmentOf(bare));
  if (fragment) return fragment;
  throw new Refusal(
    `The pattern is too big for a link, whose limit is ${grouped(MAX_LINK_LENGTH)} characters. Save it as a file instead.`,
  );
}

/** The fragment of a text that is a link, or a link's code with or without its `#`. */
export function fragmentIn(text: string): string | undefined {
  return /^\s*(?:[^\s#]*#)?(v\d+\.[^]*)/.exec(text)?.[1];
}

export function decodeLink(fragment: string): Exhibit {
  const text = tidiedFragment(fragment);
  const version = Number(/^v(\d+)\./.exec(text)?.[1]);
  if (version > VERSION) throw new NewerVersion();
  const bytes = /^v[12]\../.test(text) && unpacked(text.slice('v2.'.length));
  try {
    if (bytes) return version === 1 ? { ...PLAIN, world: decodeSaved(bytes) } : exhibitIn(bytes);
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof NewerVersion) throw error;
  }
  throw new Refusal('The link is damaged or cut off. Ask for it again, or for the pattern as a file.');
}

/** Icons are most of many rule files, and would fill a link. */
function linkedRule(rule: Rule): Rule {
  return isFromFile(rule) ? { ...rule, source: withoutIcons(rule.source) } : rule;
}

function exhibitIn(bytes: Uint8Array): Exhibit {
  const end = bytes.indexOf(0);
  return { world: decodeSaved(bytes.subarray(end + 1)), ...decodePresentation(strFromU8(bytes.subarray(0, end))) };
}

function fragmentOf(exhibit: Exhibit): string | null {
  const lead = strToU8(`${encodePresentation(exhibit).replaceAll('\0', '')}\0`);
  const saved = encodeSaved(exhibit.world);
  return saved.length > MAX_UNPACKED_BYTES ? null : packedAfter(`v${VERSION}.`, Uint8Array.from([...lead, ...saved]));
}
