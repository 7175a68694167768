import { Boxes } from "../map/boxes";
import { TILE } from "../map/pages";
import { greater, lesser } from "../platform/integers";
import { CostRange } from "./cost-range";
import { Ground } from "./ground";
import { View } from "./view";

/** A new view is worked out in strips of one tile by this many rows, or more for a very large unit. */
const STRIP_HEIGHT: i32 = 8 * TILE;

const touched = new Boxes();

/** Keeps a view up to date with its map, a rectangle at a time, so that the work can be spread over several calls. */
export class Follower {
  /** Bounds on the costs of the free cells. */
  cheapest: f64 = 1;
  cheapestPositive: f64 = 1;
  dearest: f64 = 1;

  /** The map's times that it has caught up to; `seen` is -1 while there is work left. */
  private seen: f64 = -1;
  private collected: f64;
  private arcsSeen: f64;
  private readonly pending: Boxes = new Boxes();
  private range: CostRange | null = null;
  private isNew: bool = true;

  /** `isFitted` says that the view's board is right already. */
  constructor(
    private readonly ground: Ground,
    size: i32,
    isFitted: bool,
  ) {
    const map = ground.map;
    this.collected = map.changes.time;
    this.arcsSeen = map.arcChanges.time;
    map.isWatched = true;
    const height = STRIP_HEIGHT * (1 + ((size / STRIP_HEIGHT) | 0));
    for (let top = 0; top < map.layout.height && (!isFitted || ground.mayVary()); top += height) {
      const bottom = lesser(top + height, map.layout.height) - 1;
      for (let left = 0; left < map.layout.width; left += TILE) {
        this.pending.add(left, top, lesser(left + TILE, map.layout.width) - 1, bottom);
      }
    }
  }

  // @inline
  isCurrent(): bool {
    return this.seen === this.ground.map.changes.time;
  }

  advance(view: View, effort: i32): bool {
    const map = view.map;
    const pending = this.pending;
    view.strip();
    this.seen = -1;
    this.collected = map.changes.collect(this.collected, pending, map.layout.width, map.layout.height);
    if (this.range === null && this.ground.mayVary()) this.range = new CostRange(this.ground);
    const range = this.range;
    while (pending.count > 0) {
      if (effort <= 0) return false;
      const last = pending.count - 1;
      const left = pending.left(last);
      const top = pending.top(last);
      const right = pending.right(last);
      const bottom = pending.bottom(last);
      pending.removeLast();
      view.update(left, top, right, bottom);
      if (range !== null) range.touch(left, top, right, bottom, this.isNew);
      const area = (right - left + view.size) * (bottom - top + view.size);
      map.work += area;
      effort -= area;
    }
    this.isNew = false;
    this.readBounds();
    view.measure();
    this.tellRegions(view);
    this.seen = this.collected;
    return true;
  }

  private readBounds(): void {
    const range = this.range;
    const isPlain = range === null || range.cheapest() === Infinity;
    this.cheapest = isPlain ? this.ground.plainCost() : (range as CostRange).cheapest();
    this.dearest = isPlain ? this.cheapest : (range as CostRange).dearest();
    const positive = isPlain ? this.cheapest : (range as CostRange).cheapestPositive();
    this.cheapestPositive = positive > 0 && positive < Infinity ? positive : 1;
  }

  /** Blocked moves and links change what is connected, though no place opens or closes. */
  private tellRegions(view: View): void {
    const layout = view.layout;
    const regions = view.regionsInUse();
    touched.clear();
    this.arcsSeen = view.map.arcChanges.collect(this.arcsSeen, touched, layout.width, layout.height);
    if (regions === null) return;
    for (let i = 0; i < touched.count; i++) {
      const left = greater(touched.left(i) - view.size, 0);
      const top = greater(touched.top(i) - view.size, 0);
      regions.noteArcs(
        left,
        top,
        lesser(touched.right(i) + 1, layout.width - 1),
        lesser(touched.bottom(i) + 1, layout.height - 1),
      );
    }
    regions.settle();
  }
}
