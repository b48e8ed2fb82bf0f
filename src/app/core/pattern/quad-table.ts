/** Folds one word into a hash. Life's squares differ in few bits, so every word is mixed in full. */
export function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** A copy of the array with twice the room. */
export function doubled<T extends Uint16Array | Uint32Array>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(array.length * 2);
  larger.set(array);
  return larger;
}

function hashOf(a: number, b: number, c: number, d: number): number {
  return mix(mix(mix(mix(mix(0, a), b), c), d), 0);
}

/** Numbers the distinct keys of four unsigned words, from 1, in the order first seen. */
export class QuadTable {
  /** Key n is at 4n to 4n + 3. */
  keys = new Uint32Array(16);
  /** The number that the next new key gets. */
  next = 1;
  /** Open addressing, at most half full; 0 is a free slot. */
  private slots = new Uint32Array(8);
  private slotsTaken = 0;

  /** Forgets every key, and keeps the room that they took. */
  clear(): void {
    this.slots.fill(0);
    this.slotsTaken = 0;
    this.next = 1;
  }

  numberOf(a: number, b: number, c: number, d: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = hashOf(a, b, c, d) & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) if (this.isKey(slots[slot], a, b, c, d)) return slots[slot];
    const added = (slots[slot] = this.addUnlisted(a, b, c, d));
    if (++this.slotsTaken * 2 > mask) this.growSlots();
    return added;
  }

  /** Numbers a key that the caller will find again by its own means, since `numberOf` will not. */
  addUnlisted(a: number, b: number, c: number, d: number): number {
    const at = this.next * 4;
    if (at === this.keys.length) this.keys = doubled(this.keys);
    const { keys } = this;
    keys[at] = a;
    keys[at + 1] = b;
    keys[at + 2] = c;
    keys[at + 3] = d;
    return this.next++;
  }

  isKey(key: number, a: number, b: number, c: number, d: number): boolean {
    const { keys } = this;
    return keys[key * 4] === a && keys[key * 4 + 1] === b && keys[key * 4 + 2] === c && keys[key * 4 + 3] === d;
  }

  private growSlots(): void {
    const { keys, slots: old } = this;
    const slots = (this.slots = new Uint32Array(old.length * 2));
    const mask = slots.length - 1;
    for (const key of old) {
      if (key === 0) continue;
      let slot = hashOf(keys[key * 4], keys[key * 4 + 1], keys[key * 4 + 2], keys[key * 4 + 3]) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = key;
    }
  }
}
