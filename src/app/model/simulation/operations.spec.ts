import fc from 'fast-check';
import { engine } from '../../../testing/engine';
import { cellsOf, patternOfCells } from '../../../testing/patterns';
import { type Cell, evolved } from '../../../testing/reference-life';
import { at, finish, rectOf, sessionOf } from '../../../testing/sessions';
import { parseRule } from '../../core/rules/parse-rule';
import { CONWAY, type Rule } from '../../core/rules/rule';
import { NO_INFO } from '../../core/world';
import { PLANE, type Surface, isGrid } from '../../core/rules/surface';

interface Moment {
  readonly surface: Surface;
  readonly generation: number;
  readonly cells: readonly Cell[];
}

/** A whole state, with nothing shared or replayed. `edited` is the last edit, and `start` what Reset returns to. */
interface State extends Moment {
  readonly rule: Rule;
  readonly edited: Moment;
  readonly start: Moment;
  /** The selection on either side of the change that led here, if that change was one of the selection's. */
  readonly selections?: [before: Selected | null, after: Selected | null];
}

type Box = [left: number, top: number, width: number, height: number];

interface Selected {
  readonly box: Box;
  readonly home: Box;
  /** What it carries and what it covers, for as long as the world stays as it left it. */
  readonly over?: { carried: Cell[]; beneath: Cell[]; edited: Moment; generation: number };
}

/** History as a plain list of full states. */
class PlainHistory {
  private states: State[];
  private index = 0;
  selected: Selected | null = null;
  /** Its cells and box are relative to the cell that it is held by. */
  ghost: { purpose: 'paste' | 'move'; cells: Cell[]; box: Box; wasPlaced?: boolean } | null = null;
  /** The ghost that led to each state, which undo puts back in hand. */
  readonly placed = new Map<State, PlainHistory['ghost']>();

  constructor(first: Moment) {
    this.states = [{ ...first, rule: CONWAY, edited: first, start: first }];
  }

  get now() {
    return this.states[this.index];
  }

  get canUndo() {
    return this.index > 0;
  }

  get canRedo() {
    return this.index < this.states.length - 1;
  }

  get isAtStart() {
    return this.now.start === this.now.edited && this.now.generation === this.now.start.generation;
  }

  edit(changes: Partial<State>, restarts = this.isAtStart) {
    const next = { ...this.now, ...changes };
    const edited = {
      surface: next.surface,
      generation: next.generation,
      cells: evolved(next.rule, PLANE, next.cells, 0),
    };
    this.push({ ...next, selections: changes.selections, ...edited, edited, start: restarts ? edited : next.start });
  }

  goTo(wanted: number) {
    const { rule, surface, edited } = this.now;
    const generation = Math.max(wanted, edited.generation);
    if (generation === this.now.generation) return;
    this.push({
      ...this.now,
      selections: undefined,
      generation,
      cells: evolved(rule, surface, edited.cells, generation - edited.generation),
    });
  }

  /** An edit that leaves the cells as they are is none. */
  setCells(cells: Cell[], selections?: State['selections']) {
    const sorted = evolved(CONWAY, PLANE, distinct(cells), 0);
    if (sorted.join(' ') !== this.now.cells.join(' ')) this.edit({ cells: sorted, selections });
  }

  annotate() {
    this.states = [...this.states.slice(0, this.index + 1), { ...this.now, selections: undefined }];
    this.index++;
  }

  retrace(way: -1 | 1) {
    const isStuck = (way < 0 ? !this.canUndo : !this.canRedo) || (this.ghost && !this.ghost.wasPlaced);
    if (isStuck) return void (this.ghost = way < 0 ? null : this.ghost);
    const { surface, selections } = this.now;
    this.ghost = (way < 0 && this.placed.get(this.now)) || null;
    this.index += way;
    const edit = way < 0 ? selections : this.now.selections;
    if (edit) this.selected = edit[way < 0 ? 0 : 1];
    else this.refit(surface);
    if (this.ghost?.purpose === 'paste') this.selected = null;
  }

  select(wanted: Box | null) {
    const box = wanted && boxAround(cellsIn(wanted).filter((cell) => fits(this.now.surface, cell)));
    this.selected = box && { box, home: box };
  }

  get selectedCells() {
    return (
      this.over?.carried ?? cellsIn(this.selected!.box).filter((cell) => has(this.now.cells, this.land([cell])[0]))
    );
  }

