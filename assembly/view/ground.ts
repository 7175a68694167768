import { Board } from "../map/board";
import { GridMap } from "../map/grid-map";
import { lesser } from "../platform/integers";
import { Profile } from "./profile";

/** The map's single cells as one kind of unit prices them, before its size and any query come into it. */
export class Ground {
  /** The cells that are free and of no kind that is blocked. It is the map's own board where that is the same. */
  readonly open: Board;

  constructor(
    readonly map: GridMap,
    private readonly profile: Profile,
  ) {
    this.open = profile.blocksKinds() ? new Board(map.layout.width, map.layout.height) : map.free;
  }

  /** Also for a blocked cell, which may count as free in a query. */
  // @inline
  costAt(x: i32, y: i32): f64 {
    const factor = this.profile.factorOf(this.map.kindAt(x, y));
    return factor === Infinity ? this.map.costAt(x, y) : this.map.costAt(x, y) * factor;
  }

  /** Whether cells anywhere may differ in cost. */
  mayVary(): bool {
    return this.map.costPages.length > 0 || (this.profile.factors.length > 0 && this.map.kindPages.length > 0);
  }

  /** False only if all cells of a rectangle cost `plainCost`. */
  mayVaryIn(left: i32, top: i32, right: i32, bottom: i32): bool {
    if (this.map.costPages.touches(left, top, right, bottom)) return true;
    return this.profile.factors.length > 0 && this.map.kindPages.touches(left, top, right, bottom);
  }

  /** The cost of a cell where nothing has been set. */
  plainCost(): f64 {
    const factor = this.profile.factorOf(0);
    return factor === Infinity ? 1 : factor;
  }

  /** Follows an edit of the map. */
  update(left: i32, top: i32, right: i32, bottom: i32): void {
    const map = this.map;
    if (this.open === map.free) return;
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x += 32) {
        const count = lesser(32, right - x + 1);
        let bits = map.free.read(x, y);
        for (let i = 0; i < count; i++) if (this.profile.factorOf(map.kindAt(x + i, y)) === Infinity) bits &= ~(1 << i);
        this.open.write(x, y, count, bits);
      }
    }
  }
}
