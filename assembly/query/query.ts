import { turnLimit } from "../expanders/turns";
import { Patch } from "../grid/patch";
import { xOf, yOf } from "../grid/point";
import { Space } from "../grid/space";
import { Terrain } from "../grid/terrain";
import { Route } from "../path/route";
import { smooth } from "../path/shortcuts";
import { Index } from "../prepared/index-base";
import { safeDistance } from "../search/heuristic";
import { Progress } from "../search/search";
import { greater, lesser } from "../target/integers";
import { Connection } from "./connection";
import { Engine, Method, Tuning } from "./engine";
import { listNearestFree, nearestNode } from "./nearest";
import { Request } from "./request";

export enum Status {
  Searching,
  Found,
  None,
  Partial,
  Stopped,
}

/** Where the searches of a query are heading. It moves down this list as they fail, and only if `closest` is set. */
enum Aim {
  Goals,
  /** The free cells nearest to the goals. */
  NearestFree,
  /** The nearest ones in the start's region. */
  NearestInRegion,
  /** Nowhere: a flood, from which the nearest cell is then picked. */
  Flood,
}

// Cells to look at around the goals, before a flood is the cheaper way to find the nearest.
const MOST_RING_CELLS: f64 = 40000;

/**
 * One path query, in slices. Most need a single search. More follow when an inexact search fails and an exact one
 * must confirm it, when `closest` moves the aim, and when a path's turns are to be cut down.
 */
export class Query {
  readonly request: Request = new Request();
  readonly space: Space;
  readonly patch: Patch;
  readonly engine: Engine;
  readonly route: Route;
  status: Status = Status.None;
  cost: f64 = Infinity;
  /** The method of the search that gave the answer. */
  method: Method = Method.Jps;
  expanded: f64 = 0;
  generated: f64 = 0;
  peakNodes: i32 = 0;

  private readonly connection: Connection;
  private readonly exactTuning: Tuning = new Tuning();
  private aim: Aim = Aim.Goals;
  /** The squared distance from the goals to the cells aimed at. */
  private shortfall: i32 = 0;
  private isExact: bool = true;
  private isRunning: bool = false;

  constructor(terrain: Terrain) {
    const space = new Space(terrain);
    const patch = new Patch();
    this.space = space;
    this.patch = patch;
    this.engine = new Engine(space);
    this.route = new Route(space);
    this.connection = new Connection(space, patch);
  }

  /** Call once the space, the request and the patch's input are set. */
  begin(): void {
    const request = this.request;
    const space = this.space;
    const target = this.engine.target;
    this.patch.occupied.push(request.start);
    this.patch.build(space);
    // A unit never enters its own cell again, but a large one may be charged for others under it.
    if (space.board.agentSize > 1) this.patch.admitFreed(space);
    // Where all is free of charge every path is a cheapest one, not only the shortest.
    if (request.fewestTurns && space.cheapest === 0) space.weighted = true;
    this.exactTuning.distance = safeDistance(space.rule);
    this.connection.begin(request.maxExpansions < Infinity);
    this.status = Status.Searching;
    this.expanded = 0;
    this.generated = 0;
    this.peakNodes = 0;
    this.aim = Aim.Goals;
    this.shortfall = 0;
    target.goals.assign(request.goals);
    target.shape(space, request.within);
    if (space.board.isFree(xOf(request.start), yOf(request.start))) {
      this.pursue();
    } else {
      // The unit hangs over the edge of the grid.
      this.engine.clear();
      this.method = this.fittingMethod();
      this.finish(Status.None);
    }
    this.patch.lift(space);
  }

  /** Expands up to `budget` nodes. */
  advance(budget: i32): Status {
    this.patch.apply(this.space);
    while (this.status === Status.Searching) {
      const engine = this.engine;
      const before = engine.expanded();
      const allowance = this.request.maxExpansions - this.expanded;
      const patience = this.connection.patience() - before;
      const doubts = patience > 0 && this.request.maxCost === Infinity && this.connection.isInDoubt();
      const slice = (Math.min(doubts ? lesser(budget, patience) : budget, allowance) as i32) | 0;
      const progress = engine.run(slice);
      const spent = (engine.expanded() - before) | 0;
      budget -= spent;
      this.expanded += spent;
      if (progress === Progress.Found) this.succeed();
      else if (progress === Progress.Exhausted) this.fail();
      else if (spent >= allowance) this.stop();
      else if (doubts && spent === patience && !this.confirmReach()) this.moveOn();
      else if (budget === 0) break;
    }
    this.patch.lift(this.space);
    return this.status;
  }

  /** Starts the requested search toward the target, unless the labels rule it out. */
  private pursue(): void {
    const request = this.request;
    const index = request.index;
    const method = this.fittingMethod();
    const indexed = method === Method.Indexed;
    if (method === Method.Ida || (indexed && (index as Index).needsRegions)) this.connection.relabel();
    this.method = method;
    if (!this.connection.mayReach(request.start, this.engine.target)) {
      this.tally();
      this.engine.clear();
      this.moveOn();
    } else if (this.engine.target.contains(xOf(request.start), yOf(request.start))) {
      this.tally();
      this.engine.clear();
      this.route.start(request.start);
      this.finish(this.arrival());
    } else {
      this.launch(method, request.tuning, method === Method.BreadthFirst ? Infinity : request.maxCost);
      this.isExact = request.exact && (!indexed || (index as Index).exact);
    }
  }

