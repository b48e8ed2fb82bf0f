import type { Rule } from '../rules/rule';
import type { DisjointSets } from './disjoint-sets';

export const DEAD = -1;

/** The labels of the nine cells around a dead one, row by row, where more than one group is among them. */
export type Contact = readonly number[];

/** The neighborhood as each group alone makes it. */
export function viewsOf(contact: Contact, groups: DisjointSets): Map<number, number> {
  const views = new Map<number, number>();
  contact.forEach((label, place) => {
    if (label === DEAD) return;
    const group = groups.find(label);
    views.set(group, (views.get(group) ?? 0) | (256 >> place));
  });
  return views;
}

/** Joins the groups that disagree at any contact. Pairs go first, since joining them may settle a larger quarrel. */
export function reconcile({ table }: Rule, contacts: readonly Contact[], groups: DisjointSets): void {
  const quarrels = (): Map<number, number>[] =>
    contacts.map((contact) => viewsOf(contact, groups)).filter((views) => !agree(table, [...views.values()]));
  for (let open = quarrels(); open.length > 0; open = quarrels()) {
    const pairs = open.filter((views) => views.size === 2);
    for (const views of pairs.length > 0 ? pairs : open) {
      const [first, ...others] = culpritsOf(table, views);
      for (const other of others) groups.join(first, other);
    }
  }
}

/** Whether the groups alone give the cell what they give it together: one birth, or none. */
function agree(table: Uint8Array, views: readonly number[]): boolean {
  const together = table[views.reduce((all, view) => all | view)];
  return views.filter((view) => table[view]).length === together;
}

/** Two groups whose joining ends the quarrel, or else all of them. */
function culpritsOf(table: Uint8Array, views: Map<number, number>): number[] {
  for (const [a, first] of views) {
    for (const [b, second] of views) {
      const others = [...views.values()].filter((view) => view !== first && view !== second);
      if (a < b && agree(table, [first | second, ...others])) return [a, b];
    }
  }
  return [...views.keys()];
}
