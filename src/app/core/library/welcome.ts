import type { Engine } from '../engine/engine';
import { evolved } from '../engine/evolve';
import { GLIDER, GOSPER_GUN, PULSAR, literal } from './literal';
import { type Pattern, translated } from '../pattern/pattern';
import { transformed } from '../pattern/transform';
import { CONWAY } from '../rules/rule';
import { type Grid, rectOfGrid } from '../rules/surface';
import { NO_INFO, type NamedWorld } from '../world';

const EATER = '2o$obo$2bo$2b2o!';
const EATER_SIDE = 4;
const GUN = { length: 36, period: 30 };
const LWSS = 'o2bo$4bo$o3bo$b4o!';

/** An eater some rows below the gun's corner is in the line of fire when it is this many more columns to the right. */
const LINE_OF_FIRE = 14;
const SHORTEST_RANGE = 14;

/** On a phone the welcome covers so many rows at the bottom or, with the phone on its side, columns on the right. */
const COVERED = { rows: 12, columns: 20 };
/** A window with fewer columns is a phone held upright. One with more, and fewer rows, is a phone on its side. */
const PHONE = { columns: 43, rows: 29 };
const PULSAR_ROOM = 17;

/**
 * What a first start shows: Gosper's gun in mid-fire, with an eater to catch its gliders, or something smaller where
 * that does not fit. It leaves room for the welcome: at the bottom left, or on the right of a low window.
 */
export function welcomeWorld(engine: Engine, allColumns: number, allRows: number): NamedWorld {
  const surface: Grid = { edges: 'torus', columns: allColumns, rows: allRows };
  const { columns, rows } = uncovered(surface);
  const { x, y } = rectOfGrid(surface);
  const named = (name: string, cells: Pattern, generations = 0): NamedWorld => {
    const world = { rule: CONWAY, surface, generation: 0n, pattern: translated(cells, x, y) };
    return { ...world, pattern: evolved(engine, world, BigInt(generations)), info: { ...NO_INFO, name } };
  };
  const lying = gunWithin(columns, rows, rows < 32);
  const gun = lying ?? gunWithin(rows, columns, true);
  if (gun) {
    const box = { x: 0n, y: 0n, width: BigInt(rows), height: BigInt(columns) };
    const standing = (): Pattern => transformed(transformed(gun.cells, 'flip-vertical', box), 'rotate-right', box);
    return named('Gosper glider gun', lying ? gun.cells : standing(), gun.filledAfter);
  }
  const middle = columns >> 1;
  if (columns < PULSAR_ROOM || rows < PULSAR_ROOM)
    return named('Glider', literal([GLIDER, middle - 1, (rows >> 1) - 1]));
  return rows < 28
    ? named('Pulsar', literal([PULSAR, middle - 6, (rows - 13) >> 1]))
    : named('Pulsar and spaceship', literal([PULSAR, middle - 6, 2], [LWSS, 2, 19]));
}

/** The part of the grid, from its top left, that a phone's welcome leaves in view. */
function uncovered({ columns, rows }: Grid): { columns: number; rows: number } {
  if (columns < PHONE.columns) return { columns, rows: Math.max(rows - COVERED.rows, Math.min(rows, PULSAR_ROOM)) };
  return { columns: rows < PHONE.rows ? columns - COVERED.columns : columns, rows };
}

/** The gun lying along `length`, as far from its eater as fits, and after how many generations the way is full. */
function gunWithin(length: number, depth: number, isAtStart: boolean): { cells: Pattern; filledAfter: number } | null {
  const margin = depth < 32 ? 2 : 4;
  let range = Math.min(depth, length - LINE_OF_FIRE) - EATER_SIDE - 2 * margin;
  // Gliders fly 7½ cells apart. The eater stands between two, so that it is seen for what it is.
  while (depth >= 32 && Math.abs(((2 * range) % 15) - 7) <= 3) range--;
  const width = Math.max(GUN.length, range + LINE_OF_FIRE + EATER_SIDE);
  if (range < SHORTEST_RANGE || width + 2 * margin > length) return null;
  const left = isAtStart ? margin : (length - width) >> 1;
  const top = (depth - range - EATER_SIDE) >> 1;
  return {
    cells: literal([GOSPER_GUN, left, top], [EATER, left + range + LINE_OF_FIRE, top + range]),
    filledAfter: GUN.period * Math.ceil((4 * range) / GUN.period),
  };
}
