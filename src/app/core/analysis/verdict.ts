import type { RuleRange } from '../rules/transitions';
import { isMoving } from './part';
import type { Motion } from './recurrence';

export interface Measures {
  /** The first generation in which the pattern is a turned, mirrored or moved copy of itself. */
  readonly mod: number;
  /** The cells that change in an average generation. */
  readonly heat: number;
  /** Of the cells that ever live, the share that change, and the share that have the whole period. */
  readonly volatility: number;
  readonly strictVolatility: number;
}

/** The population rises by exactly `cells` in every `period` generations. */
export interface Growth {
  readonly period: number;
  readonly cells: number;
}

/** The whole pattern comes back after `period` generations, moved by `dx`, `dy`. `examine` adds the optional fields. */
export interface Periodic extends Partial<Measures>, Partial<RuleRange> {
  readonly kind: 'still-life' | 'oscillator' | 'spaceship';
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  readonly apgcode: string;
}

/** Past any lead-in, the pattern is back in place every `period` generations, but for escaping spaceships. */
export interface Gun {
  readonly kind: 'gun';
  readonly period: number;
  /** The apgcode of each kind of spaceship that it fires. */
  readonly fires: readonly string[];
}

/** From `generation` on, only periodic objects and escaping spaceships remain, or nothing does. */
export interface Settling {
  readonly kind: 'settles' | 'dies';
  readonly generation: bigint;
  readonly population: bigint;
  readonly into?: Remains;
}

/** What a pattern settles into. */
export interface Remains {
  /** The period of all that stays, or null if nothing does. */
  readonly period: bigint | null;
  /** How many fly off. */
  readonly spaceships: number;
}

/** The search ended at `generation`, with `population` cells, because it reached a bound. */
export interface Unknown {
  readonly kind: 'unknown';
  readonly generation: bigint;
  readonly population: bigint;
  readonly bound: 'generations' | 'population';
  /** The value of that bound. */
  readonly limit: number;
  readonly growth?: Growth;
}

/** What a pattern does. Generations are absolute: they go on from the world's own. */
export type Verdict = Periodic | Gun | Settling | Unknown;

/** Under a rule with birth on 0, an empty grid comes to life again, so it has died only if its period is 1. */
export function settlingAt(generation: bigint, population: bigint, period = 1): Settling {
  return { kind: population === 0n && period === 1 ? 'dies' : 'settles', generation, population };
}

export function periodic(motion: Motion, apgcode: string): Periodic {
  const kindInPlace = motion.period === 1 ? 'still-life' : 'oscillator';
  const kind = isMoving(motion) ? 'spaceship' : kindInPlace;
  return { kind, ...motion, apgcode };
}
