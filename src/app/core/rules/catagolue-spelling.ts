// Catagolue's spellings of rules with a wider neighborhood, which use only small letters and digits.
import { range } from './rule';

/** `g3r2b4t5s4t8`: any number of states, the range, and then from and to for birth and for survival. */
const SPANS = /^(?:g(\d+))?r(\d+)b(\d+)t(\d+)s(\d+)t(\d+)$/i;

/** `r2b0001c0s0001e8z`: in hexadecimal, a bit for each count from 1 up. The `z` is survival on 0. */
const BITS = /^(?:g(\d+))?r([2-9])b([\da-f]+)s([\da-f]+)(z?)$/i;

/** The usual spelling of such a rule. Any other text stays as it is. */
export function fromCatagolue(text: string): string {
  const spans = SPANS.exec(text);
  if (spans) {
    const [, states = '0', reach, bmin, bmax, smin, smax] = spans;
    return `R${reach},C${states},M1,S${smin}..${smax},B${bmin}..${bmax},NM`;
  }
  const [, states = '2', reach, born, survives, onZero] = BITS.exec(text) ?? [];
  const digits = Number(reach) * (Number(reach) + 1);
  if (born?.length !== digits || survives.length !== digits) return text;
  return `R${reach},C${states},S${[...(onZero ? [0] : []), ...countsIn(survives)]},B${countsIn(born)}`;
}

function countsIn(hexadecimal: string): number[] {
  const bits = BigInt(`0x${hexadecimal}`);
  return range(1, 4 * hexadecimal.length).filter((count) => (bits >> BigInt(count - 1)) & 1n);
}
