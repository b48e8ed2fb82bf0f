import { contains, intersection, type Raster, type Rect } from '../../geometry';
import { type Bitmap, drawOnBitmap, patternFromBitmap } from '../../pattern/bitmap';
import { lowestBit } from '../../pattern/bits';
import { cropped, EMPTY_PATTERN, type Pattern } from '../../pattern/pattern';
import type { Rule } from '../../rules/rule';
import { type Grid, rectOfGrid } from '../../rules/surface';
import type { World } from '../../world';
import {
  checkAdvance,
  type Checkpoint,
  type EngineOptions,
  type UniverseFactory,
  isPast,
  matchesCellByCell,
  type Turnover,
  type Universe,
} from '../universe';
import { CycleWatch, WATCHED_BITMAPS } from './cycle-watch';
import { haloPairs, stepperFor } from './edges';
import { type Block, type GridExports, GridMemory, type Layout, layoutOf } from './grid-memory';
import { renderBitmap } from './render';

/** Bounded grids under rules of two states. All its universes share one memory. */
export class GridEngine implements UniverseFactory {
  private readonly memory: GridMemory;

  constructor({ capBytes }: EngineOptions) {
    this.memory = new GridMemory(capBytes);
  }

  get bytes(): number {
    return this.memory.bytes;
  }

  create({ rule, surface, generation, pattern }: World): Universe {
    const universe = new GridUniverse(this.memory, rule, surface as Grid, generation);
    universe.paste(pattern);
    this.memory.useRule(rule);
    return universe;
  }
}

/** A bounded grid: two bitmaps, which swap at each generation. Between calls both halos are clear. */
class GridUniverse implements Universe {
  private readonly rect: Rect;
  private readonly layout: Layout;
  private readonly block: Block;
  private readonly step: (from: number, to: number) => void;
  private current: number;
  private previous: number;
  /** Whether `previous` is the generation before `current`. */
  private stepped = false;
  private watch?: CycleWatch;
  private knownPopulation?: bigint;
  private knownBounds?: Rect | null;

  constructor(
    private readonly memory: GridMemory,
    readonly rule: Rule,
    readonly surface: Grid,
    public generation: bigint,
    words?: Uint32Array,
    /** Known once the grid has repeated. */
    private period?: number,
  ) {
    this.rect = rectOfGrid(surface);
    const { stride, lead, bitmapBytes } = (this.layout = layoutOf(surface));
    const pairs = haloPairs(surface, stride);
    this.block = memory.allocateGrid(2 * bitmapBytes + pairs.byteLength);
    this.current = this.block.start + lead;
    this.previous = this.current + bitmapBytes;
    const pairsAddress = this.block.start + 2 * bitmapBytes;
    new Int32Array(memory.buffer, pairsAddress, pairs.length).set(pairs);
    this.step = stepperFor(memory.wasm, surface, pairsAddress, pairs.length / 2);
    if (words) this.bitmap().words.set(words);
  }

  advance(count: bigint, deadline?: number): boolean {
    checkAdvance(this.generation, count);
    if (count === 0n) return true;
    const wasm = this.shaped();
    this.memory.useRule(this.rule);
    const target = this.generation + count;
    do {
      const left = target - this.generation;
      // The last generation is always computed, so that its births and deaths are known.
      const steps = this.period ? ((left - 1n) % BigInt(this.period)) + 1n : left;
      this.generation += left - steps + BigInt(this.stepUpTo(Number(steps), deadline));
    } while (this.generation < target && !isPast(deadline));
    wasm.clearHalo(this.current);
    wasm.clearHalo(this.previous);
    this.changed({ stepped: true });
    return this.generation === target;
  }

  pending(): bigint {
    return 0n;
  }

  population(): bigint {
    return (this.knownPopulation ??= BigInt(this.shaped().countCells(this.current)));
  }

  turnover(): Turnover | null {
    if (!this.stepped) return null;
    const wasm = this.shaped();
    return {
      births: BigInt(wasm.countOnlyIn(this.current, this.previous)),
      deaths: BigInt(wasm.countOnlyIn(this.previous, this.current)),
    };
  }

  bounds(): Rect | null {
    if (this.knownBounds === undefined) this.knownBounds = this.findBounds();
    return this.knownBounds;
  }

  isAlive(x: bigint, y: bigint): boolean {
    if (!contains(this.rect, { x, y })) return false;
    const { words, wordsPerRow } = this.bitmap();
    const column = Number(x - this.rect.x);
    const row = Number(y - this.rect.y);
    return ((words[row * wordsPerRow + (column >> 5)] >>> column) & 1) === 1;
  }

  render(raster: Raster): Uint8Array<ArrayBuffer> {
    this.shaped();
    return renderBitmap(this.memory, this.current, this.layout.stride, this.rect, raster);
  }

  extract(rect = this.rect): Pattern {
    const live = this.bounds();
    const wanted = live && intersection(rect, live);
    if (!wanted) return EMPTY_PATTERN;
    const { bitmap, skipped } = this.region(wanted);
    const pattern = patternFromBitmap(bitmap, { x: wanted.x - BigInt(skipped), y: wanted.y });
    return wanted.x === live.x ? pattern : cropped(pattern, wanted);
  }

  paste(pattern: Pattern): void {
    drawOnBitmap(pattern, this.bitmap(), this.rect, true);
    this.changed({ stepped: false });
  }

