import { DoubleList } from "../collections/double-list";
import { IntList } from "../collections/int-list";

let lastSerial: f64 = 0;

/** What one query, field or range sees differently from its view. Fill it, then `seal` it. */
export class Overlay {
  /** Cells that are blocked. */
  readonly avoided: IntList = new IntList();
  /** Cells that count as free, avoided or not. */
  readonly freed: IntList = new IntList();
  /** Where the unit stands, or -1. The cells under it count as free too. */
  unit: i32 = -1;
  /** Cells that cost more, and by how much. */
  readonly penalized: IntList = new IntList();
  readonly penalties: DoubleList = new DoubleList();
  /** Tells its contents from all others, so that a view knows whether it has them on already. */
  serial: f64 = 0;

  clear(): void {
    this.avoided.clear();
    this.freed.clear();
    this.penalized.clear();
    this.penalties.clear();
    this.unit = -1;
  }

  seal(): void {
    this.serial = ++lastSerial;
  }

  assign(source: Overlay): void {
    this.avoided.assign(source.avoided);
    this.freed.assign(source.freed);
    this.penalized.assign(source.penalized);
    this.penalties.clear();
    for (let i = 0; i < source.penalties.length; i++) this.penalties.push(source.penalties.items[i]);
    this.unit = source.unit;
  }

  equals(other: Overlay): bool {
    for (let i = 0; i < this.penalties.length && i < other.penalties.length; i++) {
      if (this.penalties.items[i] !== other.penalties.items[i]) return false;
    }
    return (
      this.avoided.equals(other.avoided) && this.freed.equals(other.freed) && this.penalized.equals(other.penalized)
    );
  }

  /** How many cells it lists. */
  // @inline
  size(): i32 {
    return this.avoided.length + this.freed.length + this.penalized.length;
  }
}
