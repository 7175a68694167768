import { neighbors } from "../expanders/neighbors";
import { GoalDistance } from "../goals/goal-distance";
import { xOf, yOf } from "../map/point";
import { Method } from "../methods/method";
import { aStar } from "../methods/table";
import { Shortcutter, Smoother, Tightener } from "../path/shortcuts";
import { magnitude } from "../platform/integers";
import { Engine } from "../search/engine";
import { View } from "../view/view";
import { Attempt, isWithin } from "./attempt";
import { Budget, Outcome } from "./budget";
import { Closest } from "./closest";
import { FewestTurns } from "./fewest-turns";
import { NearestNode } from "./nearest-node";
import { Reachability } from "./reachability";
import { Request } from "./request";

export enum Status {
  Searching,
  Found,
  None,
  Partial,
  Stopped,
}

/** A query goes down this list, and skips what it does not need. */
enum Stage {
  Starting,
  Attempting,
  Closest,
  FewestTurns,
  /** Picking the best path so far, at `maxExpansions`. */
  Stopping,
  Tightening,
  Smoothing,
  Done,
}

/** How many cells a view works through in about the time of an expansion. */
export const CELLS_PER_EFFORT: i32 = 16;
/** An effort that stands for no limit, and can still be multiplied by that. */
export const ANY_EFFORT: i32 = 1 << 26;

/** One path query, in slices. It knows the order of its stages, and no algorithm by name. */
export class Query {
  readonly request: Request;
  readonly engine: Engine;
  /** Once it is done: the answer, with the engine's route and counters. */
  status: Status = Status.None;
  cost: f64 = Infinity;
  method: Method = aStar;
  goalIndex: i32 = -1;

  private stage: Stage = Stage.Done;
  private readonly budget: Budget = new Budget();
  private readonly goals: GoalDistance;
  private readonly reachability: Reachability;
  private readonly attempt: Attempt;
  private readonly nearest: NearestNode;
  private closest: Closest | null = null;
  private readonly fewestTurns: FewestTurns;
  private readonly tightener: Shortcutter = new Tightener();
  private readonly smoother: Shortcutter = new Smoother();

  constructor(view: View) {
    const request = new Request();
    const engine = new Engine(view, neighbors);
    const reachability = new Reachability(view, request);
    const attempt = new Attempt(engine, request, reachability);
    const goals = new GoalDistance(view.layout);
    this.request = request;
    this.engine = engine;
    this.goals = goals;
    this.reachability = reachability;
    this.attempt = attempt;
    this.nearest = new NearestNode(engine.forward, goals);
    this.fewestTurns = new FewestTurns(engine, attempt.exactTuning);
  }

  /** Call once the request is filled in. */
  begin(view: View): void {
    const request = this.request;
    const engine = this.engine;
    engine.resetCounters(view);
    engine.start = request.start;
    engine.maxCost = request.maxCost;
    engine.turnCost = request.turnCost;
    this.reachability.begin(view);
    this.budget.limit = request.maxExpansions;
    this.stage = Stage.Starting;
  }

  /** Expands up to this many nodes, within `effort` for work of every kind. Returns true once it is done. */
  advance(expansions: i32, effort: i32): bool {
    const view = this.engine.view;
    const index = this.request.index;
    const budget = this.budget;
    if (!view.catchUp(effort * CELLS_PER_EFFORT) || (index !== null && !index.catchUp(effort))) return false;
    if (index !== null && this.stage === Stage.Starting) index.mend(this.likelyWork());
    view.wear(this.request.overlay);
    budget.expansions = expansions;
    budget.effort = effort;
    while (this.stage !== Stage.Done) {
      if (!this.step(budget)) return false;
    }
    return true;
  }

  bytes(): f64 {
    return this.engine.bytes() + this.reachability.bytes();
  }