  /** Takes the selected cells away, and puts these in a box. */
  carry(cells: Cell[], to: Box, home: Box | null, isTaken = true) {
    const before = this.selected!;
    const vacated = this.land(cellsIn(before.box));
    const rest = [...this.now.cells.filter((cell) => !has(vacated, cell)), ...(this.over?.beneath ?? [])];
    const beneath = rest.filter((cell) => has(this.land(cellsIn(to)), cell));
    const box = boxAround(cellsIn(to).filter((cell) => this.land([cell]).length > 0));
    const selections: State['selections'] = [before, null];
    this.setCells([...rest, ...this.land(cells)], selections);
    const carried = cells.filter((cell) => this.land([cell]).length > 0);
    const over = isTaken ? { carried, beneath, edited: this.now.edited, generation: this.now.generation } : undefined;
    this.selected = selections[1] = box && { box, home: home ?? box, over };
  }

  /** Where cells come down. Only the torus joins its top and bottom without a twist, and walls join nothing. */
  land(cells: Cell[]) {
    const { surface } = this.now;
    if (!isGrid(surface)) return cells;
    const round = (position: number, side: number) => ((position + (side >> 1) + 9 * side) % side) - (side >> 1);
    const { edges, columns, rows } = surface;
    return cells
      .map(([x, y]): Cell => [edges === 'walls' ? x : round(x, columns), edges === 'torus' ? round(y, rows) : y])
      .filter((cell) => fits(surface, cell));
  }

  private get over() {
    const over = this.selected?.over;
    return over?.edited === this.now.edited && over.generation === this.now.generation ? over : undefined;
  }

  private push(state: State) {
    const { surface } = this.now;
    this.states = [...this.states.slice(0, ++this.index), state];
    if (this.ghost?.purpose === 'move') this.ghost = null;
    this.refit(surface);
  }

  private refit(surfaceBefore: Surface) {
    if (surfaceBefore !== this.now.surface) this.select(this.selected?.box ?? null);
  }
}

const has = (cells: readonly Cell[], cell?: Cell) => cells.some(([x, y]) => x === cell?.[0] && y === cell[1]);
const distinct = (cells: Cell[]) => cells.filter((cell, index) => !has(cells.slice(0, index), cell));
const moved = (cells: Cell[], dx: number, dy: number) => cells.map(([x, y]): Cell => [x + dx, y + dy]);

function cellsIn([left, top, width, height]: Box) {
  return Array.from({ length: width * height }, (_, i): Cell => [left + (i % width), top + Math.floor(i / width)]);
}

function boxAround(cells: Cell[]): Box | null {
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  return cells.length > 0 ? [left, top, Math.max(...xs) - left + 1, Math.max(...ys) - top + 1] : null;
}

/** A box after a quarter turn about its center, pushed back inside a grid. */
function turnedBox([left, top, width, height]: Box, surface: Surface): Box {
  const slide = Math.trunc((width - height) / 2);
  const inside = (start: number, length: number, side: number) =>
    Math.max(-(side >> 1), Math.min(start, side - (side >> 1) - length));
  if (!isGrid(surface)) return [left + slide, top - slide, height, width];
  return [inside(left + slide, height, surface.columns), inside(top - slide, width, surface.rows), height, width];
}

function turned(cells: Cell[], [left, top, width, height]: Box, to: Box, isRight: boolean) {
  const within = moved(cells, -left, -top).map(([x, y]): Cell => (isRight ? [height - 1 - y, x] : [y, width - 1 - x]));
  return moved(within, to[0], to[1]);
}

const shapeOf = (cells: readonly Cell[]) => {
  const [left, top] = boxAround([...cells]) ?? [0, 0];
  return evolved(CONWAY, PLANE, moved([...cells], -left, -top), 0).join(' ');
};

function fits(surface: Surface, [x, y]: Cell) {
  const within = (position: number, side: number) => position >= -(side >> 1) && position < side - (side >> 1);
  return !isGrid(surface) || (within(x, surface.columns) && within(y, surface.rows));
}

function carried({ cells, surface: from }: Moment, surface: Surface) {
  const inPlace = cells.filter((cell) => fits(surface, cell));
  if (isGrid(from) || cells.length === 0) return inPlace;
  const [dx, dy] = [0, 1].map((axis) => {
    const positions = cells.map((cell) => cell[axis]);
    return Math.min(...positions) + ((Math.max(...positions) - Math.min(...positions) + 1) >> 1);
  });
  const centered = cells.map(([x, y]): Cell => [x - dx, y - dy]).filter((cell) => fits(surface, cell));
  return centered.length > inPlace.length ? centered : inPlace;
}

