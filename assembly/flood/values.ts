import { IntList } from "../collections/int-list";
import { Layout } from "../map/layout";
import { Doubles, Ints, Shorts, newInts, resizedDoubles, resizedInts, resizedShorts } from "../platform/arrays";
import { NO_DOUBLES, NO_INTS, NO_SHORTS } from "../platform/empty";
import { lesser } from "../platform/integers";

const SHIFT: i32 = 4;
const LAST: i32 = (1 << SHIFT) - 1;
const PAGE: i32 = 1 << (2 * SHIFT);

/**
 * A flood's values for each place, in pages of 16 × 16, so that a small flood on a huge map does not pay for the map.
 * Places that it has not come near share the first page, where every cost is Infinity.
 */
export class FloodValues {
  g: Doubles = NO_DOUBLES;
  states: Shorts = NO_SHORTS;
  /** The length of each way, if `hasTies`. */
  ties: Ints = NO_INTS;
  hasTies: bool = false;

  private directory: Ints = NO_INTS;
  private perRow: i32 = 0;
  private tileCount: i32 = 0;
  private readonly tiles: IntList = new IntList();

  reset(layout: Layout, hasTies: bool): void {
    while (this.tiles.length > 0) this.directory[this.tiles.pop()] = 0;
    this.perRow = (layout.width + LAST) >> SHIFT;
    this.tileCount = this.perRow * ((layout.height + LAST) >> SHIFT);
    this.hasTies = hasTies;
    if (this.directory.length < this.tileCount) this.directory = newInts(this.tileCount);
    if (this.g.length === 0 || (hasTies && this.ties.length === 0)) this.clearPage(0);
  }

  // @inline
  slotAt(x: i32, y: i32): i32 {
    return this.directory[(y >> SHIFT) * this.perRow + (x >> SHIFT)] + ((y & LAST) << SHIFT) + (x & LAST);
  }

  /** Whether a slot may be written to. */
  // @inline
  isClaimed(slot: i32): bool {
    return slot >= PAGE;
  }

  /** The slot of a place, on a page of its own. */
  claim(x: i32, y: i32): i32 {
    const tile = (y >> SHIFT) * this.perRow + (x >> SHIFT);
    if (this.directory[tile] === 0) {
      const start = (this.tiles.length + 1) * PAGE;
      this.clearPage(start);
      this.tiles.push(tile);
      this.directory[tile] = start;
    }
    return this.slotAt(x, y);
  }

  bytes(): f64 {
    return 10.0 * this.g.length + 4.0 * (this.ties.length + this.directory.length);
  }

  private clearPage(start: i32): void {
    const end = start + PAGE;
    const capacity = lesser(4 * end, (this.tileCount + 1) * PAGE);
    if (end > this.g.length) {
      this.states = resizedShorts(this.states, capacity);
      this.g = resizedDoubles(this.g, capacity);
    }
    if (this.hasTies && end > this.ties.length) this.ties = resizedInts(this.ties, capacity);
    this.g.fill(Infinity, start, end);
    this.states.fill(0, start, end);
  }
}
