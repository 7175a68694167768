import type { Point } from "gridleap";
import { KINDS, UNIT_COSTS } from "./kinds.js";
import { cellAt, WALL, type Level } from "./level.js";

/** The indexes of the most cells that a walker can enter and that are joined by their sides. */
export function largestRegion({ width, costs, kinds }: Level): Int32Array {
  const isBarred = KINDS.map((kind) => UNIT_COSTS.walker[kind] === Infinity);
  // Each region fills a stretch of one queue.
  const queue = new Int32Array(costs.length);
  const isSeen = new Uint8Array(costs.length);
  let largest = queue.subarray(0, 0);
  let end = 0;
  const visit = (index: number): void => {
    if (index < 0 || index >= costs.length || isSeen[index] || costs[index] === WALL || isBarred[kinds[index]]) return;
    isSeen[index] = 1;
    queue[end++] = index;
  };
  for (let seed = 0; seed < costs.length; seed++) {
    const first = end;
    visit(seed);
    for (let next = first; next < end; next++) {
      const index = queue[next];
      if (index % width > 0) visit(index - 1);
      if (index % width < width - 1) visit(index + 1);
      visit(index - width);
      visit(index + width);
    }
    if (end - first > largest.length) largest = queue.subarray(first, end);
  }
  return largest;
}

/** A start near the bottom left and a goal near the top right, with a way between them. */
export function farEnds(level: Level): { start: Point; goal: Point } {
  const region = largestRegion(level);
  const nearest = (x: number, y: number): Point => {
    const distance = (index: number): number =>
      ((index % level.width) - x) ** 2 + (Math.floor(index / level.width) - y) ** 2;
    return cellAt(
      level,
      region.reduce((best, index) => (distance(index) < distance(best) ? index : best), region[0] ?? 0),
    );
  };
  return {
    start: nearest(0.1 * level.width, 0.85 * level.height),
    goal: nearest(0.9 * level.width, 0.15 * level.height),
  };
}
