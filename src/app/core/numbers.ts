import { MAX_GENERATION } from './limits';
import { Refusal } from './refusal';

/** `2.50e3`: the whole part, the decimals without their last zeros, and the exponent. */
const SCIENTIFIC = /^(\d+)(?:\.(?=\d)(\d*[1-9])?0*)?e\+?(\d{1,6})$/i;

const MAX_DIGITS = 1001;
const GROUPED_DIGITS = /^\d{1,3}(?:[,_' \u00a0\u202f]\d{3})+$/;

/** 1234567 as `1,234,567`, at any size. */
export function grouped(value: bigint | number): string {
  const text = String(value);
  const startsGroup = (at: number): boolean => (text.length - at) % 3 === 0;
  return text.replace(/\B(?=\d)/g, (_, at: number) => (startsGroup(at) ? ',' : ''));
}

/** `1 cell`, `2 cells`. `digits` spells the number some other way, such as briefly. */
export function counted(value: bigint | number, noun: string, digits = grouped(value)): string {
  return `${digits} ${noun}${Number(value) === 1 ? '' : 's'}`;
}

/** `a, b and c`. `Intl.ListFormat` takes milliseconds to set up. */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : items.join('');
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Like `grouped`, but `1.23e45` once the number has more than `digits` digits. */
export function brief(value: bigint, digits = 15): string {
  if (value < 0n) return `-${brief(-value, digits)}`;
  const text = String(value);
  return text.length <= digits ? grouped(value) : `${text[0]}.${text.slice(1, 3)}e${text.length - 1}`;
}

/** Like `brief`, for a coordinate, where grouping commas would be lost among those between coordinates. */
export function ungrouped(value: bigint, digits = 24): string {
  return brief(value, digits).replaceAll(',', '');
}

/** Whether a script's value is an exact whole number. */
export function isWhole(value: unknown): value is number | bigint {
  return typeof value === 'bigint' || Number.isSafeInteger(value);
}

/** A whole number as people type it: `1000000`, `1,000,000`, `1e6`, `2.5e3`, `2^100`, `-7`. Null for anything else. */
export function parseInteger(text: string): bigint | null {
  const [, sign, digits] = /^([-−+]?)([^]*)$/.exec(text.trim()) ?? [];
  const magnitude = parseMagnitude(digits.trimStart());
  if (magnitude === null) return null;
  return sign === '' || sign === '+' ? magnitude : -magnitude;
}

/** A generation, where `+500` and `-500` count from the current one. */
export function parseGeneration(text: string, current: bigint): bigint {
  const typed = parseInteger(text);
  const generation = typed !== null && /^\s*[-−+]/.test(text) ? current + typed : typed;
  if (generation === null || generation < 0n || generation > MAX_GENERATION) {
    throw new Refusal('A generation is a whole number from 0 to the limit of 10^1000, such as 1000, 1e6 or 2^100.');
  }
  return generation;
}

function parseMagnitude(text: string): bigint | null {
  if (text.length > 2 * MAX_DIGITS) return null;
  if (/^\d+$/.test(text) || GROUPED_DIGITS.test(text)) return BigInt(text.replace(/\D/g, ''));
  const power = /^(\d+)\s*(?:\^|\*\*)\s*(\d{1,6})$/.exec(text);
  if (power) return boundedPower(BigInt(power[1]), Number(power[2]));
  const scientific = SCIENTIFIC.exec(text);
  if (!scientific) return null;
  const [, whole, fraction = '', exponent] = scientific;
  const scale = boundedPower(10n, Number(exponent) - fraction.length);
  return scale === null ? null : BigInt(whole + fraction) * scale;
}

/** Null where the power is a fraction, or so large that computing it would stall. */
function boundedPower(base: bigint, exponent: number): bigint | null {
  if (exponent < 0 || Math.log10(Number(base)) * exponent > MAX_DIGITS) return null;
  return base ** BigInt(exponent);
}

export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

export function lcm(numbers: readonly number[]): bigint {
  return numbers.map(BigInt).reduce((multiple, next) => (multiple / gcd(multiple, next)) * next, 1n);
}
