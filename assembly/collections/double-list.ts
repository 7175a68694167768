import { Doubles, resizedDoubles } from "../platform/arrays";
import { NO_DOUBLES } from "../platform/empty";

/** An `IntList` for costs. One generic class would make JavaScript's reads of both slow. */
export class DoubleList {
  items: Doubles = NO_DOUBLES;
  length: i32 = 0;

  // @inline
  push(value: f64): void {
    if (this.length === this.items.length) this.growTo(this.length + 1);
    this.items[this.length++] = value;
  }

  // @inline
  clear(): void {
    this.length = 0;
  }

  /** Makes room for this many values in all. */
  growTo(count: i32): void {
    if (count > this.items.length) this.items = resizedDoubles(this.items, count + (count >> 1) + 8);
  }
}
