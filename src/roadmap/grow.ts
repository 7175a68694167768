import type { Random } from "./random.js";
import { SampleGraph } from "./sample-graph.js";
import type { Space } from "./space.js";
import { distance, type Vector } from "./vector.js";

/** How many strides one walk attempts. */
const WALK = 16;

/** How many points each new one is linked to. More than usual, since the usual number has just failed. */
const NEIGHBORS = 32;

/**
 * Looks for a way out of the part of `graph` that a search `reached`, by adding up to `count` points on short random
 * walks from it. A walk's stride shrinks where it is blocked, so it can follow a passage around its bends.
 */
export function grow(
  space: Space,
  graph: SampleGraph,
  reached: Set<number>,
  count: number,
  random: Random,
): SampleGraph {
  const firstId = graph.firstId + graph.points.length;
  const points: Vector[] = [];
  const parents: number[] = [];
  const everywhere = [...reached];
  // Most ways out begin where the search saw a point that it could not get to.
  const border = everywhere.filter((id) => graph.neighbors(id).some((neighbor) => !reached.has(neighbor)));

  for (let walk = 0; walk < count && points.length < count; walk++) {
    let id = random.pick(walk % 4 < 3 && border.length > 0 ? border : everywhere);
    let here = graph.point(id);
    let stride = random.halved(distance(space.min, space.max) / 16, 4);
    for (let tries = 0; tries < WALK && points.length < count; tries++) {
      const next = random.near(here, stride);
      const isOpen = space.isFree(next) && space.isSegmentFree(here, next);
      stride *= isOpen ? 1.25 : 0.8;
      if (!isOpen) continue;
      parents.push(id);
      id = firstId + points.length;
      points.push(next);
      here = next;
    }
  }
  const grown = new SampleGraph(points, graph, NEIGHBORS);
  parents.forEach((parent, index) => grown.link(firstId + index, [parent]));
  return grown;
}
