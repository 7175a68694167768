import { anyAngle } from "../expanders/any-angle";
import { jumps } from "../expanders/jumps";
import { neighbors, steps } from "../expanders/neighbors";
import { turns } from "../expanders/turns";
import { Space } from "../grid/space";
import { IntList } from "../int-list";
import { Route } from "../path/route";
import { Index } from "../prepared/index-base";
import { BeamFrontier } from "../search/beam-frontier";
import { Expander } from "../search/expander";
import { QueueFrontier } from "../search/frontier";
import { Distance } from "../search/heuristic";
import { Meeting } from "../search/meeting";
import { Progress, Search } from "../search/search";
import { Target } from "../search/target";
import { DeepeningFrontier, FringeFrontier } from "../search/threshold-frontier";

export enum Method {
  Jps,
  AStar,
  Dijkstra,
  BreadthFirst,
  BestFirst,
  Beam,
  Bidirectional,
  Ida,
  Fringe,
  Theta,
  FewestTurns,
  Indexed,
}

/** How a search orders its nodes. */
export class Tuning {
  distance: Distance = Distance.Octile;
  weight: f64 = 1;
  highGFirst: bool = true;
  beamWidth: i32 = 1;
}

const goalCells = new IntList();

/** One search at a time, by any method: each is the one loop, or two of it, with other parts plugged in. */
export class Engine {
  readonly target: Target;
  readonly forward: Search;
  /** Set while the search runs from both ends. */
  meeting: Meeting | null = null;

  private readonly beam: BeamFrontier;
  private twoWay: Meeting | null = null;

  constructor(private readonly space: Space) {
    const target = new Target();
    const forward = new Search(space, target, neighbors);
    this.target = target;
    this.forward = forward;
    this.beam = new BeamFrontier(forward.nodes);
  }

  /** Starts toward `target`, which must be shaped. The index is for `Method.Indexed`. */
  launch(method: Method, index: Index | null, tuning: Tuning, start: i32, limit: f64): void {
    const forward = this.forward;
    const expander = method === Method.Indexed ? (index as Index) : expanderFor(method);
    this.meeting = null;
    this.tune(forward, method, expander, tuning, limit);
    forward.seed(start);
    if (method !== Method.Bidirectional && !(method === Method.Indexed && (index as Index).twoWay)) {
      forward.begin(true);
      return;
    }
    if (this.twoWay === null) this.twoWay = new Meeting(forward, new Search(this.space, new Target(), neighbors));
    const meeting = this.twoWay as Meeting;
    const backward = meeting.backward;
    backward.backward = true;
    backward.target.place(this.space, start);
    this.tune(backward, method, expander, tuning, limit);
    this.target.listCells(this.space.board, goalCells);
    for (let i = 0; i < goalCells.length; i++) backward.seed(goalCells.items[i]);
    meeting.begin(method === Method.Indexed);
    this.meeting = meeting;
  }

  /** Leaves it with no nodes. */
  clear(): void {
    this.meeting = null;
    this.forward.reset(neighbors, Distance.Zero, Infinity);
  }

  run(budget: i32): Progress {
    const meeting = this.meeting;
    return meeting === null ? this.forward.run(budget) : meeting.run(budget);
  }

  /** Makes `route` the path that `run` found. */
  trace(route: Route): void {
    const meeting = this.meeting;
    if (meeting === null) this.forward.traceTo(this.forward.next, route);
    else meeting.trace(route);
  }

  hasDroppedNodes(): bool {
    return this.forward.frontier === this.beam && this.beam.dropped;
  }

  expanded(): i32 {
    const meeting = this.meeting;
    return this.forward.expanded + (meeting === null ? 0 : meeting.backward.expanded);
  }

  generated(): i32 {
    const meeting = this.meeting;
    return this.forward.generated + (meeting === null ? 0 : meeting.backward.generated);
  }

  nodeCount(): i32 {
    const meeting = this.meeting;
    return this.forward.nodes.count + (meeting === null ? 0 : meeting.backward.nodes.count);
  }

  bytes(): f64 {
    const twoWay = this.twoWay;
    return this.forward.nodes.bytes() + (twoWay === null ? 0 : twoWay.backward.nodes.bytes());
  }

  private tune(search: Search, method: Method, expander: Expander, tuning: Tuning, limit: f64): void {
    const isBlind = method === Method.Dijkstra || method === Method.BreadthFirst;
    search.reset(expander, isBlind ? Distance.Zero : tuning.distance, limit);
    search.hWeight = tuning.weight;
    search.tieWeight = tuning.highGFirst ? -1 : 1;
    // A weighted search keeps its bound without reopening only if it takes the lowest f and prunes no successors.
    search.reopens = tuning.weight > 1 && (method === Method.Jps || method === Method.Indexed);
    if (method === Method.BestFirst) {
      search.gWeight = 0;
      search.tieWeight = 1;
    } else if (method === Method.BreadthFirst) {
      search.use(new QueueFrontier(search.nodes));
    } else if (method === Method.Beam) {
      this.beam.width = tuning.beamWidth;
      search.use(this.beam);
    } else if (method === Method.Fringe || method === Method.Ida) {
      search.reopens = true;
      search.use(method === Method.Ida ? new DeepeningFrontier(search.nodes) : new FringeFrontier(search.nodes));
    }
  }
}

function expanderFor(method: Method): Expander {
  if (method === Method.Jps) return jumps;
  if (method === Method.BreadthFirst) return steps;
  if (method === Method.Theta) return anyAngle;
  return method === Method.FewestTurns ? turns : neighbors;
}