  private fittingMethod(): Method {
    const index = this.request.index;
    const method = this.request.method;
    if (index !== null && this.engine.target.single && index.serves(this.space, this.patch)) return Method.Indexed;
    return (method === Method.Jps || method === Method.Theta) && !this.space.isUniform() ? Method.AStar : method;
  }

  private launch(method: Method, tuning: Tuning, maxCost: f64): void {
    this.tally();
    this.space.breakTies(method === Method.Jps || method === Method.Indexed);
    let limit = this.space.toLimit(maxCost);
    if (method === Method.FewestTurns) limit = turnLimit(limit, this.route.points.length);
    this.method = method;
    this.engine.launch(method, this.request.index, tuning, this.request.start, limit);
    this.isRunning = true;
  }

  private launchExact(method: Method, maxCost: f64): void {
    this.launch(method, this.exactTuning, maxCost);
    this.isExact = true;
  }

  private confirmExactly(): void {
    this.launchExact(this.space.isUniform() ? Method.Jps : Method.AStar, this.request.maxCost);
  }

  private confirmReach(): bool {
    this.connection.relabel();
    return this.aim === Aim.Flood || this.connection.mayReach(this.request.start, this.engine.target);
  }

  private succeed(): void {
    this.engine.trace(this.route);
    if (this.method === Method.Indexed) (this.request.index as Index).refine(this.space, this.route);
    if (!this.isExact && this.route.cost() > this.request.maxCost + 1e-9) this.confirmExactly();
    else this.arrive();
  }

  /** The route ends where it should. */
  private arrive(): void {
    if (this.request.fewestTurns && this.method !== Method.FewestTurns && this.route.points.length > 1) {
      this.launchExact(Method.FewestTurns, this.route.cost());
    } else {
      this.finish(this.arrival());
    }
  }

  private arrival(): Status {
    return this.aim === Aim.Goals ? Status.Found : Status.Partial;
  }

  private fail(): void {
    const engine = this.engine;
    if (this.aim === Aim.Flood) {
      engine.forward.traceTo(nearestNode(engine.forward, this.request.goals), this.route);
      engine.target.place(this.space, this.route.end());
      this.arrive();
    } else if (engine.hasDroppedNodes()) {
      if (this.confirmReach()) this.stop();
      else this.moveOn();
    } else {
      const unlimited = this.request.maxCost === Infinity;
      const sawEveryCell = unlimited && this.method !== Method.Jps && this.method !== Method.Indexed;
      if (unlimited) this.connection.noteFailure(engine.expanded() + engine.forward.skipped);
      if (this.isExact || sawEveryCell || !this.connection.mayReach(this.request.start, engine.target)) this.moveOn();
      else this.confirmExactly();
    }
  }

  /** The target is out of reach. Labels only narrow the aim once they are exact, so no path depends on their history. */
  private moveOn(): void {
    const request = this.request;
    const target = this.engine.target;
    if (!request.closest || request.goals.length === 0) {
      this.finish(Status.None);
      return;
    }
    const radius = (Math.sqrt(MOST_RING_CELLS / request.goals.length) as i32) >> 1;
    while (++this.aim !== Aim.Flood) {
      const inRegion = this.aim === Aim.NearestInRegion;
      if (inRegion && request.maxCost < Infinity) continue;
      if (inRegion) {
        this.connection.relabel();
        this.connection.from(request.start);
      }
      const filter = inRegion ? this.connection : null;
      const shortfall = listNearestFree(this.space.board, request.goals, radius, filter, target.goals);
      if (target.goals.length === 0 || shortfall <= this.shortfall) continue;
      this.shortfall = shortfall;
      target.shape(this.space, -1);
      this.pursue();
      return;
    }
    target.clear(this.space);
    this.launchExact(Method.Dijkstra, request.maxCost);
  }

  /** Gives up with the best route so far. A search for fewer turns already has a whole one. */
  private stop(): void {
    if (this.method !== Method.FewestTurns) {
      const node = nearestNode(this.engine.forward, this.request.goals);
      if (node >= 0) this.engine.forward.traceTo(node, this.route);
      if (node < 0 || this.route.cost() > this.request.maxCost + 1e-9) this.route.start(this.request.start);
    }
    this.finish(Status.Stopped);
  }

  private finish(status: Status): void {
    this.tally();
    this.status = status;
    if (status === Status.None) this.route.points.clear();
    else if (this.request.smooth) smooth(this.space, this.route, this.method !== Method.Theta);
    this.cost = status === Status.None ? Infinity : this.route.cost();
  }

  /** Adds the counters of the search that has just ended. */
  private tally(): void {
    if (!this.isRunning) return;
    this.isRunning = false;
    this.generated += this.engine.generated();
    this.peakNodes = greater(this.peakNodes, this.engine.nodeCount());
  }
}
