/** A repeatable stream of 32-bit numbers: a Weyl sequence through an integer mixer. */
export function seededRandom(seed: number): () => number {
  // Mixing the seed first keeps the streams of related seeds from overlapping.
  let state = mix(seed);
  return () => mix((state = (state + 0x9e3779b9) | 0));
}

/** The constants are those of Chris Wellons's `lowbias32`. */
function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  value = Math.imul(value ^ (value >>> 15), 0x846ca68b);
  return (value ^ (value >>> 16)) >>> 0;
}
