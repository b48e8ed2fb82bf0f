import type { Cell, Rect } from '../geometry';
import { boundsOf, flattened, type Pattern, populationOf, translated } from '../pattern/pattern';
import { baseOf, isFromFile } from '../rules/families';
import { type Rule } from '../rules/rule';
import { SQUARE_SYMMETRIES, symmetriesOf, type Symmetry } from '../rules/symmetries';
import { areaOf, atOrigin, boxOf, listCells, shifted } from './cells';
import { isMoving } from './part';
import type { Motion } from './recurrence';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const STRIP_ROWS = 5;
const LONGEST_GAP = 39;
/** An object is oversized if the box of a phase is larger than this, or that times its period larger than the next. */
const MAX_AREA = 2 ** 17;
const MAX_VOLUME = 2 ** 23;

/** The shortest spelling, and then the first in ASCII order, of any phase in any orientation that the rule allows. */
export function apgcodeOf(rule: Rule, motion: Motion, phases: Iterable<Pattern>): string {
  const base = baseOf(rule);
  // Nothing says which symmetries a rule file has.
  const symmetries = base ? symmetriesOf(base) : SQUARE_SYMMETRIES.slice(0, isFromFile(rule) ? 1 : undefined);
  const maxArea = Math.min(MAX_AREA, MAX_VOLUME / motion.period);
  const spellings: string[] = [];
  let population = 0n;
  for (const phase of phases) {
    population = populationOf(phase);
    if (population === 0n) continue;
    const { x, y, width, height } = boundsOf(phase) as Rect;
    if (width * height > maxArea) return oversizedCode(motion, population);
    const moved = translated(phase, -x, -y);
    const [cells, ...layers] = [flattened(moved), ...(moved.layers ?? [])].map(listCells);
    const images = imagesOf(cells, symmetries);
    // Turning hexagons changes the area of their box.
    if (images.some((image) => areaOf(boxOf(image)) > maxArea)) return oversizedCode(motion, population);
    spellings.push(best(images.map((image, at) => wechsler(image) + spellLayers(cells, layers, symmetries[at]))));
  }
  return `x${prefixOf(motion, population)}_${best(spellings)}`;
}

/** As in Catagolue, an object that is too large to spell out is known by its kind alone: `ov_p690`. */
export function oversizedCode(motion: Motion, population: bigint): string {
  return `ov_${prefixOf(motion, population)}`;
}

/** The best spelling of one phase, however the edges of a grid have turned or mirrored it. */
export function spellingOf(cells: readonly Cell[]): string {
  return best(imagesOf(cells, SQUARE_SYMMETRIES).map(wechsler));
}

function imagesOf(cells: readonly Cell[], symmetries: readonly Symmetry[]): Cell[][] {
  return symmetries.map((symmetry) => atOrigin(cells.map(symmetry)));
}

/** Each layer of a many-state pattern's states follows its cells, from the same corner. */
function spellLayers(cells: readonly Cell[], layers: readonly Cell[][], symmetry: Symmetry): string {
  const spelled = layers.map((layer) => {
    const { left, top } = boxOf(cells.map(symmetry));
    return `_${layer.length > 0 ? wechsler(shifted(layer.map(symmetry), -left, -top)) : '0'}`;
  });
  return spelled.join('');
}

function prefixOf(motion: Motion, population: bigint): string {
  if (isMoving(motion)) return `q${motion.period}`;
  return motion.period === 1 ? `s${population}` : `p${motion.period}`;
}

function best(spellings: readonly string[]): string {
  return spellings.reduce((a, b) => (a.length < b.length || (a.length === b.length && a < b) ? a : b));
}

/** Extended Wechsler format: strips of five rows, a digit for each column, with `z` between strips. */
function wechsler(cells: readonly Cell[]): string {
  const { right, bottom } = boxOf(cells);
  const strips = Array.from({ length: Math.floor(bottom / STRIP_ROWS) + 1 }, () => new Uint8Array(right + 1));
  for (const { x, y } of cells) strips[Math.floor(y / STRIP_ROWS)][x] |= 1 << (y % STRIP_ROWS);
  return strips.map(spellStrip).join('z');
}

function spellStrip(columns: Uint8Array): string {
  let text = '';
  let gap = 0;
  for (const column of columns) {
    if (column === 0) {
      gap++;
    } else {
      text += spellGap(gap) + DIGITS[column];
      gap = 0;
    }
  }
  return text;
}

function spellGap(columns: number): string {
  const rest = columns % LONGEST_GAP;
  return 'yz'.repeat(Math.floor(columns / LONGEST_GAP)) + (['', '0', 'w', 'x'][rest] ?? `y${DIGITS[rest - 4]}`);
}