  /** Returns false if the budget ran out before the stage was over. */
  private step(budget: Budget): bool {
    const engine = this.engine;
    const request = this.request;
    switch (this.stage) {
      case Stage.Starting:
        engine.target.shape(engine.view, request.goals, request.within);
        this.status = Status.Found;
        this.attempt.begin();
        this.stage = Stage.Attempting;
        return true;
      case Stage.Attempting:
        return this.afterSearch(this.attempt.advance(budget));
      case Stage.Closest:
        return this.afterSearch((this.closest as Closest).advance(budget));
      case Stage.FewestTurns:
        return this.afterFewestTurns(this.fewestTurns.advance(budget));
      case Stage.Stopping:
        return this.nearest.advance(budget) && this.takeBestSoFar();
      case Stage.Tightening:
        return this.tightener.advance(engine.route, budget.effort) && this.smoothIfAsked();
      default:
        return this.smoother.advance(engine.route, budget.effort) && this.finish();
    }
  }

  private afterSearch(outcome: Outcome): bool {
    const engine = this.engine;
    const request = this.request;
    if (outcome === Outcome.Paused) return false;
    this.method = outcome === Outcome.Failed ? this.attempt.asked : this.attempt.method;
    if (outcome === Outcome.Arrived) return this.arrive();
    if (
      outcome === Outcome.Failed &&
      !(request.closest && request.goals.count > 0 && engine.view.isFree(request.start))
    ) {
      this.status = Status.None;
      return this.finish();
    }
    this.goals.aim(engine.view, request.goals);
    this.status = outcome === Outcome.Stopped ? Status.Stopped : Status.Partial;
    this.stage = outcome === Outcome.Stopped ? Stage.Stopping : Stage.Closest;
    if (outcome === Outcome.Stopped) {
      this.nearest.begin();
    } else {
      if (this.closest === null)
        this.closest = new Closest(engine, request, this.reachability, this.attempt, this.goals, this.nearest);
      (this.closest as Closest).begin();
    }
    return true;
  }

  /** The route ends where it should. */
  private arrive(): bool {
    const engine = this.engine;
    if (this.request.fewestTurns && engine.route.points.length > 1) {
      this.fewestTurns.begin();
      this.stage = Stage.FewestTurns;
      return true;
    }
    // A step over ground of cost 0 counts for so little that rounding may hide a zigzag there.
    const mayZigzag = engine.view.cheapest === 0 && engine.view.isWeighted && engine.turnCost === 0;
    if (!this.method.wantsTightening && !mayZigzag) return this.smoothIfAsked();
    this.tightener.begin(engine.route, true);
    this.stage = Stage.Tightening;
    return true;
  }

  /** A search for fewer turns that is stopped still has a whole path. */
  private afterFewestTurns(outcome: Outcome): bool {
    if (outcome === Outcome.Paused) return false;
    if (outcome === Outcome.Stopped) this.status = Status.Stopped;
    this.method = aStar;
    return this.smoothIfAsked();
  }

  private takeBestSoFar(): bool {
    const engine = this.engine;
    const node = this.nearest.node;
    if (node >= 0) {
      engine.forward.expander.confirm(engine.forward, node);
      engine.forward.traceTo(node, engine.route);
    }
    if (node < 0 || !isWithin(engine.route.price(engine.turnCost), this.request.maxCost))
      engine.route.start(this.request.start);
    return this.smoothIfAsked();
  }

  private smoothIfAsked(): bool {
    if (!this.request.smooth) return this.finish();
    this.smoother.begin(this.engine.route, !this.method.isAnyAngle);
    this.stage = Stage.Smoothing;
    return true;
  }

  private finish(): bool {
    const engine = this.engine;
    const isFound = this.status === Status.Found;
    if (this.status === Status.None) engine.route.clear();
    this.cost = this.status === Status.None ? Infinity : engine.route.price(engine.turnCost);
    this.goalIndex = isFound
      ? engine.target.indexOfGoal(engine.view.layout, this.request.goals, engine.route.end())
      : -1;
    this.stage = Stage.Done;
    return true;
  }

  /** About the expansions that the query takes with no index, which is what it may spend on repairing one. */
  private likelyWork(): i32 {
    const request = this.request;
    if (request.goals.count === 0) return 0;
    const distance =
      magnitude(xOf(request.start) - request.goals.left(0)) + magnitude(yOf(request.start) - request.goals.top(0));
    return 1 + distance + (distance >> 3) * (distance >> 3);
  }
}
