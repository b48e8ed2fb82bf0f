// Which earlier states a search for a cycle watches for. One is recent, and shows a short cycle soon after it begins.
// Two take turns to be renewed as the age doubles, and show any cycle in the end (Brent's method).

/** The generations between renewals. */
export const STRETCH = 1024;

/** The watches, numbered from 0, that take the present state after so many stretches. */
export function renewedAfter(stretches: number): number[] {
  const isPowerOfTwo = (value: number): boolean => value >= 1 && Number.isInteger(Math.log2(value));
  return [0, ...(isPowerOfTwo(stretches) ? [1] : []), ...(isPowerOfTwo(stretches / 3) ? [2] : [])];
}
