// Adds points where a roadmap falls apart: the expansion step of Kavraki, Švestka, Latombe and Overmars (1996; see
// roadmap.ts). Short random walks start from the points that a failed search reached. A walk's stride shrinks where it
// is blocked, so it can follow a passage around its bends. It assumes that a way out exists, and the caller limits how
// long it looks.
import type { Random } from "./random.js";
import { SampleGraph } from "./sample-graph.js";
import type { Space } from "./space.js";
import { distance, type Vector } from "./vector.js";

/** How many strides one walk attempts. */
const STRIDES_PER_WALK = 16;

/** How many points each new one is linked to. More than usual, since the usual number has just failed. */
const NEIGHBORS = 32;

/** One walk in this many starts at any point that was reached; the others start at the border of those. */
const WALKS_PER_INNER_START = 4;

/** A walk's first stride is this share of the space's diagonal, halved up to `STRIDE_HALVINGS` times at random. */
const LONGEST_FIRST_STRIDE = 1 / 16;
const STRIDE_HALVINGS = 4;

/** The stride grows after a free move and shrinks after a blocked one. The two cancel, so about half are free. */
const STRIDE_GROWTH = 1.25;
const STRIDE_SHRINKAGE = 0.8;

/** `graph` with up to `count` more points, which walks from the points that a search `reached` have found. */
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
    const startsInside = (walk + 1) % WALKS_PER_INNER_START === 0 || border.length === 0;
    let id = random.pick(startsInside ? everywhere : border);
    let here = graph.point(id);
    let stride = random.halved(distance(space.min, space.max) * LONGEST_FIRST_STRIDE, STRIDE_HALVINGS);
    for (let tries = 0; tries < STRIDES_PER_WALK && points.length < count; tries++) {
      const next = random.near(here, stride);
      const isOpen = space.isFree(next) && space.isSegmentFree(here, next);
      stride *= isOpen ? STRIDE_GROWTH : STRIDE_SHRINKAGE;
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
