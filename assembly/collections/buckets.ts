// A bucket queue, after Dial, "Algorithm 360: Shortest-Path Forest with Topological Ordering", CACM 1969. Where a
// bucket is no wider than the cheapest step, nothing in it can improve anything else in it, so it needs no order.
// Where it is wider, an item is simply pushed again when it improves.
import { Heap } from "./heap";
import { IntList } from "./int-list";

export const RING: i32 = 32;

/** Items in a ring of buckets by priority, first in and first out within one. Those beyond the ring wait in a heap. */
export class Buckets {
  /** No item that waits has a lower priority. */
  base: f64 = -Infinity;

  private width: f64 = 1;
  private perWidth: f64 = 1;
  private readonly ring: IntList[] = [];
  private readonly far: Heap = new Heap();
  private slot: i32 = 0;
  /** The bucket at `slot`, and how many of its items have left. */
  private current: IntList;
  private taken: i32 = 0;
  private inRing: i32 = 0;

  constructor() {
    this.current = new IntList();
    this.ring.push(this.current);
    for (let i = 1; i < RING; i++) this.ring.push(new IntList());
  }

  reset(width: f64): void {
    this.rewind(width);
    this.far.clear();
  }

  /** Allows priorities below `base` to be pushed, until the next `pop`. */
  rewind(width: f64): void {
    for (let ahead = 0; ahead === 0 || this.inRing > 0; ahead++) {
      const bucket = this.ring[(this.slot + ahead) & (RING - 1)];
      for (let i = this.taken; i < bucket.length; i++) this.far.push(bucket.items[i], this.base + ahead * this.width);
      this.inRing -= bucket.length - this.taken;
      this.taken = 0;
      bucket.clear();
    }
    this.base = -Infinity;
    this.width = width;
    this.perWidth = 1 / width;
  }

  // @inline
  isEmpty(): bool {
    return this.inRing === 0 && this.far.lowest() === Infinity;
  }

  // @inline
  push(item: i32, priority: f64): void {
    const ahead = (priority - this.base) * this.perWidth;
    if (ahead < RING) {
      this.ring[(this.slot + ((ahead as i32) | 0)) & (RING - 1)].push(item);
      this.inRing++;
    } else {
      this.far.push(item, priority);
    }
  }

  /** An item of the lowest bucket, or -1 when there is none. */
  // @inline
  pop(): i32 {
    if (this.taken === this.current.length && !this.advance()) return -1;
    this.inRing--;
    return this.current.items[this.taken++];
  }

  bytes(): f64 {
    let bytes = this.far.bytes();
    for (let i = 0; i < RING; i++) bytes += this.ring[i].bytes();
    return bytes;
  }

  /** Moves on to the next bucket that holds anything. */
  private advance(): bool {
    const far = this.far;
    this.current.clear();
    this.taken = 0;
    if (this.isEmpty()) return false;
    do {
      this.base = this.inRing === 0 ? far.lowest() : this.base + this.width;
      this.slot = (this.slot + 1) & (RING - 1);
      this.current = this.ring[this.slot];
      for (; far.lowest() <= this.base + this.width; this.inRing++) this.current.push(far.pop());
    } while (this.current.length === 0);
    return true;
  }
}
