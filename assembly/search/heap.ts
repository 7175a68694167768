import { Doubles, Ints, newDoubles, newInts, resizedDoubles, resizedInts } from "../target/arrays";
import { oneIf } from "../target/integers";

const FIRST_CAPACITY: i32 = 64;

/**
 * A 4-ary min-heap of numbers by priority, then by tie. An item whose priority improves is pushed again, and
 * its user skips the stale entry. The best of the latest pushes waits outside the heap, since in a best-first
 * search it is often the very next to leave.
 */
export class Heap {
  /** The priority of the item that was popped last. */
  priority: f64 = 0;
  /** How many items it holds, besides one that waits. */
  size: i32 = 0;

  private items: Ints = newInts(FIRST_CAPACITY);
  /** Each entry's priority and tie, side by side. */
  private ranks: Doubles = newDoubles(2 * FIRST_CAPACITY);
  private waiting: i32 = -1;
  private waitingPriority: f64 = 0;
  private waitingTie: f64 = 0;

  clear(): void {
    this.size = 0;
    this.waiting = -1;
    this.priority = 0;
  }

  // @inline
  push(item: i32, priority: f64, tie: f64): void {
    if (this.waiting >= 0) {
      if (precedes(this.waitingPriority, this.waitingTie, priority, tie)) {
        this.insert(item, priority, tie);
        return;
      }
      this.insert(this.waiting, this.waitingPriority, this.waitingTie);
    }
    this.waiting = item;
    this.waitingPriority = priority;
    this.waitingTie = tie;
  }

  /** The priority of the best item, or Infinity when there is none. */
  // @inline
  lowest(): f64 {
    const top = this.size > 0 ? this.ranks[0] : Infinity;
    return this.waiting >= 0 && this.waitingPriority < top ? this.waitingPriority : top;
  }

  /** The best item, or -1 when there is none. */
  pop(): i32 {
    const ranks = this.ranks;
    const waiting = this.waiting;
    this.waiting = -1;
    if (this.size === 0 || (waiting >= 0 && !precedes(ranks[0], ranks[1], this.waitingPriority, this.waitingTie))) {
      this.priority = this.waitingPriority;
      return waiting;
    }
    const best = this.items[0];
    this.priority = ranks[0];
    if (waiting >= 0) {
      this.replaceRoot(waiting, this.waitingPriority, this.waitingTie);
    } else {
      const last = --this.size;
      this.replaceRoot(this.items[last], ranks[2 * last], ranks[2 * last + 1]);
    }
    return best;
  }

  private insert(item: i32, priority: f64, tie: f64): void {
    if (this.size === this.items.length) {
      this.ranks = resizedDoubles(this.ranks, 4 * this.size);
      this.items = resizedInts(this.items, 2 * this.size);
    }
    const items = this.items;
    const ranks = this.ranks;
    let place = this.size++;
    while (place > 0) {
      const parent = (place - 1) >> 2;
      if (!precedes(priority, tie, ranks[2 * parent], ranks[2 * parent + 1])) break;
      put(items, ranks, place, items[parent], ranks[2 * parent], ranks[2 * parent + 1]);
      place = parent;
    }
    put(items, ranks, place, item, priority, tie);
  }

  private replaceRoot(item: i32, priority: f64, tie: f64): void {
    const items = this.items;
    const ranks = this.ranks;
    const size = this.size;
    let place = 0;
    for (let first = 1; first < size; first = 4 * place + 1) {
      let best = first;
      if (first + 3 < size) {
        best = better(ranks, better(ranks, first, first + 1), better(ranks, first + 2, first + 3));
      } else {
        for (let child = first + 1; child < size; child++) best = better(ranks, best, child);
      }
      if (!precedes(ranks[2 * best], ranks[2 * best + 1], priority, tie)) break;
      put(items, ranks, place, items[best], ranks[2 * best], ranks[2 * best + 1]);
      place = best;
    }
    put(items, ranks, place, item, priority, tie);
  }
}

// @inline
export function precedes(priority: f64, tie: f64, otherPriority: f64, otherTie: f64): bool {
  return priority < otherPriority || (priority === otherPriority && tie < otherTie);
}

// @inline
function put(items: Ints, ranks: Doubles, place: i32, item: i32, priority: f64, tie: f64): void {
  items[place] = item;
  ranks[2 * place] = priority;
  ranks[2 * place + 1] = tie;
}

/** The better of two entries. Which it is cannot be predicted, so this is arithmetic and not a branch. */
// @inline
function better(ranks: Doubles, a: i32, b: i32): i32 {
  const isTieWon = oneIf(ranks[2 * b + 1] < ranks[2 * a + 1]);
  const isWon = oneIf(ranks[2 * b] < ranks[2 * a]) | (oneIf(ranks[2 * b] <= ranks[2 * a]) & isTieWon);
  return a + ((b - a) & -isWon);
}
