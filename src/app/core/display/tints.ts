import { hasManyStates } from '../rules/families';
import type { Rule } from '../rules/rule';
import { isLive } from '../rules/families';

/** Trails fade through the tints from `TRAIL_LENGTH` down to 1. */
export const TRAIL_LENGTH = 10;

/** Codes that replace a sample's usual color. 0 is none. */
export const Tint = {
  newborn: TRAIL_LENGTH + 1,
  comingBirth: TRAIL_LENGTH + 2,
  comingDeath: TRAIL_LENGTH + 3,
  highlight: TRAIL_LENGTH + 4,
  halo: TRAIL_LENGTH + 5,
  shouldLive: TRAIL_LENGTH + 6,
  shouldBeDead: TRAIL_LENGTH + 7,
  ghost: TRAIL_LENGTH + 8,
  ghostOverLife: TRAIL_LENGTH + 9,
} as const;

/** A ghost's cell in a state past 1 has this plus its state. The last few of 256 states share a tint. */
export const GHOST_STATES = Tint.ghostOverLife - 1;

/** The trails one picture later: what has gone starts to fade. What has appeared is newborn, unless colors are states. */
export function agedTrails(trails: Uint8Array, before: Uint8Array, now: Uint8Array, { states }: Rule): Uint8Array {
  const aged = new Uint8Array(now.length);
  for (let i = 0; i < now.length; i++) {
    if (now[i]) aged[i] = before[i] || states > 2 ? 0 : Tint.newborn;
    else if (before[i]) aged[i] = TRAIL_LENGTH;
    else if (trails[i]) aged[i] = trails[i] - 1;
  }
  return aged;
}

/** Tints the samples that start or cease to live in the next generation. */
export function tintChanges(tints: Uint8Array, now: Uint8Array, next: Uint8Array, rule: Rule): void {
  const lives = (shade: number): boolean => (hasManyStates(rule) ? isLive(rule, shade) : shade > 0);
  for (let i = 0; i < now.length; i++) {
    if (lives(now[i]) !== lives(next[i])) tints[i] = lives(now[i]) ? Tint.comingDeath : Tint.comingBirth;
  }
}

/** `now` is the right board. */
export function tintWrong(tints: Uint8Array, now: Uint8Array, wrong: Uint8Array): void {
  for (let i = 0; i < now.length; i++) if (wrong[i]) tints[i] = now[i] ? Tint.shouldLive : Tint.shouldBeDead;
}

export function tintGhost(tints: Uint8Array, now: Uint8Array, ghost: Uint8Array, { states }: Rule): void {
  for (let i = 0; i < now.length; i++) {
    if (!ghost[i]) continue;
    if (now[i]) tints[i] = Tint.ghostOverLife;
    else tints[i] = states > 2 && ghost[i] > 1 ? Math.min(255, GHOST_STATES + ghost[i]) : Tint.ghost;
  }
}

/** Tints some cells, and the empty samples within `radius` of them, so that they stand out however small they are. */
export function tintHighlight(
  tints: Uint8Array,
  now: Uint8Array,
  cells: Uint8Array,
  width: number,
  radius: number,
): void {
  const halo = new Uint8Array(now.length);
  for (let i = 0; i < now.length; i++) {
    if (!cells[i]) continue;
    const column = i % width;
    const left = Math.max(-column, -radius);
    const right = Math.min(width - 1 - column, radius);
    for (let at = i - radius * width; at <= i + radius * width; at += width) {
      if (at >= 0) halo.fill(1, at + left, at + right + 1);
    }
  }
  for (let i = 0; i < now.length; i++) {
    if (cells[i]) tints[i] = Tint.highlight;
    else if (halo[i] && !now[i]) tints[i] = Tint.halo;
  }
}
