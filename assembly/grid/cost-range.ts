import { Bytes, Doubles, newBytes, newDoubles } from "../target/arrays";
import { lesser } from "../target/integers";
import { Board } from "./board";

const LEAF_SHIFT: i32 = 7;

/**
 * The cheapest and dearest free cell, as a tree over runs of cells. An edit only marks its branch as stale, so
 * the range stays exact without a pass over the map. The root is node 1.
 */
export class CostRange {
  private readonly firstLeaf: i32;
  private readonly low: Doubles;
  private readonly high: Doubles;
  private readonly fresh: Bytes;

  constructor(
    private readonly cells: Board,
    private readonly costs: Doubles,
  ) {
    let leaves = 1;
    while (leaves << LEAF_SHIFT < costs.length) leaves <<= 1;
    this.firstLeaf = leaves;
    this.low = newDoubles(2 * leaves);
    this.high = newDoubles(2 * leaves);
    this.fresh = newBytes(2 * leaves);
  }

  touch(cell: i32): void {
    for (let node = this.firstLeaf + (cell >> LEAF_SHIFT); this.fresh[node] !== 0; node >>= 1) this.fresh[node] = 0;
  }

  /** Infinity if no cell is free. */
  cheapest(): f64 {
    this.refresh(1);
    return this.low[1];
  }

  dearest(): f64 {
    this.refresh(1);
    return this.high[1];
  }

  private refresh(node: i32): void {
    if (this.fresh[node] !== 0) return;
    let low: f64 = Infinity;
    let high: f64 = 0;
    if (node < this.firstLeaf) {
      this.refresh(2 * node);
      this.refresh(2 * node + 1);
      low = Math.min(this.low[2 * node], this.low[2 * node + 1]);
      high = Math.max(this.high[2 * node], this.high[2 * node + 1]);
    } else {
      const first = (node - this.firstLeaf) << LEAF_SHIFT;
      const end = lesser(first + (1 << LEAF_SHIFT), this.costs.length);
      for (let cell = first; cell < end; cell++) {
        if (!this.cells.isCellFree(cell)) continue;
        const cost = this.costs[cell];
        if (cost < low) low = cost;
        if (cost > high) high = cost;
      }
    }
    this.low[node] = low;
    this.high[node] = high;
    this.fresh[node] = 1;
  }
}
