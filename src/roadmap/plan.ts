import { grow } from "./grow.js";
import { lazySearch } from "./lazy-search.js";
import type { Random } from "./random.js";
import { SampleGraph } from "./sample-graph.js";
import { shorten } from "./shorten.js";
import type { Terrain } from "./terrain.js";
import { between, distance, type Vector } from "./vector.js";

/** How many fresh points every query draws around its ends and the line between them. */
const FRESH_SAMPLES = 96;

/** How many points each end is linked to. An end often sits in a nook, from which most of its nearest are hidden. */
const END_NEIGHBORS = 48;

/** How many points a rescue adds at first. The number doubles for as long as rescues lead nowhere new. */
const FIRST_RESCUE = 128;

/** How many points all the rescues of one query may add before it gives up. */
const RESCUE_BUDGET = 4000;

/**
 * A short route between two free points, if the roadmap and some fresh samples hold one.
 * Where they do not, rescues add up to `budget` more points.
 */
export function plan(
  terrain: Terrain,
  roadmap: SampleGraph,
  start: Vector,
  goal: Vector,
  random: Random,
  budget = RESCUE_BUDGET,
): Vector[] | undefined {
  if (terrain.isPassable(start, goal)) return [start, goal];

  let graph = new SampleGraph([start, goal, ...drawAround(terrain, start, goal, random)], roadmap);
  // For each end: how many points it reached when last searched from, and how many of them were the roadmap's.
  const ends = [graph.firstId, graph.firstId + 1].map((id) => ({ id, reached: 0, samples: -1 }));
  for (const { id } of ends) graph.link(id, graph.nearest(graph.point(id), END_NEIGHBORS));

  // The two ends are the only points that are not random, so only a link between them can lie in a seam.
  const isFree = (a: Vector, b: Vector): boolean =>
    !((a === start && b === goal) || (a === goal && b === start)) && terrain.isSegmentFree(a, b);

  for (let [from, to] = ends, rescue = FIRST_RESCUE; ;) {
    const { route, reached } = lazySearch(graph, from.id, to.id, isFree);
    if (route) return shorten(terrain, from === ends[0] ? route : route.reverse());
    if (budget <= 0) return undefined;
    from.reached = reached.size;
    // Work from the end that is more shut in: it is quicker to search, and its way out is what is missing.
    if (from.reached > Math.max(2 * to.reached, rescue)) {
      [from, to] = [to, from];
      continue;
    }
    const samples = [...reached].filter((id) => id < roadmap.points.length).length;
    rescue = samples === from.samples ? 2 * rescue : FIRST_RESCUE;
    from.samples = samples;
    graph = grow(terrain, graph, reached, Math.min(rescue, budget), random);
    budget -= rescue;
  }
}

function drawAround(terrain: Terrain, start: Vector, goal: Vector, random: Random): Vector[] {
  const span = distance(start, goal);
  return Array.from({ length: FRESH_SAMPLES }, (_, index) => {
    const center = between(start, goal, [0, 1, random.fraction()][index % 3]);
    return random.near(center, random.halved(span / 2, 4));
  }).filter((point) => terrain.isFree(point));
}
