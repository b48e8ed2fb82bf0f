import type { Cell } from '../geometry';
import type { TwoStateRule } from '../rules/rule';
import { cellOnGrid, type Grid } from '../rules/surface';
import { touchingMask } from '../rules/symmetries';
import { groupBy } from './cells';
import { DisjointSets } from './clusters';
import type { Motion } from './recurrence';
import type { Sandbox } from './sandbox';

const NOWHERE = -1;
const DEAD = -1;

/**
 * The objects among periodic cells, given by column and row of a grid. Cells that touch in any generation are one
 * object, and so are groups that evolve otherwise alone than with the rest.
 */
export function separate(sandbox: Sandbox, grid: Grid, cells: readonly Cell[], { period, dx, dy }: Motion): Cell[][] {
  const life = new LabeledLife(sandbox, grid, cells);
  const { groups } = life;
  for (let generation = 0; generation < period && groups.count > 1; generation++) life.step();
  const successors = cells.map(({ x, y }) => life.labelAt(x + dx, y + dy));
  for (let count = Infinity; groups.count > 1 && groups.count < count;) {
    count = groups.count;
    joinSuccessors(groups, successors);
    reconcile(sandbox.rule, life.contacts, groups);
  }
  return groupBy(cells, (_, label) => groups.find(label));
}

/**
 * Joins groups until each is followed, a period later, by exactly one. This gives a spark that dies to the group that
 * makes the next, and leaves apart two gliders that merely change places.
 */
function joinSuccessors(groups: DisjointSets, successors: readonly number[]): void {
  const after = new Map<number, number>();
  const before = new Map<number, number>();
  successors.forEach((successor, label) => {
    const from = groups.find(label);
    const to = groups.find(successor);
    groups.join(to, after.get(from) ?? to);
    groups.join(from, before.get(to) ?? from);
    after.set(from, to);
    before.set(to, from);
  });
}

/**
 * Life in which each live cell is labeled with a starting cell that it descends from. A cell is computed only near one
 * that differs from two generations ago, so still lifes and blinkers cost nothing while a glider circles a torus.
 */
class LabeledLife {
  readonly groups: DisjointSets;
  readonly contacts: Contact[] = [];
  /** The label of each live cell, by its number in row order. */
  private now: Map<number, number>;
  private before = new Map<number, number>();
  private changed: number[];
  private generation = 0;
  private readonly touching: number;
  private readonly places = new Array<number>(9).fill(NOWHERE);
  private readonly labels = new Array<number>(9).fill(DEAD);

  constructor(
    private readonly sandbox: Sandbox,
    private readonly grid: Grid,
    cells: readonly Cell[],
  ) {
    this.touching = touchingMask(sandbox.rule);
    this.groups = new DisjointSets(cells.length);
    this.changed = cells.map(({ x, y }) => y * grid.columns + x);
    this.now = new Map(this.changed.map((place, label) => [place, label]));
  }

  labelAt(column: number, row: number): number {
    return this.now.get(row * this.grid.columns + column) ?? DEAD;
  }

  step(): void {
    const stirred = new Set<number>();
    for (const place of this.changed) {
      this.joinTouching(place);
      for (const near of this.around(place)) stirred.add(near);
    }
    stirred.delete(NOWHERE);
    // The starting cells came from no earlier generation, so all of them are looked at again.
    this.changed = this.generation++ === 0 ? this.changed : [];
    const next = this.before;
    let count = 0;
    for (const place of stirred) {
      if (count++ % 4096 === 0) this.sandbox.report();
      const label = this.nextLabel(place);
      if (this.groupOf(label) === this.groupOf(next.get(place) ?? DEAD)) continue;
      if (label === DEAD) next.delete(place);
      else next.set(place, label);
      this.changed.push(place);
    }
    this.before = this.now;
    this.now = next;
  }

  private joinTouching(place: number): void {
    const label = this.now.get(place);
    if (label === undefined) return;
    this.around(place).forEach((near, index) => {
      if (this.touching & (256 >> index)) this.groups.join(label, this.now.get(near) ?? label);
    });
  }

