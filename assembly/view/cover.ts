import { IntList } from "../collections/int-list";
import { Boxes, overlaps } from "../map/boxes";
import { Layout } from "../map/layout";
import { TILE_SHIFT, tilesAlong } from "../map/pages";
import { xOf, yOf } from "../map/point";
import { Ints, newInts } from "../platform/arrays";
import { NO_INTS } from "../platform/empty";

/** Where an overlay's lists have changed a view: for each tile, a box around the changes that reach into it. */
export class Cover {
  private readonly boxes: Boxes = new Boxes();
  /** Each tile's box plus 1, or 0; and the tiles that have one. */
  private directory: Ints = NO_INTS;
  private readonly tiles: IntList = new IntList();
  private perRow: i32 = 0;

  add(layout: Layout, left: i32, top: i32, right: i32, bottom: i32): void {
    this.perRow = tilesAlong(layout.width);
    if (this.directory.length === 0) this.directory = newInts(this.perRow * tilesAlong(layout.height));
    for (let row = top >> TILE_SHIFT; row <= bottom >> TILE_SHIFT; row++) {
      for (let column = left >> TILE_SHIFT; column <= right >> TILE_SHIFT; column++) {
        const tile = row * this.perRow + column;
        if (this.directory[tile] > 0) {
          this.boxes.include(this.directory[tile] - 1, left, top, right, bottom);
        } else {
          this.boxes.add(left, top, right, bottom);
          this.tiles.push(tile);
          this.directory[tile] = this.boxes.count;
        }
      }
    }
  }

  clear(): void {
    while (this.tiles.length > 0) this.directory[this.tiles.pop()] = 0;
    this.boxes.clear();
  }

  // @inline
  isEmpty(): bool {
    return this.tiles.length === 0;
  }

  /** False only if nothing has changed in the rectangle between two points. Do not ask a cover that `isEmpty`. */
  touches(first: i32, last: i32): bool {
    const boxes = this.boxes;
    for (let row = yOf(first) >> TILE_SHIFT; row <= yOf(last) >> TILE_SHIFT; row++) {
      for (let column = xOf(first) >> TILE_SHIFT; column <= xOf(last) >> TILE_SHIFT; column++) {
        const box = this.directory[row * this.perRow + column] - 1;
        if (box < 0) continue;
        if (overlaps(boxes.left(box), boxes.top(box), boxes.right(box), boxes.bottom(box), first, last)) return true;
      }
    }
    return false;
  }
}
