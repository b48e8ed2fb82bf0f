import { grouped } from '../numbers';

export interface Progress {
  readonly soups: number;
  readonly remaining: number;
  /** Soups a second. */
  readonly rate: number;
}

const UNITS = [
  ['days', 86_400],
  ['h', 3600],
  ['min', 60],
] as const;

/** `12,000 of 50,000 soups, 3,100 a second, 12 s left` */
export function describeProgress({ soups, remaining, rate }: Progress): string {
  const count = `${grouped(soups)} of ${grouped(soups + remaining)} soups`;
  if (!(rate > 0) || remaining === 0) return count;
  const pace = rate < 10 ? rate.toPrecision(2) : grouped(Math.round(rate));
  return `${count}, ${pace} a second, ${duration(remaining / rate)} left`;
}

function duration(seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ['s', 1];
  return `${grouped(Math.ceil(seconds / length))} ${unit}`;
}
