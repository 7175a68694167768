import type { Random } from "./random.js";
import type { Terrain } from "./terrain.js";
import { between, distance, type Vector } from "./vector.js";

/** How far out to look, as shares of the reach, nearest first. */
const SHARES = [1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 3 / 4, 1];

const DIRECTIONS = 48;

/** A free point close to `point`, which is inside an obstacle, if one is found within `reach`. */
export function escape(terrain: Terrain, point: Vector, reach: number, random: Random): Vector | undefined {
  const farthest = Math.min(reach, distance(terrain.min, terrain.max));
  for (const share of SHARES) {
    for (let tries = 0; tries < DIRECTIONS; tries++) {
      const aim = random.near(point, farthest);
      const out = between(point, aim, (share * farthest) / distance(point, aim));
      if (terrain.hasRoom(out)) return out;
    }
  }
  return undefined;
}
