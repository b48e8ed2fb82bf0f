const STEADY = '#6b7280';

/** Dark enough for white digits, and distinct from the usual green of live cells. */
const CHANGING = ['#c2410c', '#2563eb', '#9333ea', '#be185d', '#0e7490', '#a16207', '#4338ca', '#7c2d12'];

/** The color of one of an oscillator's periods, which are listed from the shortest up. The longest is always the same. */
export function periodColor(periods: readonly { readonly period: number }[], index: number): string {
  return periods[index].period === 1 ? STEADY : CHANGING[(periods.length - 1 - index) % CHANGING.length];
}
