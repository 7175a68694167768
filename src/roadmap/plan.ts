// One query on a roadmap. The ends, and some fresh points around them, are laid over the roadmap and searched lazily.
// If that fails, a rescue adds points from the end that is more shut in (grow.ts), and the search runs again. It
// assumes that both ends are free.
import { grow } from "./grow.js";
import { lazySearch } from "./lazy-search.js";
import type { Random } from "./random.js";
import { SampleGraph } from "./sample-graph.js";
import { shorten } from "./shorten.js";
import type { CheckedSpace } from "./checked-space.js";
import { between, distance, type Vector } from "./vector.js";

/** How many fresh points every query draws around its ends and the line between them. */
const FRESH_SAMPLES = 96;

/** They fall within half the distance between the ends, which is halved up to this many times more at random. */
const FRESH_HALVINGS = 4;

/** How many points each end is linked to. An end often sits in a nook, from which most of its nearest are hidden. */
const END_NEIGHBORS = 48;

/** How many points a rescue adds at first. The number doubles for as long as rescues lead nowhere new. */
const FIRST_RESCUE = 128;

/** Rescues move to the other end once this one reaches that many times as many points. */
const SWITCH_RATIO = 2;

/** How many points all the rescues of one query may add before it gives up. */
const RESCUE_BUDGET = 4000;

/**
 * A short route between two free points, if the roadmap and some fresh samples hold one.
 * Where they do not, rescues add up to `budget` more points.
 */
export function plan(
  space: CheckedSpace,
  roadmap: SampleGraph,
  start: Vector,
  goal: Vector,
  random: Random,
  budget = RESCUE_BUDGET,
): Vector[] | undefined {
  if (space.isPassable(start, goal)) return [start, goal];

  let graph = new SampleGraph([start, goal, ...drawAround(space, start, goal, random)], roadmap);
  // For each end: how many points it reached when last searched from, and how many of them were the roadmap's.
  const ends = [graph.firstId, graph.firstId + 1].map((id) => ({ id, reached: 0, samples: -1 }));
  for (const { id } of ends) graph.link(id, graph.nearest(graph.point(id), END_NEIGHBORS));

  // The direct link has just failed, but the cheaper test used here would pass it if it runs along the seam of two
  // obstacles that touch. No other link can: each has a random point at one end.
  const isFree = (a: Vector, b: Vector): boolean =>
    !((a === start && b === goal) || (a === goal && b === start)) && space.isSegmentFree(a, b);

  for (let [from, to] = ends, rescue = FIRST_RESCUE; ;) {
    const { route, reached } = lazySearch(graph, from.id, to.id, isFree);
    if (route) return shorten(space, from === ends[0] ? route : route.reverse());
    if (budget <= 0) return undefined;
    from.reached = reached.size;
    // Work from the end that is more shut in: it is quicker to search, and its way out is what is missing.
    if (from.reached > Math.max(SWITCH_RATIO * to.reached, rescue)) {
      [from, to] = [to, from];
      continue;
    }
    const samples = [...reached].filter((id) => id < roadmap.points.length).length;
    rescue = samples === from.samples ? 2 * rescue : FIRST_RESCUE;
    from.samples = samples;
    graph = grow(space, graph, reached, Math.min(rescue, budget), random);
    budget -= rescue;
  }
}

function drawAround(space: CheckedSpace, start: Vector, goal: Vector, random: Random): Vector[] {
  const span = distance(start, goal);
  return Array.from({ length: FRESH_SAMPLES }, (_, index) => {
    // In turn: around the start, around the goal, and around a point between them.
    const center = between(start, goal, [0, 1, random.fraction()][index % 3]);
    return random.near(center, random.halved(span / 2, FRESH_HALVINGS));
  }).filter((point) => space.isFree(point));
}
