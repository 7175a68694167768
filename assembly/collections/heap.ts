import { Doubles, Ints, resizedDoubles, resizedInts } from "../platform/arrays";
import { NO_DOUBLES, NO_INTS } from "../platform/empty";
import { lowestOfFour } from "../platform/lanes";

const FIRST_CAPACITY: i32 = 64;
/** Room after the last entry for the rest of a family of four children, whose priorities are Infinity. */
const PADDING: i32 = 4;

/**
 * A 4-ary min-heap of numbers by priority. An item whose priority improves is pushed again, and its user skips the
 * stale entry. The best of the latest pushes waits outside the heap, since in a best-first search it is often the
 * very next to leave.
 */
export class Heap {
  /** The priority of the item that was popped last. */
  priority: f64 = 0;
  /** How many items it holds, besides one that waits. */
  size: i32 = 0;

  private items: Ints = NO_INTS;
  private priorities: Doubles = NO_DOUBLES;
  private waiting: i32 = -1;
  private waitingPriority: f64 = Infinity;

  clear(): void {
    const priorities = this.priorities;
    for (let place = this.size - 1; place >= 0; place--) priorities[place] = Infinity;
    this.size = 0;
    this.waiting = -1;
    this.waitingPriority = Infinity;
    this.priority = 0;
  }

  /** Neither the item nor a priority of Infinity can be told from "none", so items are 0 or more and priorities finite. */
  // @inline
  push(item: i32, priority: f64): void {
    if (priority <= this.waitingPriority) {
      const displaced = this.waiting;
      const displacedPriority = this.waitingPriority;
      this.waiting = item;
      this.waitingPriority = priority;
      if (displaced >= 0) this.insert(displaced, displacedPriority);
    } else {
      this.insert(item, priority);
    }
  }

  /** The priority of the best item, or Infinity when there is none. */
  // @inline
  lowest(): f64 {
    return this.size > 0 && this.priorities[0] < this.waitingPriority ? this.priorities[0] : this.waitingPriority;
  }

  /** The best item, or -1 when there is none. */
  pop(): i32 {
    return this.popInline();
  }

  /** The same, copied into its caller, for the loop of a search. */
  // @inline
  popInline(): i32 {
    const items = this.items;
    const priorities = this.priorities;
    let item = this.waiting;
    let priority = this.waitingPriority;
    let size = this.size;
    this.waiting = -1;
    this.waitingPriority = Infinity;
    if (size === 0 || priority <= priorities[0]) {
      this.priority = priority;
      return item;
    }
    const best = items[0];
    this.priority = priorities[0];
    if (item < 0) {
      this.size = --size;
      item = items[size];
      priority = priorities[size];
      priorities[size] = Infinity;
      if (size === 0) return best;
    }
    let place = 0;
    for (let first = 1; first < size; first = 4 * place + 1) {
      const child = lowestOfFour(priorities, first);
      if (priorities[child] >= priority) break;
      items[place] = items[child];
      priorities[place] = priorities[child];
      place = child;
    }
    items[place] = item;
    priorities[place] = priority;
    return best;
  }

  bytes(): f64 {
    return 12.0 * this.items.length;
  }

  private insert(item: i32, priority: f64): void {
    if (this.size === this.items.length) this.grow();
    const items = this.items;
    const priorities = this.priorities;
    let place = this.size++;
    while (place > 0) {
      const parent = (place - 1) >> 2;
      if (priorities[parent] < priority) break;
      items[place] = items[parent];
      priorities[place] = priorities[parent];
      place = parent;
    }
    items[place] = item;
    priorities[place] = priority;
  }

  private grow(): void {
    const capacity = this.size === 0 ? FIRST_CAPACITY : 2 * this.size;
    const priorities = resizedDoubles(this.priorities, capacity + PADDING);
    priorities.fill(Infinity, this.size);
    this.priorities = priorities;
    this.items = resizedInts(this.items, capacity);
  }
}
