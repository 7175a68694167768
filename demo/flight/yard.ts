import { shapeSpace, type Box, type Sphere, type Vector } from "gridleap/roadmap";
import { seeded } from "../maps/random.js";
import type { World } from "./world.js";

const BOUNDS: Box = { min: [0, 0, 0], max: [120, 80, 32] };
/** The planner sees obstacles this much larger, since paths touch them and they move between plans. */
const CLEARANCE = 1.5;

/** The corner, width, depth and height of each tower. */
const TOWERS = [
  [20, 8, 8, 8, 24],
  [18, 36, 8, 12, 14],
  [22, 62, 8, 8, 30],
  [92, 10, 8, 12, 18],
  [94, 36, 8, 8, 30],
  [90, 60, 10, 8, 12],
];

/** Towers, drifting balls, and across the middle a wall of sliding panels. */
export function yard(): World {
  const random = seeded(3);
  const fixed = TOWERS.map(([x, y, width, depth, height]): Box => ({
    min: [x, y, 0],
    max: [x + width, y + depth, height],
  }));
  const space = shapeSpace(BOUNDS);
  const moveTo: World["moveTo"] = (seconds) => {
    const boxes = [0, 1].map((panel): Box => {
      // The gaps beside the panels never close, or a drone that was in one would have nowhere to go.
      const y = 39 * panel + 9.5 + 5 * Math.sin(0.7 * seconds + 2.2 * panel);
      return { min: [58.5, y, 0], max: [61.5, y + 22, 32] };
    });
    const spheres = [42, 44, 76, 78].map((x, ball): Sphere => ({
      center: [
        x,
        20 + 40 * (ball % 2) + 13 * Math.sin(0.6 * seconds + 1.9 * ball),
        15 + 7 * Math.sin(0.9 * seconds + 2.6 * ball),
      ],
      radius: 6.5,
    }));
    space.boxes = [...fixed, ...boxes].map(({ min, max }) => ({
      min: min.map((low) => low - CLEARANCE),
      max: max.map((high) => high + CLEARANCE),
    }));
    space.spheres = spheres.map(({ center, radius }) => ({ center, radius: radius + CLEARANCE }));
    return { boxes, spheres };
  };
  moveTo(0);
  const hideFrom = ([x]: Vector): Vector => [x < 60 ? 112 : 8, 8 + 64 * random(), 4 + 20 * random()];
  return { space, bounds: BOUNDS, fixed, start: [8, 20, 8], moveTo, hideFrom };
}
