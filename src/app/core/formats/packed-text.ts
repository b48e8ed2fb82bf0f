// Bytes as text that may stand in an address: deflated, and in URL-safe base64.
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { inflated } from './deflate';

/** Every current browser opens an address this long. */
export const MAX_LINK_LENGTH = 64_000;
export const MAX_UNPACKED_BYTES = 2 * 2 ** 20;

export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Null if it is no such text. */
export function fromBase64(text: string): Uint8Array | null {
  if (/[^\w-]/.test(text) || text.length % 4 === 1) return null;
  return strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
}

/** The prefix and the bytes as a link's fragment, or null if that would be too long. */
export function packedAfter(prefix: string, bytes: Uint8Array): string | null {
  if (bytes.length > MAX_UNPACKED_BYTES) return null;
  const fragment = prefix + toBase64(deflateSync(bytes, { level: 9 }));
  return fragment.length <= MAX_LINK_LENGTH ? fragment : null;
}

/** Null if it is damaged. */
export function unpacked(text: string): Uint8Array | null {
  const packed = fromBase64(text);
  return packed && inflated(packed, MAX_UNPACKED_BYTES);
}
