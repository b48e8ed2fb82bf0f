/** The numbers below `count`, each in a set of its own until sets are joined. */
export class DisjointSets {
  private readonly parents: Int32Array;

  /** `count` goes on to say how many sets there are. */
  constructor(public count: number) {
    this.parents = new Int32Array(count).map((_, member) => member);
  }

  /** The member that stands for this one's set. */
  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  join(a: number, b: number): void {
    const [first, second] = [this.find(a), this.find(b)];
    if (first === second) return;
    this.parents[Math.max(first, second)] = Math.min(first, second);
    this.count--;
  }
}
