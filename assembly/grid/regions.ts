import { IntList } from "../int-list";
import { BitPlane } from "./bit-plane";
import { pack, xOf, yOf } from "./point";

// Past this many opened cells the labels are dropped, since making them again is cheaper than keeping them up.
const MOST_OPENED: i32 = 4096;

/**
 * Connected regions, kept as a union-find over the runs of free cells in each row. Edits never cost a relabeling:
 * an opened cell merges its neighbors' labels and a closed one is ignored, so labels may err toward "connected".
 */
export class Regions {
  /** Whether there are labels at all. */
  known: bool = false;
  /** Whether equal labels also prove a connection. */
  exact: bool = false;
  /** The work of searches that failed although the labels allowed them. */
  wasted: i32 = 0;
  /** How many regions there are, at most. */
  count: i32 = 0;

  private readonly runs: IntList = new IntList();
  private readonly firstRunOfRow: IntList = new IntList();
  private readonly parents: IntList = new IntList();
  private readonly opened: Map<i32, i32> = new Map<i32, i32>();

  /** `reach` is 1 where cells that only share a corner are connected, else 0. */
  constructor(
    private readonly rows: BitPlane,
    private readonly height: i32,
    private readonly reach: i32,
  ) {}

  relabel(): void {
    const rows = this.rows;
    const runs = this.runs;
    this.known = false;
    this.count = 0;
    runs.clear();
    this.firstRunOfRow.clear();
    this.parents.clear();
    this.opened.clear();
    let above = 0;
    for (let y = 0; y < this.height; y++) {
      const aboveEnd = runs.length;
      const rowStart = rows.bitAt(0, y);
      const rowEnd = rowStart + rows.stride - 1;
      this.firstRunOfRow.push(aboveEnd);
      let bit = rows.nextFree(rowStart - 1, rowEnd);
      while (bit < rowEnd) {
        const first = bit - rowStart;
        const last = first + rows.freeRun(bit, 1, rows.stride);
        const label = this.newLabel();
        runs.push(pack(first, last));
        while (above < aboveEnd && yOf(runs.items[above]) < first - this.reach) above++;
        for (let run = above; run < aboveEnd && xOf(runs.items[run]) <= last + this.reach; run++) {
          this.merge(run, label);
        }
        bit = rows.nextFree(rowStart + last, rowEnd);
      }
      above = aboveEnd;
    }
    this.firstRunOfRow.push(runs.length);
    this.known = true;
    this.exact = true;
    this.wasted = 0;
  }

  /** The label of a cell, or -1 if it has not been free since the labels were made. */
  labelAt(x: i32, y: i32): i32 {
    if (x < 0 || y < 0 || y >= this.height) return -1;
    const runs = this.runs.items;
    const end = this.firstRunOfRow.items[y + 1];
    let low = this.firstRunOfRow.items[y];
    let high = end;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (yOf(runs[middle]) < x) low = middle + 1;
      else high = middle;
    }
    if (low < end && xOf(runs[low]) <= x) return this.rootOf(low);
    const point = pack(x, y);
    return this.opened.has(point) ? this.rootOf(this.opened.get(point) as i32) : -1;
  }

  noteClosed(): void {
    this.exact = false;
  }

  noteOpened(x: i32, y: i32): void {
    if (!this.known || this.labelAt(x, y) >= 0) return;
    if (this.opened.size === MOST_OPENED) {
      this.known = false;
      this.exact = false;
      return;
    }
    const label = this.newLabel();
    this.opened.set(pack(x, y), label);
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        const neighbor = dx * dy === 0 || this.reach > 0 ? this.labelAt(x + dx, y + dy) : -1;
        if (neighbor >= 0) this.merge(neighbor, label);
      }
    }
  }

  bytes(): f64 {
    return this.runs.bytes() + this.parents.bytes() + this.firstRunOfRow.bytes();
  }

  private newLabel(): i32 {
    this.count++;
    this.parents.push(this.parents.length);
    return this.parents.length - 1;
  }

  private rootOf(label: i32): i32 {
    const parents = this.parents.items;
    while (parents[label] !== label) {
      parents[label] = parents[parents[label]];
      label = parents[label];
    }
    return label;
  }

  private merge(a: i32, b: i32): void {
    const rootA = this.rootOf(a);
    const rootB = this.rootOf(b);
    if (rootA === rootB) return;
    if (rootA < rootB) this.parents.items[rootB] = rootA;
    else this.parents.items[rootA] = rootB;
    this.count--;
  }
}
