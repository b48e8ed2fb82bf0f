import { analyse } from 'chardet';

const SEARCHED_BYTES = 65_536;
const SAMPLE_BYTES = 2048;

/** Only the stretch from the first byte past ASCII can tell encodings apart. Most files have none, and cost nothing. */
export function decodeText(bytes: Uint8Array): string {
  const start = bytes.subarray(0, SEARCHED_BYTES).findIndex((byte) => byte > 127);
  const guesses = start < 0 ? [{ name: 'UTF-8' }] : analyse(bytes.subarray(start, start + SAMPLE_BYTES));
  // Unicode goes first, or long English comments would outvote one accent in a file of ours.
  return new TextDecoder(guesses.find(({ name }) => /^UTF-(8|16)/.test(name))?.name ?? 'windows-1252').decode(bytes);
}
