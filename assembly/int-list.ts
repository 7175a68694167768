import { Ints, newInts, resizedInts } from "./target/arrays";

/** A growable list that keeps its storage when cleared, so that queries allocate nothing. */
export class IntList {
  items: Ints = newInts(8);
  length: i32 = 0;

  // @inline
  push(value: i32): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = value;
  }

  // @inline
  pop(): i32 {
    return this.items[--this.length];
  }

  // @inline
  clear(): void {
    this.length = 0;
  }

  assign(source: IntList): void {
    this.length = 0;
    for (let i = 0; i < source.length; i++) this.push(source.items[i]);
  }

  toInts(): Ints {
    const copy = newInts(this.length);
    for (let i = 0; i < this.length; i++) copy[i] = this.items[i];
    return copy;
  }

  bytes(): f64 {
    return 4.0 * this.items.length;
  }

  private grow(): void {
    this.items = resizedInts(this.items, this.length * 2);
  }
}