  private nextLabel(place: number): number {
    if (this.isFrozen(place)) return this.now.get(place) ?? DEAD;
    const places = this.around(place);
    let neighborhood = 0;
    let first = DEAD;
    let mixed = false;
    for (let index = 0; index < 9; index++) {
      const group = (this.labels[index] = this.groupOf(this.now.get(places[index]) ?? DEAD));
      if (group === DEAD) continue;
      neighborhood |= 256 >> index;
      if (first === DEAD) first = group;
      mixed ||= group !== first;
    }
    const alive = this.sandbox.rule.table[neighborhood] === 1;
    if (!mixed) return alive ? first : DEAD;
    const contact = [...this.labels];
    this.contacts.push(contact);
    return alive ? this.parentAt(contact) : DEAD;
  }

  /** The one group that a cell born among several belongs to, once those that share in its birth are joined. */
  private parentAt(contact: Contact): number {
    reconcile(this.sandbox.rule, [contact], this.groups);
    const views = [...viewsOf(contact, this.groups)];
    return views.filter(([, view]) => this.sandbox.rule.table[view])[0][0];
  }

  private groupOf(label: number): number {
    return label === DEAD ? DEAD : this.groups.find(label);
  }

  private isFrozen(place: number): boolean {
    return this.grid.edges === 'frozen' && this.isOnEdge(place);
  }

  private isOnEdge(place: number): boolean {
    const { columns, rows } = this.grid;
    const column = place % columns;
    return column === 0 || column === columns - 1 || place < columns || place >= (rows - 1) * columns;
  }

  /** The nine places of a neighborhood, in an array that the next call reuses. */
  private around(place: number): readonly number[] {
    const { grid, places } = this;
    const onEdge = this.isOnEdge(place);
    for (let index = 0, dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++, index++) {
        places[index] = onEdge ? this.across(place, dx, dy) : place + dy * grid.columns + dx;
      }
    }
    return places;
  }

  private across(place: number, dx: number, dy: number): number {
    const { columns } = this.grid;
    const cell = cellOnGrid(this.grid, (place % columns) + dx, Math.floor(place / columns) + dy);
    return cell ? cell[1] * columns + cell[0] : NOWHERE;
  }
}

/** The labels of the nine cells around a dead one, row by row, where more than one group is among them. */
type Contact = readonly number[];

/** The neighborhood as each group alone makes it. */
function viewsOf(contact: Contact, groups: DisjointSets): Map<number, number> {
  const views = new Map<number, number>();
  contact.forEach((label, place) => {
    if (label === DEAD) return;
    const group = groups.find(label);
    views.set(group, (views.get(group) ?? 0) | (256 >> place));
  });
  return views;
}

/** Joins the groups that disagree at any contact. Pairs go first, since joining them may settle the rest. */
function reconcile({ table }: TwoStateRule, contacts: readonly Contact[], groups: DisjointSets): void {
  const disagreements = (): Map<number, number>[] =>
    contacts.map((contact) => viewsOf(contact, groups)).filter((views) => !agree(table, [...views.values()]));
  for (let open = disagreements(); open.length > 0; open = disagreements()) {
    const pairs = open.filter((views) => views.size === 2);
    for (const views of pairs.length > 0 ? pairs : open) {
      const [first, ...others] = groupsToJoin(table, views);
      for (const other of others) groups.join(first, other);
    }
  }
}

/** Whether the groups alone give the cell what they give it together: one birth, or none. */
function agree(table: Uint8Array, views: readonly number[]): boolean {
  const together = table[views.reduce((all, view) => all | view)];
  return views.filter((view) => table[view]).length === together;
}

/** Two groups whose joining ends the disagreement, or else all of them. */
function groupsToJoin(table: Uint8Array, views: Map<number, number>): number[] {
  for (const [a, first] of views) {
    for (const [b, second] of views) {
      const others = [...views.values()].filter((view) => view !== first && view !== second);
      if (a < b && agree(table, [first | second, ...others])) return [a, b];
    }
  }
  return [...views.keys()];
}
