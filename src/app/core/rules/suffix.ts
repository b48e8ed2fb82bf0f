import { Refusal } from '../refusal';
import { parseRule, type RuleFileFinder } from './parse-rule';
import type { Rule } from './rule';
import { checkSurface } from './rule-on-surface';
import { type Grid, type GridEdges, isGrid, PLANE, shiftOf, type Surface } from './surface';

/** `K30*+1,20`: the kind of edges, then one or two sides, each with any twist and shift. */
const SUFFIX = /^([TPKCS])(\d+\*?(?:[+-]\d+)?)(?:,(\d+\*?(?:[+-]\d+)?)?)?$/;

/** One of a suffix's two numbers, with the marks after it. */
interface Side {
  readonly cells: number;
  readonly twisted: boolean;
  readonly shift: number;
}

const LONGEST_SUFFIX = 80;

const EDGES_BY_LETTER: Record<string, GridEdges> = {
  T: 'torus',
  P: 'walls',
  K: 'klein',
  C: 'cross-surface',
  S: 'sphere',
};

/** Reads a rule with Golly's suffix for edges, `B3/S23:T80,50`. The surface is null if there is no suffix. */
export function parseRuleAndSurface(text: string, find?: RuleFileFinder): { rule: Rule; surface: Surface | null } {
  const [spelling] = text.split(':', 1);
  return { rule: parseRule(spelling, find), surface: parseSuffix(text.slice(spelling.length)) };
}

/** The rule with its suffix. Cylinders and frozen borders have none. */
export function fullNotation(rule: Rule, surface: Surface): string {
  return rule.notation + (isGrid(surface) ? suffixOf(surface) : '');
}

function suffixOf(grid: Grid): string {
  const { edges, columns, rows, axis } = grid;
  const shift = shiftOf(grid);
  const marks = (edges === 'klein' ? '*' : '') + (shift > 0 ? `+${shift}` : shift || '');
  const size = axis === 'y' ? `${columns},${rows}${marks}` : `${columns}${marks},${rows}`;
  const letter = Object.keys(EDGES_BY_LETTER).find((key) => edges.endsWith(EDGES_BY_LETTER[key]));
  return letter ? `:${letter}${edges === 'sphere' ? columns : size}` : '';
}

/** Reads a suffix from its colon on. The surface is null if the suffix is empty. */
export function parseSuffix(text: string): Surface | null {
  const suffix = text.slice(1, LONGEST_SUFFIX).replace(/\s/g, '');
  if (suffix === '') return null;
  const refusal = (why: string): Refusal => new Refusal(`The edges ":${suffix}" ${why}.`);
  const match = SUFFIX.exec(suffix.toUpperCase());
  if (!match) throw refusal('are unknown. Write them like :T80,50, with T, P, K, C or S');
  const edges = EDGES_BY_LETTER[match[1]];
  const x = sideOf(match[2]);
  const y = match[3] ? sideOf(match[3]) : { cells: x.cells, twisted: false, shift: 0 };
  if (x.cells === 0 && y.cells === 0 && (edges === 'torus' || edges === 'walls')) return PLANE;
  const fault = faultOf(edges, x, y);
  if (fault) throw refusal(fault);
  const grid = gridOf(edges, x, y);
  checkSurface(grid);
  return grid;
}

function sideOf(text: string): Side {
  const cells = parseInt(text, 10);
  return { cells, twisted: text.includes('*'), shift: Number(/[+-]\d+/.exec(text)?.[0] ?? 0) % cells || 0 };
}

function faultOf(edges: GridEdges, x: Side, y: Side): string | null {
  if (x.cells === 0 || y.cells === 0) {
    return `make an infinite ${edges === 'walls' ? 'strip' : 'tube'}, which Vivarium does not run. Give both sides a size`;
  }
  if (x.shift && y.shift) return 'shift both pairs of edges, but only one pair can be shifted';
  if (edges === 'klein') {
    if (x.twisted && y.twisted) return 'twist both pairs of edges. For a cross-surface, write :C';
    return (x.twisted ? y : x).shift
      ? 'shift the straight edges, but a Klein bottle shifts only its twisted ones'
      : null;
  }
  if (x.twisted || y.twisted) return 'have a twist (*), which only a Klein bottle (:K) can have';
  return edges !== 'torus' && (x.shift || y.shift) ? 'have a shift, which only :T and :K can have' : null;
}

function gridOf(edges: GridEdges, x: Side, y: Side): Grid {
  const size = { columns: x.cells, rows: y.cells };
  const shift = x.shift || y.shift;
  if (edges !== 'klein')
    return shift ? { edges: 'shifted-torus', ...size, axis: x.shift ? 'x' : 'y', shift } : { edges, ...size };
  const bottle: Grid = { edges, ...size, axis: x.twisted ? 'x' : 'y' };
  return shiftOf({ ...bottle, shift }) ? { ...bottle, shift: 1 } : bottle;
}
