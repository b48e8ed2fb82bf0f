/** A list of integers that grows. Its memory is given back only when the next problem begins. */
@unmanaged
export class List {
  start: usize = 0;
  length: i32 = 0;
  capacity: i32 = 0;

  @inline @operator('[]') get(index: i32): i32 {
    return load<i32>(this.start + (index << 2));
  }

  @inline @operator('[]=') set(index: i32, value: i32): void {
    store<i32>(this.start + (index << 2), value);
  }

  @inline push(value: i32): void {
    if (this.length === this.capacity) this.grow();
    this[this.length++] = value;
  }

  private grow(): void {
    this.capacity = max(4, 2 * this.capacity);
    const start = heap.alloc(this.capacity << 2);
    memory.copy(start, this.start, this.length << 2);
    this.start = start;
  }
}

/** The heap is used again for each problem, so new memory is not clear. */
export function zeroed(bytes: usize): usize {
  const start = heap.alloc(bytes);
  memory.fill(start, 0, bytes);
  return start;
}

export function zeros(length: i32): List {
  const list = new List();
  list.start = zeroed(length << 2);
  list.length = length;
  list.capacity = length;
  return list;
}
