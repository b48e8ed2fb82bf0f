/** Trails fade through the tints from `TRAIL_LENGTH` down to 1. */
export const TRAIL_LENGTH = 10;

/** Marks that replace a sample's usual color. 0 is none. */
export const Tint = {
  newborn: TRAIL_LENGTH + 1,
  comingBirth: TRAIL_LENGTH + 2,
  comingDeath: TRAIL_LENGTH + 3,
  highlight: TRAIL_LENGTH + 4,
  ghost: TRAIL_LENGTH + 5,
  ghostOverLife: TRAIL_LENGTH + 6,
} as const;

/** The trails one picture later: what has appeared is newborn, and what has gone starts to fade. */
export function agedTrails(trails: Uint8Array, before: Uint8Array, now: Uint8Array): Uint8Array {
  const aged = new Uint8Array(now.length);
  for (let i = 0; i < now.length; i++) {
    if (now[i]) aged[i] = before[i] ? 0 : Tint.newborn;
    else if (before[i]) aged[i] = TRAIL_LENGTH;
    else if (trails[i]) aged[i] = trails[i] - 1;
  }
  return aged;
}

/** Marks the samples that differ in the next generation. */
export function tintChanges(tints: Uint8Array, now: Uint8Array, next: Uint8Array): void {
  for (let i = 0; i < now.length; i++) {
    if (!now[i] !== !next[i]) tints[i] = now[i] ? Tint.comingDeath : Tint.comingBirth;
  }
}

/** Marks the samples where a layer has cells, with one tint over dead cells and another over live ones. */
export function tintLayer(tints: Uint8Array, now: Uint8Array, layer: Uint8Array, dead: number, live: number): void {
  for (let i = 0; i < now.length; i++) if (layer[i]) tints[i] = now[i] ? live : dead;
}
