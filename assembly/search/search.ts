import { xOf, yOf } from "../grid/point";
import { Space } from "../grid/space";
import { IntList } from "../int-list";
import { Route } from "../path/route";
import { Expander } from "./expander";
import { BestFirstFrontier, Frontier } from "./frontier";
import { Distance, Heuristic } from "./heuristic";
import { CLOSED, NodePool } from "./node-pool";
import { Target } from "./target";

export enum Progress {
  Paused,
  Found,
  Exhausted,
}

// A closed node is reopened only for a gain larger than rounding.
const REAL_GAIN: f64 = 1 - 1e-13;

const chain = new IntList();

/** The one search loop. Expanders, frontiers and the weights of g and h make it into each algorithm. */
export class Search {
  readonly nodes: NodePool;
  readonly bestFirst: BestFirstFrontier;
  readonly heuristic: Heuristic = new Heuristic();
  frontier: Frontier;

  /** f = gWeight × g + hWeight × h. Among equal f, the lowest tieWeight × g goes first. */
  gWeight: f64 = 1;
  hWeight: f64 = 1;
  tieWeight: f64 = -1;
  /** Nodes with a higher g + h are never opened. */
  limit: f64 = Infinity;
  reopens: bool = false;
  backward: bool = false;

  /** The point where it began; with several, the last. */
  origin: i32 = 0;
  /** The node to be expanded next, or -1. Once `run` says Found, the node at the goal. */
  next: i32 = -1;
  expanded: i32 = 0;
  generated: i32 = 0;
  /** Cells that expanders stepped over without making nodes of them. */
  skipped: i32 = 0;

  private goalKey: i32 = -1;
  private testsEachNode: bool = false;

  constructor(
    readonly space: Space,
    readonly target: Target,
    public expander: Expander,
  ) {
    const nodes = new NodePool();
    const bestFirst = new BestFirstFrontier(nodes);
    this.nodes = nodes;
    this.bestFirst = bestFirst;
    this.frontier = bestFirst;
  }

  /** Makes it an empty A* search. Change any setting, then `seed` and `begin`. */
  reset(expander: Expander, distance: Distance, limit: f64): void {
    this.expander = expander;
    this.heuristic.configure(this.space, distance);
    this.limit = limit;
    this.gWeight = 1;
    this.hWeight = 1;
    this.tieWeight = -1;
    this.reopens = false;
    this.expanded = 0;
    this.generated = 0;
    this.skipped = 0;
    this.next = -1;
    this.nodes.reset(expander.keyCount(this));
    const space = this.space;
    this.bestFirst.stepCost = space.straight * (space.weighted && space.cheapest > 0 ? space.cheapest : 1);
    this.use(this.bestFirst);
  }

  use(frontier: Frontier): void {
    this.frontier = frontier;
    frontier.clear();
  }

  seed(point: i32): void {
    this.origin = point;
    this.expander.seed(this, point);
  }

  /** A search that does not stop at its target still aims at it. */
  begin(stopsAtTarget: bool): void {
    this.goalKey = stopsAtTarget && this.target.single ? this.expander.goalKey(this) : -1;
    this.testsEachNode = stopsAtTarget && this.goalKey < 0;
    this.next = this.frontier.take();
  }

  run(budget: i32): Progress {
    const nodes = this.nodes;
    while (this.next >= 0) {
      if (budget-- === 0) return Progress.Paused;
      const node = this.next;
      nodes.states[node] |= CLOSED as u8;
      this.expanded++;
      if (nodes.keys[node] === this.goalKey || (this.testsEachNode && this.isAtTarget(node))) return Progress.Found;
      this.expander.expand(this, node);
      this.next = this.frontier.take();
    }
    return Progress.Exhausted;
  }

  /** Offers a way to the node with this key, at (x, y). */
  // @inline
  reach(parent: i32, key: i32, x: i32, y: i32, g: f64, heading: i32): void {
    const node = this.nodes.find(key);
    if (node < 0 || g < this.nodes.g[node]) this.open(parent, node, key, x, y, g, heading);
  }

  // @inline
  estimate(x: i32, y: i32): f64 {
    return this.target.estimate(x, y, this.heuristic);
  }

  pointOf(node: i32): i32 {
    return this.expander.pointOf(this, node);
  }

  /** Makes `route` the way from the origin to a node. */
  traceTo(node: i32, route: Route): void {
    chain.clear();
    for (; node >= 0; node = this.nodes.parents[node]) chain.push(node);
    route.start(this.pointOf(chain.items[chain.length - 1]));
    for (let i = chain.length - 1; i > 0; i--) this.expander.connect(this, chain.items[i], chain.items[i - 1], route);
  }

  /** Extends a route that ends at a node with the way from there back to the origin. */
  traceFrom(node: i32, route: Route): void {
    const parents = this.nodes.parents;
    for (; parents[node] >= 0; node = parents[node]) this.expander.connect(this, node, parents[node], route);
  }

  private open(parent: i32, node: i32, key: i32, x: i32, y: i32, g: f64, heading: i32): void {
    const nodes = this.nodes;
    if (node >= 0 && nodes.isClosed(node) && !(this.reopens && g < nodes.g[node] * REAL_GAIN)) return;
    const h = this.estimate(x, y);
    if (g + h > this.limit) return;
    if (node < 0) node = nodes.add(key);
    nodes.g[node] = g;
    nodes.parents[node] = parent;
    nodes.states[node] = heading as u8;
    this.generated++;
    this.frontier.push(node, this.gWeight * g + this.hWeight * h, this.tieWeight * g);
  }

  private isAtTarget(node: i32): bool {
    const point = this.pointOf(node);
    return this.target.contains(xOf(point), yOf(point));
  }
}
