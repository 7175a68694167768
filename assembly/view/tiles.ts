import { Layout } from "../map/layout";
import { TILE_SHIFT, tilesAlong } from "../map/pages";
import { Bytes, newBytes } from "../platform/arrays";
import { greater, lesser } from "../platform/integers";

/** Which tiles of something have been worked out. That waits until a search comes by, so it costs what is visited. */
export class Tiles {
  count: i32 = 0;
  readonly perRow: i32;
  readonly known: Bytes;

  constructor(private readonly layout: Layout) {
    const perRow = tilesAlong(layout.width);
    this.perRow = perRow;
    this.known = newBytes(perRow * tilesAlong(layout.height));
  }

  // @inline
  has(x: i32, y: i32): bool {
    return this.known[(y >> TILE_SHIFT) * this.perRow + (x >> TILE_SHIFT)] !== 0;
  }

  add(x: i32, y: i32): void {
    this.count++;
    this.known[(y >> TILE_SHIFT) * this.perRow + (x >> TILE_SHIFT)] = 1;
  }

  /** Whether any tile under a rectangle is known. */
  touches(left: i32, top: i32, right: i32, bottom: i32): bool {
    const lastRow = lesser(bottom, this.layout.height - 1) >> TILE_SHIFT;
    const lastColumn = lesser(right, this.layout.width - 1) >> TILE_SHIFT;
    for (let row = greater(top, 0) >> TILE_SHIFT; row <= lastRow; row++) {
      for (let column = greater(left, 0) >> TILE_SHIFT; column <= lastColumn; column++) {
        if (this.known[row * this.perRow + column] !== 0) return true;
      }
    }
    return false;
  }
}
