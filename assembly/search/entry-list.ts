import { Doubles, Ints, newDoubles, newInts, resizedDoubles, resizedInts } from "../target/arrays";

/** A plain list of open nodes with their f and tie, for the frontiers that use no heap. */
export class EntryList {
  length: i32 = 0;
  nodes: Ints = newInts(16);
  f: Doubles = newDoubles(16);
  ties: Doubles = newDoubles(16);

  /** Adds an entry at the end, to be filled by `set` or `move`. */
  extend(): i32 {
    if (this.length === this.nodes.length) {
      this.f = resizedDoubles(this.f, 2 * this.length);
      this.ties = resizedDoubles(this.ties, 2 * this.length);
      this.nodes = resizedInts(this.nodes, 2 * this.length);
    }
    return this.length++;
  }

  set(place: i32, node: i32, f: f64, tie: f64): void {
    this.nodes[place] = node;
    this.f[place] = f;
    this.ties[place] = tie;
  }

  move(from: i32, to: i32): void {
    this.set(to, this.nodes[from], this.f[from], this.ties[from]);
  }
}