  erase(pattern: Pattern): void {
    drawOnBitmap(pattern, this.bitmap(), this.rect, false);
    this.changed({ stepped: false });
  }

  clear(rect: Rect): void {
    const inside = intersection(rect, this.rect);
    if (inside) clearRegion(this.region(inside));
    this.changed({ stepped: false });
  }

  checkpoint(): Checkpoint {
    const { memory, rule, surface, generation, period } = this;
    return new GridCheckpoint(memory, rule, surface, generation, this.bitmap().words.slice(), period);
  }

  matches(checkpoint: Checkpoint): boolean {
    const { columns, rows } = this.surface;
    if (
      !(checkpoint instanceof GridCheckpoint) ||
      checkpoint.grid.columns !== columns ||
      checkpoint.grid.rows !== rows
    ) {
      return matchesCellByCell(this, checkpoint);
    }
    const mine = this.bitmap().words;
    const theirs = checkpoint.words;
    for (let i = 0; i < mine.length; i++) if (mine[i] !== theirs[i]) return false;
    return true;
  }

  dispose(): void {
    this.memory.free(this.block);
  }

  /** Stops early at the deadline, or on finding the period, and says how many steps it took. */
  private stepUpTo(count: number, deadline: number | undefined): number {
    const watch = this.period || !this.hasRoomToWatch() ? undefined : (this.watch ??= new CycleWatch());
    const bitmaps = watch ? [this.bitmap(), this.bitmap(this.previous)] : [];
    let done = 0;
    do {
      const next = this.previous;
      this.step(this.current, next);
      this.previous = this.current;
      this.current = next;
      done++;
      if (watch && (this.period = watch.periodAt(bitmaps[done & 1]))) {
        this.watch = undefined;
        break;
      }
    } while (done < count && !isPast(deadline));
    return done;
  }

  private hasRoomToWatch(): boolean {
    return (2 + WATCHED_BITMAPS) * this.layout.bitmapBytes <= this.memory.capBytes;
  }

  private changed({ stepped }: { stepped: boolean }): void {
    this.stepped = stepped;
    if (!stepped) this.watch = this.period = undefined;
    this.knownPopulation = this.knownBounds = undefined;
  }

  /** The module that all grids share, set to this grid's size. */
  private shaped(): GridExports {
    this.memory.wasm.setShape(this.surface.columns, this.surface.rows, this.layout.stride);
    return this.memory.wasm;
  }

  private bitmap(address = this.current): Bitmap {
    const { columns, rows } = this.surface;
    const wordsPerRow = this.layout.stride / 4;
    const words = new Uint32Array(this.memory.buffer, address, rows * wordsPerRow);
    return { words, wordsPerRow, width: columns, height: rows };
  }

  private region({ x, y, width, height }: Rect): Region {
    const { words, wordsPerRow } = this.bitmap();
    const column = Number(x - this.rect.x);
    const skipped = column & 31;
    const rest = words.subarray(Number(y - this.rect.y) * wordsPerRow + (column >> 5));
    return { bitmap: { words: rest, wordsPerRow, width: skipped + Number(width), height: Number(height) }, skipped };
  }

  private findBounds(): Rect | null {
    const { stride } = this.layout;
    return this.memory.withScratch(stride + this.surface.rows, (merged) => {
      this.shaped().mergeRows(this.current, merged);
      const rows = new Uint8Array(this.memory.buffer, merged + stride, this.surface.rows);
      const top = rows.indexOf(1);
      const bottom = rows.lastIndexOf(1);
      if (top < 0) return null;
      const [left, right] = outermostBits(new Int32Array(this.memory.buffer, merged, stride / 4));
      const x = this.rect.x + BigInt(left);
      const y = this.rect.y + BigInt(top);
      return { x, y, width: BigInt(right - left + 1), height: BigInt(bottom - top + 1) };
    });
  }
}

/** A rectangle of the grid, as a bitmap that starts on a whole word and so `skipped` columns early. */
interface Region {
  readonly bitmap: Bitmap;
  readonly skipped: number;
}

function clearRegion({ bitmap: { words, wordsPerRow, width, height }, skipped }: Region): void {
  const last = (width - 1) >> 5;
  for (let row = 0, start = 0; row < height; row++, start += wordsPerRow) {
    const before = words[start] & ~(-1 << skipped);
    const after = words[start + last] & (-2 << (width - 1));
    words.fill(0, start, start + last + 1);
    words[start] |= before;
    words[start + last] |= after;
  }
}

function outermostBits(words: Int32Array): [number, number] {
  const first = words.findIndex((word) => word !== 0);
  const last = words.findLastIndex((word) => word !== 0);
  return [first * 32 + lowestBit(words[first]), last * 32 + 31 - Math.clz32(words[last])];
}

/** A copy of the current bitmap, outside the module's memory so that it is given back when released. */
class GridCheckpoint implements Checkpoint {
  readonly bytes: number;

  constructor(
    private readonly memory: GridMemory,
    private readonly rule: Rule,
    readonly grid: Grid,
    readonly generation: bigint,
    public words: Uint32Array,
    private readonly period?: number,
  ) {
    this.bytes = words.byteLength;
  }

  open(): Universe {
    return new GridUniverse(this.memory, this.rule, this.grid, this.generation, this.words, this.period);
  }

  release(): void {
    this.words = new Uint32Array(0);
  }
}
