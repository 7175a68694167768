// Repairs a route that obstacles have moved onto. It scatters a few points around each waypoint and searches for a way
// through them, scattering wider until it finds one. It assumes that obstacles have moved little since the route was
// made.
import { lazySearch } from "./lazy-search.js";
import type { Random } from "./random.js";
import { shorten } from "./shorten.js";
import type { CheckedSpace } from "./checked-space.js";
import { between, lengthOf, type Vector } from "./vector.js";

/** How far waypoints may be moved, as shares of the route's length. The least is tried first, to stay close. */
const LEEWAYS = [0, 1 / 256, 1 / 64, 1 / 16, 1 / 4];

/** How many places are tried for each waypoint. */
const CHOICES = 12;

/** A free route with the same ends that goes the same way as `route`, which obstacles may since have moved onto. */
export function mend(space: CheckedSpace, route: readonly Vector[], random: Random): Vector[] | undefined {
  const length = lengthOf(route);
  // Midpoints let a straight leg bend around something new.
  const bendable = route.flatMap((point, i) => (i > 0 ? [between(route[i - 1], point, 0.5), point] : [point]));
  for (const leeway of LEEWAYS) {
    const stages = (leeway > 0 ? bendable : route).map((point, i, { length: count }) => {
      if (leeway === 0 || i === 0 || i === count - 1) return [point];
      const choices = [point, ...Array.from({ length: CHOICES }, () => random.near(point, leeway * length))];
      return choices.filter((choice) => space.isFree(choice));
    });
    const mended = passThrough(space, stages);
    if (mended) return shorten(space, mended);
  }
  return undefined;
}

/** The shortest free route that takes one point from each stage in turn; it may skip single stages. */
function passThrough(space: CheckedSpace, stages: Vector[][]): Vector[] | undefined {
  const points = stages.flat();
  let count = 0;
  const ids = stages.map((stage) => stage.map(() => count++));
  const onward = stages.flatMap((stage, i) => stage.map(() => ids.slice(i + 1, i + 3).flat()));
  const graph = { point: (id: number): Vector => points[id], neighbors: (id: number): number[] => onward[id] };
  return lazySearch(graph, 0, points.length - 1, (a, b) => space.isPassable(a, b)).route;
}
