// A table as a decision tree.
import { type Diagram, NO_MATCH } from './diagram';
import type { States, Table, Transition } from './rule-table';

/** The root of a table's tree, which asks about the cell, and then about the neighbors in the given order. */
export function tableRoot(diagram: Diagram, { ring, images, transitions }: Table, order: readonly string[]): number {
  const places = order.map((direction) => ring.indexOf(direction));
  const matcher = new Matcher(diagram, places, images);
  const matches = transitions.map((transition) => matcher.nodeOf(transition));
  const unchanged = diagram.node(order.length + 1, (state) =>
    order.reduce((below, _, depth) => diagram.node(depth + 1, () => below), state + 1),
  );
  return diagram.firstMatch([...matches, unchanged]);
}

/** Makes the tree that matches one transition in all of its orientations. */
class Matcher {
  /** `places` has, for each neighbor that the tree asks about, its place in a line, or -1. No images is any order. */
  constructor(
    private readonly diagram: Diagram,
    private readonly places: readonly number[],
    private readonly images: readonly number[][] | null,
  ) {}

  nodeOf({ cell, neighbors, next }: Transition): number {
    const { diagram, places, images } = this;
    const inOrder = (image: number[]): number =>
      places.reduceRight((below, place, asked) => this.asking(asked, neighbors[image[place]], below), next + 1);
    return this.asking(
      -1,
      cell,
      images ? diagram.firstMatch(images.map(inOrder)) : this.inAnyOrder(neighbors, next + 1),
    );
  }

  /** There are far fewer sets of places left to match than orders to match them in. */
  private inAnyOrder(neighbors: readonly States[], last: number): number {
    const { diagram, places } = this;
    const spellings = neighbors.map((states) => [...states].join());
    const known = new Map<number, number>();
    const from = (asked: number, left: number): number => {
      if (asked === places.length) return last;
      if (places[asked] < 0) return this.asking(asked, undefined, from(asked + 1, left));
      if (known.has(left)) return known.get(left)!;
      const choices = neighbors.flatMap((states, at) => {
        const first = spellings.findIndex((spelling, other) => (left >> other) & 1 && spelling === spellings[at]);
        return first === at ? this.asking(asked, states, from(asked + 1, left ^ (1 << at))) : [];
      });
      return known.set(left, diagram.firstMatch(choices)).get(left)!;
    };
    return from(0, (1 << neighbors.length) - 1);
  }

  /** The node that goes on below if the cell asked about has one of the states, or without any, whatever it has. */
  private asking(asked: number, states: States | undefined, below: number): number {
    const depth = this.places.length - asked;
    return this.diagram.node(depth, (state) => (states?.has(state) === false ? NO_MATCH : below));
  }
}
