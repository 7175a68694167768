import { Bytes, Doubles, Shorts, resizedBytes, resizedDoubles, resizedShorts } from "../platform/arrays";
import { NO_BYTES, NO_DOUBLES, NO_SHORTS } from "../platform/empty";
import { Board } from "./board";
import { Changes } from "./changes";
import { Layout } from "./layout";
import { LINK_BYTES, Links } from "./links";
import { Pages } from "./pages";

const NO_LINKS = new Links();

/** The map, as the user edits it. Only the bit for each cell takes room where nothing has been set. */
export class GridMap {
  readonly free: Board;
  /** Each cell's last finite cost. */
  costs: Doubles = NO_DOUBLES;
  readonly costPages: Pages;
  /** Each cell's kind, by number; 0 is ground. */
  kinds: Shorts = NO_SHORTS;
  readonly kindPages: Pages;
  /** For each cell, the directions in which moves out of it are blocked. */
  bars: Bytes = NO_BYTES;
  readonly barPages: Pages;
  barCount: i32 = 0;
  links: Links = NO_LINKS;

  /** All edits, and those of bars and links again. They are kept only once the map `isWatched`. */
  readonly changes: Changes = new Changes();
  readonly arcChanges: Changes = new Changes();
  isWatched: bool = false;
  /** The cells that upkeep has visited: for views, regions, fields and indexes. */
  work: f64 = 0;

  /** Every cell starts blocked. */
  constructor(readonly layout: Layout) {
    this.free = new Board(layout.width, layout.height);
    this.costPages = new Pages(layout);
    this.kindPages = new Pages(layout);
    this.barPages = new Pages(layout);
  }

  // @inline
  costAt(x: i32, y: i32): f64 {
    return this.costPages.length === 0 ? 1 : this.costs[this.costPages.slotOf(x, y)];
  }

  // @inline
  kindAt(x: i32, y: i32): i32 {
    return this.kindPages.length === 0 ? 0 : this.kinds[this.kindPages.slotOf(x, y)];
  }

  // @inline
  barsAt(x: i32, y: i32): i32 {
    return this.barPages.length === 0 ? 0 : this.bars[this.barPages.slotOf(x, y)];
  }

  // Each of these makes the cells of a rectangle writable. If memory runs out, nothing has changed.

  claimCosts(left: i32, top: i32, right: i32, bottom: i32): void {
    const pages = this.costPages;
    const length = pages.lengthWith(left, top, right, bottom);
    if (length === pages.length) return;
    if (length > this.costs.length) this.costs = resizedDoubles(this.costs, pages.capacityFor(length));
    this.costs.fill(1, pages.length, length);
    pages.claim(left, top, right, bottom);
  }

  claimKinds(left: i32, top: i32, right: i32, bottom: i32): void {
    const pages = this.kindPages;
    const length = pages.lengthWith(left, top, right, bottom);
    if (length === pages.length) return;
    if (length > this.kinds.length) this.kinds = resizedShorts(this.kinds, pages.capacityFor(length));
    this.kinds.fill(0, pages.length, length);
    pages.claim(left, top, right, bottom);
  }

  claimBars(left: i32, top: i32, right: i32, bottom: i32): void {
    const pages = this.barPages;
    const length = pages.lengthWith(left, top, right, bottom);
    if (length === pages.length) return;
    if (length > this.bars.length) this.bars = resizedBytes(this.bars, pages.capacityFor(length));
    this.bars.fill(0, pages.length, length);
    pages.claim(left, top, right, bottom);
  }

  claimLinks(): Links {
    if (this.links === NO_LINKS) this.links = new Links();
    return this.links;
  }

  bytes(): f64 {
    const values = 8.0 * this.costs.length + 2.0 * this.kinds.length + this.bars.length;
    return this.free.bytes() + values + (LINK_BYTES as f64) * this.links.all.length;
  }
}
