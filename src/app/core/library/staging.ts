// How a pattern is made into a showpiece.
import { viewOfCells } from '../display/camera';
import { type Exhibit, paceOf } from '../exhibit';
import { type Rect, centerOf } from '../geometry';
import { type Pattern, boundsOf } from '../pattern/pattern';
import { randomPattern } from '../pattern/soup';
import { transformed } from '../pattern/transform';
import { parseRule } from '../rules/parse-rule';
import { type Grid, PLANE, type Surface, rectOfGrid } from '../rules/surface';
import { NO_INFO, type NamedWorld } from '../world';

/** An exhibit, with what a small picture of it needs. */
export interface Showpiece extends Exhibit {
  /** The generations that pass before it is shown. */
  readonly opensAt: bigint;
  /** The cells that a small picture keeps to, the generation at which it starts, and how many it shows. */
  readonly framing: Rect;
  readonly lead: bigint;
  readonly loop: bigint;
}

export interface Staging {
  readonly watch: string;
  readonly rate: number;
  readonly stride?: bigint;
  /** The columns and rows to keep in view, about the pattern's middle moved by `toward`. */
  readonly frame: readonly [number, number];
  readonly toward?: readonly [number, number];
  /** Whether the window follows the pattern, where a small picture keeps to the frame. */
  readonly follows?: boolean;
  /** Whether what flies north is turned to fly east, along a wide window. */
  readonly turns?: boolean;
  readonly opensAt?: bigint;
  /** The generation at which its run stops. */
  readonly stopsAt?: number;
  /** The first and last generation of a small picture, which skips a beginning that is only a speck. */
  readonly plays: readonly [number, number];
}

/** A showpiece that is spelled out, so that it needs no library. */
export type Seed = [rule: string, cells: () => Pattern, staging: Staging, surface?: Surface];

export const TORUS: Grid = { edges: 'torus', columns: 160, rows: 84 };

export const speck = (side: bigint, density: number, seed: number): Pattern =>
  randomPattern({ x: -side / 2n, y: -side / 2n, width: side, height: side }, density, seed);
export const noise = (seed: number): Pattern => randomPattern(rectOfGrid(TORUS), 0.5, seed);

export function grownFrom(name: string, [rule, cells, staging, surface = PLANE]: Seed): Showpiece {
  return staged(
    { rule: parseRule(rule), surface, generation: 0n, pattern: cells(), info: { ...NO_INFO, name } },
    staging,
  );
}

export function staged(given: NamedWorld, staging: Staging): Showpiece {
  const { watch, rate, stride, follows, opensAt = 0n } = staging;
  const pattern = staging.turns ? transformed(given.pattern, 'rotate-right') : given.pattern;
  const script = staging.stopsAt ? [`[[ STOP ${staging.stopsAt} ]]`] : [];
  const world = { ...given, pattern, info: { ...given.info, comments: [...given.info.comments, ...script] } };
  const [lead, last] = staging.plays.map(BigInt);
  const [width, height, dx, dy] = [...staging.frame, ...(staging.toward ?? [0, 0])].map(BigInt);
  const { x, y } = centerOf(boundsOf(world.pattern)!);
  const framing = { x: x + dx - width / 2n, y: y + dy - height / 2n, width, height };
  const view = follows || world.surface !== PLANE ? null : viewOfCells(framing);
  return { world, view, pace: paceOf(rate, stride), caption: watch, opensAt, framing, lead, loop: last - lead };
}
