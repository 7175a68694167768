import type { Point } from "gridleap";
import { isWall, type Level } from "../maps/level.js";

/** How far short of a wall a tail ends, in cells. It leaves room for the width of the line. */
const GAP = 0.1;

/**
 * The share of the line from a unit's head to its tail that is clear of walls. A tail lags behind, so where the
 * unit has turned a corner, the whole line would cut through it.
 */
export function clearShare(level: Level, head: Point, tail: Point): number {
  const [dx, dy] = [tail.x - head.x, tail.y - head.y];
  let [x, y] = [Math.floor(head.x), Math.floor(head.y)];
  for (;;) {
    // The shares at which the line leaves this column and this row.
    const column = dx === 0 ? Infinity : (x + Number(dx > 0) - head.x) / dx;
    const row = dy === 0 ? Infinity : (y + Number(dy > 0) - head.y) / dy;
    const share = Math.min(column, row);
    if (share >= 1) return 1;
    if (column < row) x += Math.sign(dx);
    else y += Math.sign(dy);
    if (isWall(level, x, y)) return Math.max(share - GAP / Math.hypot(dx, dy), 0);
  }
}
