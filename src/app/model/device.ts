import { DEFAULT_MEMORY_MB, PHONE_MEMORY_MB } from '../core/limits';

const PHONE_SHORT_SIDE = 600;

/** The memory cap for an engine on this device. */
export function memoryCapMb(): number {
  const isPhone = matchMedia('(pointer: coarse)').matches && Math.min(screen.width, screen.height) < PHONE_SHORT_SIDE;
  return isPhone ? PHONE_MEMORY_MB : DEFAULT_MEMORY_MB;
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
