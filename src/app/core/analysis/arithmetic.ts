export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

export function lcm(numbers: readonly number[]): bigint {
  return numbers.map(BigInt).reduce((multiple, next) => (multiple / gcd(multiple, next)) * next, 1n);
}
