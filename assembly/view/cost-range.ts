import { lowBits } from "../map/bits";
import { TILE, TILE_SHIFT, tilesAlong } from "../map/pages";
import { Bytes, Doubles, newBytes, newDoubles } from "../platform/arrays";
import { cheaper, dearer, lesser, lowestBit } from "../platform/integers";
import { Ground } from "./ground";

const ROOT: i32 = 1;

/**
 * The cheapest and dearest free cell, as a binary tree over the tiles. An edit only marks its branch as stale, so
 * the range stays exact without a pass over the map.
 */
export class CostRange {
  private readonly perRow: i32;
  private readonly firstLeaf: i32;
  private readonly low: Doubles;
  private readonly lowPositive: Doubles;
  private readonly high: Doubles;
  private readonly fresh: Bytes;

  constructor(private readonly ground: Ground) {
    const perRow = tilesAlong(ground.open.width);
    let leaves = 1;
    while (leaves < perRow * tilesAlong(ground.open.height)) leaves <<= 1;
    this.perRow = perRow;
    this.firstLeaf = leaves;
    this.low = newDoubles(2 * leaves);
    this.lowPositive = newDoubles(2 * leaves);
    this.high = newDoubles(2 * leaves);
    this.fresh = newBytes(2 * leaves);
  }

  /** Follows a change. With `now`, the tiles are read at once, so that a first pass can be spread out. */
  touch(left: i32, top: i32, right: i32, bottom: i32, now: bool): void {
    for (let row = top >> TILE_SHIFT; row <= bottom >> TILE_SHIFT; row++) {
      for (let column = left >> TILE_SHIFT; column <= right >> TILE_SHIFT; column++) {
        const leaf = this.firstLeaf + row * this.perRow + column;
        for (let node = leaf; this.fresh[node] !== 0; node >>= 1) this.fresh[node] = 0;
        if (now) this.refresh(leaf);
      }
    }
  }

  /** Infinity if no cell is free. */
  cheapest(): f64 {
    this.refresh(ROOT);
    return this.low[ROOT];
  }

  /** Infinity if no cell costs anything. */
  cheapestPositive(): f64 {
    this.refresh(ROOT);
    return this.lowPositive[ROOT];
  }

  dearest(): f64 {
    this.refresh(ROOT);
    return this.high[ROOT];
  }

  private refresh(node: i32): void {
    if (this.fresh[node] !== 0) return;
    if (node < this.firstLeaf) {
      this.refresh(2 * node);
      this.refresh(2 * node + 1);
      this.low[node] = cheaper(this.low[2 * node], this.low[2 * node + 1]);
      this.lowPositive[node] = cheaper(this.lowPositive[2 * node], this.lowPositive[2 * node + 1]);
      this.high[node] = dearer(this.high[2 * node], this.high[2 * node + 1]);
    } else {
      this.readTile(node);
    }
    this.fresh[node] = 1;
  }

  private readTile(leaf: i32): void {
    const ground = this.ground;
    const left = ((leaf - this.firstLeaf) % this.perRow) << TILE_SHIFT;
    const top = (((leaf - this.firstLeaf) / this.perRow) | 0) << TILE_SHIFT;
    const mask = lowBits(lesser(TILE, ground.open.width - left));
    const varies = ground.mayVaryIn(left, top, left, top);
    let low: f64 = Infinity;
    let lowPositive: f64 = Infinity;
    let high: f64 = 0;
    for (let y = top; y < lesser(top + TILE, ground.open.height) && (varies || low === Infinity); y++) {
      for (let free = ground.open.read(left, y) & mask; free !== 0; free &= free - 1) {
        const cost = ground.costAt(left + lowestBit(free), y);
        if (cost < low) low = cost;
        if (cost < lowPositive && cost > 0) lowPositive = cost;
        if (cost > high) high = cost;
      }
    }
    this.low[leaf] = low;
    this.lowPositive[leaf] = lowPositive;
    this.high[leaf] = high;
  }
}
