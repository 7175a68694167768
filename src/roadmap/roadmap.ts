import { checkNumber, checkOptionNames, checkWholeNumber } from "../base/options.js";
import { advance } from "./advance.js";
import { escape } from "./escape.js";
import { mend } from "./mend.js";
import { foundPath, noPath, type RoadmapPath } from "./path.js";
import { plan } from "./plan.js";
import { Random } from "./random.js";
import { SampleGraph } from "./sample-graph.js";
import { drawSamples } from "./sampling.js";
import { checkInside, checkSpace, type Space } from "./space.js";
import { Terrain } from "./terrain.js";
import { lengthOf, showVector, type Vector } from "./vector.js";

/** How a roadmap is sampled. */
export interface RoadmapOptions {
  /** How many points to draw, up to 200,000. More find narrower passages and take longer. Default: 4000. */
  samples?: number;
  /** A whole number. The same seed gives the same paths. Default: 1. */
  seed?: number;
}

const MAX_SAMPLES = 200_000;

/** `step` leaves its route only for one that is at most this share of its length. */
const WORTH_SWITCHING = 0.9;

const STREAMS = { samples: 0, queries: 1, steps: 2 };

/** A probabilistic roadmap: free points of a space, sampled once and searched for many queries. */
export class Roadmap {
  private readonly terrain: Terrain;
  private readonly graph: SampleGraph;
  private readonly seed: number;
  private readonly stepRandom: Random;
  /** What is left to go from each position that `step` gave, so that several movers can share a roadmap. */
  private readonly routes = new WeakMap<Vector, readonly Vector[]>();
  private latestRoute: readonly Vector[] = [];
  private latestPlan: RoadmapPath | undefined;

  constructor(space: Space, options: RoadmapOptions = {}) {
    checkSpace(space);
    checkOptionNames(options, ["samples", "seed"], "Roadmap");
    const { samples = 4000, seed = 1 } = options;
    checkWholeNumber(samples, 1, MAX_SAMPLES, "samples");
    checkWholeNumber(seed, 0, Number.MAX_SAFE_INTEGER, "seed");
    this.seed = seed;
    this.stepRandom = new Random(seed, STREAMS.steps);
    this.terrain = new Terrain(space);
    this.graph = new SampleGraph(drawSamples(this.terrain, samples, new Random(seed, STREAMS.samples)));
  }

  /** A copy of the points that were drawn when the roadmap was made. */
  get samples(): number[][] {
    return this.graph.points.map((point) => [...point]);
  }

  /** The path that the latest `step` set out on, or why it had none. */
  get plan(): RoadmapPath | undefined {
    return this.latestPlan;
  }

  /** A short path through the space as it is now. It does not depend on earlier queries. */
  findPath(start: Vector, goal: Vector): RoadmapPath {
    this.terrain.validate();
    return this.answer({ start, goal }, () =>
      plan(this.terrain, this.graph, start, goal, new Random(this.seed, STREAMS.queries)),
    );
  }

  /**
   * Plans again and gives the next position: a straight, free move of at most `distance` towards `target`.
   * If an obstacle has moved onto `from`, the move first gets out of it. Without a path it goes no further, and
   * `plan` says why.
   */
  step(from: Vector, target: Vector, distance: number): number[] {
    const { terrain, stepRandom } = this;
    terrain.validate();
    checkInside(from, terrain, "from");
    checkNumber(distance, 0, Infinity, "distance");
    // A taut route touches obstacles, so the least move of one can cover whoever follows it.
    const start = terrain.hasRoom(from) ? from : (escape(terrain, from, distance, stepRandom) ?? from);
    let route = this.routes.get(from) ?? this.latestRoute;
    this.latestPlan = this.answer({ from: start, target }, () => this.replan(route, start, target));
    let next = [...start];
    if (this.latestPlan.waypoints.length > 1) {
      const stride = Math.max(0, distance - lengthOf([from, start]));
      route = advance(
        terrain,
        this.latestPlan.waypoints.map((point) => [...point]),
        stride,
      );
      next = [...route[0]];
    }
    this.routes.set(next, route);
    this.latestRoute = route;
    return next;
  }

  /** Holds to the old route unless a fresh one is clearly better: near ties would otherwise flip at every step. */
  private replan(old: readonly Vector[], from: Vector, target: Vector): Vector[] | undefined {
    const { terrain, graph, stepRandom } = this;
    if (terrain.isPassable(from, target)) return [from, target];
    const kept = old.length > 1 ? mend(terrain, [from, ...old.slice(1), target], stepRandom) : undefined;
    if (!kept) return plan(terrain, graph, from, target, stepRandom);
    // With a route in hand, a fresh plan is not worth any rescue.
    const fresh = plan(terrain, graph, from, target, stepRandom, 0);
    return fresh && lengthOf(fresh) <= WORTH_SWITCHING * lengthOf(kept) ? fresh : kept;
  }

  /** Checks the named ends, and words what `findRoute` finds between them. */
  private answer(ends: Record<string, Vector>, findRoute: () => Vector[] | undefined): RoadmapPath {
    const named = Object.entries(ends);
    for (const [role, point] of named) checkInside(point, this.terrain, role);
    for (const [role, point] of named) {
      if (!this.terrain.hasRoom(point)) return noPath("none", `${role} ${showVector(point)} is inside an obstacle.`);
    }
    const route = findRoute();
    return route ? foundPath(route) : noPath("stopped", "no way was found. If there is one, more samples may find it.");
  }
}
