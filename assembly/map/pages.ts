import { Ints, newInts } from "../platform/arrays";
import { NO_INTS } from "../platform/empty";
import { greater, lesser } from "../platform/integers";
import { Layout } from "./layout";

/** A tile is 32 × 32 cells, so that one of its rows is a word of bits. */
export const TILE_SHIFT: i32 = 5;
export const TILE: i32 = 32;
export const PAGE: i32 = TILE * TILE;

// @inline
export function tilesAlong(cells: i32): i32 {
  return (cells + TILE - 1) >> TILE_SHIFT;
}

/**
 * Where a value for each cell lies in an array that holds only the tiles that were written to. All other tiles
 * share its first page, which has the default.
 */
export class Pages {
  /** Where each tile's page starts. Empty until one is claimed. */
  directory: Ints = NO_INTS;
  /** How many values the array must hold. */
  length: i32 = 0;
  private readonly perRow: i32;

  constructor(private readonly layout: Layout) {
    this.perRow = tilesAlong(layout.width);
  }

  /** Only once the array holds anything. */
  // @inline
  slotOf(x: i32, y: i32): i32 {
    const page = this.directory[(y >> TILE_SHIFT) * this.perRow + (x >> TILE_SHIFT)];
    return page + ((y & (TILE - 1)) << TILE_SHIFT) + (x & (TILE - 1));
  }

  /** Whether any tile under a rectangle has a page. */
  touches(left: i32, top: i32, right: i32, bottom: i32): bool {
    return this.length > 0 && this.count(left, top, right, bottom, true) > 0;
  }

  /** The `length` that claiming a rectangle leads to. */
  lengthWith(left: i32, top: i32, right: i32, bottom: i32): i32 {
    if (this.directory.length === 0) this.reserve(0);
    return greater(this.length, PAGE) + PAGE * this.count(left, top, right, bottom, false);
  }

  /** The room to give an array that must grow to `length`. */
  capacityFor(length: i32): i32 {
    return lesser(2 * length, PAGE * (this.directory.length + 1));
  }

  /** Gives each tile under a rectangle a page. The array must have grown first, with defaults in its new part. */
  claim(left: i32, top: i32, right: i32, bottom: i32): void {
    this.length = greater(this.length, PAGE);
    for (let row = top >> TILE_SHIFT; row <= bottom >> TILE_SHIFT; row++) {
      for (let column = left >> TILE_SHIFT; column <= right >> TILE_SHIFT; column++) {
        if (this.directory[row * this.perRow + column] !== 0) continue;
        this.directory[row * this.perRow + column] = this.length;
        this.length += PAGE;
      }
    }
  }

  /** Makes the directory, to be filled by `claim` or with that of another map. */
  reserve(length: i32): void {
    this.directory = newInts(this.perRow * tilesAlong(this.layout.height));
    this.length = length;
  }

  private count(left: i32, top: i32, right: i32, bottom: i32, claimed: bool): i32 {
    const lastRow = lesser(bottom, this.layout.height - 1) >> TILE_SHIFT;
    const lastColumn = lesser(right, this.layout.width - 1) >> TILE_SHIFT;
    let count = 0;
    for (let row = greater(top, 0) >> TILE_SHIFT; row <= lastRow; row++) {
      for (let column = greater(left, 0) >> TILE_SHIFT; column <= lastColumn; column++) {
        if ((this.directory[row * this.perRow + column] !== 0) === claimed) count++;
      }
    }
    return count;
  }
}
