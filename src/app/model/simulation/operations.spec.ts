import fc from 'fast-check';
import { patternOfCells } from '../../../testing/patterns';
import { type Cell, evolved } from '../../../testing/reference-life';
import { at, finish, rectOf, sessionOf } from '../../../testing/sessions';
import { Engine } from '../../core/engine/engine';
import { parseRule } from '../../core/rules/parse-rule';
import { CONWAY, type Rule } from '../../core/rules/rule';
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
}

/** History as a plain list of full states. */
class PlainHistory {
  private states: State[];
  private index = 0;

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
    this.push({ ...next, ...edited, edited, start: restarts ? edited : next.start });
  }

  goTo(wanted: number) {
    const { rule, surface, edited } = this.now;
    const generation = Math.max(wanted, edited.generation);
    if (generation === this.now.generation) return;
    this.push({ ...this.now, generation, cells: evolved(rule, surface, edited.cells, generation - edited.generation) });
  }

  move(by: number) {
    this.index = Math.max(0, Math.min(this.index + by, this.states.length - 1));
  }

  private push(state: State) {
    this.states = [...this.states.slice(0, ++this.index), state];
  }
}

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

const RULES = ['B3/S23', 'B36/S23', 'B2-a/S12'].map(parseRule);
const SURFACES: Surface[] = [
  PLANE,
  { edges: 'torus', columns: 9, rows: 8 },
  { edges: 'walls', columns: 12, rows: 7 },
  { edges: 'klein', columns: 7, rows: 7, axis: 'x' },
];
const SOUP: Cell[] = [[0, -1], [1, -1], [-1, 0], [0, 0], [0, 1], [-3, 2], [-2, 2], [-3, 3]]; // prettier-ignore

type Real = ReturnType<typeof sessionOf>;
type Act = (real: Real, plain: PlainHistory) => void;

const near = fc.integer({ min: -3, max: 3 });
const act = <Args extends unknown[]>(name: string, args: fc.Arbitrary<Args>, perform: (...args: Args) => Act) =>
  args.map((values) => Object.assign(perform(...values), { toString: () => `${name}(${JSON.stringify(values)})` }));
const none = fc.constant<[]>([]);
let gestures = 0;

const anyAct = fc.oneof(
  act('toggle', fc.tuple(near, near), (x, y) => (real, plain) => {
    real.paint(at(x, y), at(x, y), ++gestures);
    const others = plain.now.cells.filter((cell) => cell[0] !== x || cell[1] !== y);
    plain.edit({ cells: others.length < plain.now.cells.length ? others : [...others, [x, y]] });
  }),
  act('clearRect', fc.tuple(near, near), (left, top) => (real, plain) => {
    real.clearRect(rectOf(left, top, 2, 3), 'clear');
    plain.edit({ cells: plain.now.cells.filter(([x, y]) => x < left || x >= left + 2 || y < top || y >= top + 3) });
  }),
  act('open', fc.tuple(fc.nat(3), fc.nat(50)), (index, generation) => (real, plain) => {
    const laws = { rule: CONWAY, surface: SURFACES[index] };
    real.open({ ...real.session.work(), ...laws, generation: BigInt(generation), pattern: patternOfCells(SOUP) });
    plain.edit({ ...laws, generation, cells: SOUP }, true);
  }),
  act('clearAll', none, () => (real, plain) => {
    real.clearAll();
    plain.edit({ cells: [], generation: 0 }, true);
  }),
  act('setLaws', fc.tuple(fc.nat(2), fc.nat(3)), (ruleIndex, surfaceIndex) => (real, plain) => {
    const [rule, surface] = [RULES[ruleIndex], SURFACES[surfaceIndex]];
    real.setLaws(rule, surface);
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
        for (let time = 0; time < times; time++) finish(way < 0 ? real.undo() : real.redo());
        plain.move(way * times);
      },
    ),
  },
);

describe('the operations on a session', () => {
  const engine = new Engine();

  it('always match a plain list of full states, on both engines', () => {
    const property = fc.property(
      fc.constantFrom(...SURFACES),
      fc.array(anyAct, { minLength: 15, maxLength: 40 }),
      (surface, acts) => {
        const cells = evolved(CONWAY, surface, SOUP, 0);
        const real = sessionOf({ rule: CONWAY, surface, generation: 0n, pattern: patternOfCells(cells) }, engine);
        const plain = new PlainHistory({ surface, generation: 0, cells });
        for (const perform of acts) {
          perform(real, plain);
          const { rule, surface, generation, undo, redo } = real.status();
          const { now, canUndo, canRedo } = plain;
          expect([
            rule.notation,
            surface,
            Number(generation),
            undo !== null,
            redo !== null,
            real.cells().join(' '),
          ]).toEqual([now.rule.notation, now.surface, now.generation, canUndo, canRedo, now.cells.join(' ')]);
        }
      },
    );
    fc.assert(property, { seed: 1970, numRuns: 120 });
  });
});
