// Finds a way out of an obstacle by trying random directions at growing distances. It assumes only that a point can be
// tested, so it may miss a thin gap.
import type { Random } from "./random.js";
import type { CheckedSpace } from "./checked-space.js";
import { between, distance, type Vector } from "./vector.js";

/** How far out to look, as shares of the reach, nearest first. */
const SHARES = [1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 3 / 4, 1];

/** How many directions are tried at each distance. */
const DIRECTIONS = 48;

/** A free point close to `point`, which is inside an obstacle, if one is found within `reach`. */
export function escape(space: CheckedSpace, point: Vector, reach: number, random: Random): Vector | undefined {
  const farthest = Math.min(reach, distance(space.min, space.max));
  for (const share of SHARES) {
    for (let tries = 0; tries < DIRECTIONS; tries++) {
      const aim = random.near(point, farthest);
      const out = between(point, aim, (share * farthest) / distance(point, aim));
      if (space.hasRoom(out)) return out;
    }
  }
  return undefined;
}