const RULES = ['B3/S23', 'B36/S23', 'B2-a/S12'].map((notation) => parseRule(notation));
const SURFACES: Surface[] = [
  PLANE,
  { edges: 'torus', columns: 9, rows: 8 },
  { edges: 'walls', columns: 12, rows: 7 },
  { edges: 'klein', columns: 7, rows: 7, axis: 'x' },
];
const SOUP: Cell[] = [[0, -1], [1, -1], [-1, 0], [0, 0], [0, 1], [-3, 2], [-2, 2], [-3, 3]]; // prettier-ignore
const HOOK: Cell[] = [[-1, -1], [0, -1], [1, -1], [1, 0]]; // prettier-ignore

type Real = ReturnType<typeof sessionOf>;
type Act = (real: Real, plain: PlainHistory) => void;

const near = fc.integer({ min: -3, max: 3 });
const act = <Args extends unknown[]>(name: string, args: fc.Arbitrary<Args>, perform: (...args: Args) => Act) =>
  args.map((values) => Object.assign(perform(...values), { toString: () => `${name}(${JSON.stringify(values)})` }));
const side = fc.integer({ min: 1, max: 5 });
const none = fc.constant<[]>([]);
let gestures = 0;

const anyAct = fc.oneof(
  act('toggle', fc.tuple(near, near), (x, y) => (real, plain) => {
    real.paint(at(x, y), at(x, y), ++gestures);
    const others = plain.now.cells.filter((cell) => cell[0] !== x || cell[1] !== y);
    plain.edit({ cells: others.length < plain.now.cells.length ? others : [...others, [x, y]] });
  }),
  {
    weight: 2,
    arbitrary: act('select', fc.tuple(near, near, side, side), (...box) => (real, plain) => {
      real.editor.select(rectOf(...box));
      plain.ghost = null;
      plain.select(box);
    }),
  },
  act('deselect', none, () => (real, plain) => {
    real.editor.select(null);
    plain.ghost = plain.selected = null;
  }),
  {
    weight: 2,
    arbitrary: act('rotate', fc.tuple(fc.boolean()), (isRight) => (real, plain) => {
      const { ghost, selected } = plain;
      if (ghost || selected) real.transform(isRight ? 'rotate-right' : 'rotate-left');
      if (ghost) {
        const box = turnedBox(ghost.box, PLANE);
        plain.ghost = { ...ghost, box, cells: turned(ghost.cells, ghost.box, box, isRight) };
      } else if (selected) {
        const { box, home } = selected;
        const to = home[2] === box[3] ? home : turnedBox(box, plain.now.surface);
        plain.carry(turned(plain.selectedCells, box, to, isRight), to, home);
      }
    }),
  },
  act('raise', none, () => (real, plain) => {
    real.raiseGhost(patternOfCells(HOOK));
    plain.selected = null;
    plain.ghost = { purpose: 'paste', cells: HOOK, box: boxAround(HOOK)! };
  }),
  {
    weight: 2,
    arbitrary: act('lift', fc.tuple(fc.nat()), (index) => (real, plain) => {
      if (!plain.selected) return;
      const [left, top, width, height] = plain.selected.box;
      const [x, y] = cellsIn(plain.selected.box)[index % (width * height)];
      real.liftGhost(at(...plain.land([[x, y]])[0]));
      plain.ghost = {
        purpose: 'move',
        cells: moved(plain.selectedCells, -x, -y),
        box: [left - x, top - y, width, height],
      };
    }),
  },
  {
    weight: 3,
    arbitrary: act('place', fc.tuple(near, near, fc.boolean()), (x, y, keep) => (real, plain) => {
      real.placeGhost(at(x, y), keep);
      const { ghost, now } = plain;
      if (!ghost) return;
      const cells = moved(ghost.cells, x, y);
      const [left, top, width, height] = ghost.box;
      if (ghost.purpose === 'move') plain.carry(cells, [left + x, top + y, width, height], null);
      else plain.setCells([...plain.now.cells, ...plain.land(cells)]);
      if (keep) plain.selected = null;
      if (plain.now !== now) plain.placed.set(plain.now, { ...ghost, wasPlaced: true });
      plain.ghost = keep ? { ...ghost, purpose: 'paste', wasPlaced: true } : null;
    }),
  },
  act('describe', none, () => (real, plain) => {
    real.describe({ ...NO_INFO }, 'pattern info');
    plain.annotate();
  }),
  act('open', fc.tuple(fc.nat(3), fc.nat(50)), (index, generation) => (real, plain) => {
    const laws = { rule: CONWAY, surface: SURFACES[index] };
    real.open({ ...real.session.world(), ...laws, generation: BigInt(generation), pattern: patternOfCells(SOUP) });
    plain.edit({ ...laws, generation, cells: SOUP }, true);
    plain.ghost = plain.selected = null;
  }),
  act('clear', none, () => (real, plain) => {
    real.clear('clear');
    if (plain.ghost) plain.ghost = null;
    else if (plain.selected) plain.carry([], plain.selected.box, plain.selected.home, false);
    else if (plain.now.cells.length > 0 || plain.now.generation > 0) plain.edit({ cells: [], generation: 0 }, true);
  }),
  act('setRuleAndSurface', fc.tuple(fc.nat(2), fc.nat(3)), (ruleIndex, surfaceIndex) => (real, plain) => {
    const rule = RULES[ruleIndex];
    const surface = SURFACES[surfaceIndex];
    real.setRuleAndSurface(rule, surface);
    if (rule.notation === plain.now.rule.notation && surface === plain.now.surface) return;
    plain.edit({ rule, surface, cells: carried(plain.now, surface) });
  }),
  act('reset', none, () => (real, plain) => {
    real.reset();
    const { start, surface } = plain.now;
    if (!plain.isAtStart) plain.edit({ generation: start.generation, cells: carried(start, surface) }, true);
  }),
  act(
    'run',
    fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 3 })),
    (steps, stride) => (real, plain) => {
      gestures++;
      for (let step = 0; step < steps; step++) finish(real.run(1, BigInt(stride), gestures));
      plain.goTo(plain.now.generation + steps * stride);
    },
  ),
  act('seek', fc.tuple(fc.integer({ min: -12, max: 8 })), (by) => (real, plain) => {
    finish(real.goBy(BigInt(by), { label: 'seek' }));
    plain.goTo(plain.now.generation + by);
  }),
  {
    weight: 3,
    arbitrary: act(
      'retrace',
      fc.tuple(fc.constantFrom(-1, -1, 1), fc.integer({ min: 1, max: 3 })),
      (way, times) => (real, plain) => {
        for (let time = 0; time < times; time++) {
          finish(way < 0 ? real.undo() : real.redo());
          real.status();
          plain.retrace(way);
        }
      },
    ),
  },
);

