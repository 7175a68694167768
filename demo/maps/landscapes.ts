// Maps cut from noise.
import { KINDS } from "./kinds.js";
import { cellAt, WALL, type Level } from "./level.js";
import { noise } from "./noise.js";
import type { Random } from "./random.js";
import { largestRegion } from "./regions.js";

export function caves(level: Level, random: Random): void {
  const span = 1.35 * Math.sqrt(level.width);
  const [coarse, fine] = [noise(random, span), noise(random, span / 2.3)];
  shape(level, span / 2, (x, y, rim) => (coarse(x, y) + 0.3 * fine(x, y) + rim > 0.13 ? WALL : 1));
}

/** Plains, with two grades of rough ground on the way up to the peaks. */
export function hills(level: Level, random: Random): void {
  const span = 2.2 * Math.sqrt(level.width);
  const [coarse, fine] = [noise(random, span), noise(random, span / 2.7)];
  shape(level, span / 3, (x, y, rim) => {
    const height = coarse(x, y) + 0.3 * fine(x, y);
    if (height > 0.5 || height + 1.4 * rim > 0.6) return WALL;
    return height > 0.25 ? 6 : height > 0 ? 3 : 1;
  });
}

/** Water in the hollows, and forest on the way up to a few crags. */
export function lakes(level: Level, random: Random): void {
  const span = 2.4 * Math.sqrt(level.width);
  const [coarse, fine] = [noise(random, span), noise(random, span / 3)];
  for (let index = 0; index < level.kinds.length; index++) {
    const { x, y } = cellAt(level, index);
    const height = coarse(x, y) + 0.25 * fine(x, y);
    if (height > 0.58) level.costs[index] = WALL;
    else level.kinds[index] = KINDS.indexOf(height < -0.16 ? "water" : height > 0.27 ? "forest" : "ground");
  }
}

/** Sets every cost, then walls up what is cut off. `rim` rises from 0 to 1 over the margin of the map. */
function shape(level: Level, margin: number, costAt: (x: number, y: number, rim: number) => number): void {
  const { width, height, costs } = level;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const inset = Math.min(x, y, width - 1 - x, height - 1 - y);
      costs[y * width + x] = costAt(x, y, Math.max(1 - inset / margin, 0) ** 2);
    }
  }
  const before = costs.slice();
  const kept = largestRegion(level);
  costs.fill(WALL);
  for (const index of kept) costs[index] = before[index];
}