/** Throws, where `expect` would only note a failure, so that fast-check can shrink the case. */
function check(actual: unknown, expected: unknown) {
  throwUnless(actual).toEqual(expected);
}

describe('the operations on a session', () => {
  it('always match a plain list of full states, on both engines', () => {
    const property = fc.property(
      fc.constantFrom(...SURFACES),
      fc.array(anyAct, { minLength: 30, maxLength: 70 }),
      (surface, acts) => {
        const cells = evolved(CONWAY, surface, SOUP, 0);
        const real = sessionOf({ rule: CONWAY, surface, generation: 0n, pattern: patternOfCells(cells) }, engine);
        const plain = new PlainHistory({ surface, generation: 0, cells });
        for (const perform of acts) {
          perform(real, plain);
          const { rule, surface, generation, undo, redo, selection, ghost } = real.status();
          const { now, selected } = plain;
          const canUndo = plain.canUndo || plain.ghost !== null;
          const canRedo = plain.canRedo && (!plain.ghost || plain.ghost.wasPlaced === true);
          check(
            [rule.notation, surface, Number(generation), undo !== null, redo !== null, real.cells().join(' ')],
            [now.rule.notation, now.surface, now.generation, canUndo, canRedo, now.cells.join(' ')],
          );
          check(
            [selection, ghost?.purpose ?? null, shapeOf(cellsOf(real.editor.cellsInHand()))],
            [
              selected && rectOf(...selected.box),
              plain.ghost?.purpose ?? null,
              shapeOf(plain.ghost?.cells ?? (selected ? plain.selectedCells : now.cells)),
            ],
          );
        }
      },
    );
    expect(() => fc.assert(property, { numRuns: 200 })).not.toThrow();
  });
});
