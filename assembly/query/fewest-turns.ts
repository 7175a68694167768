import { neighbors } from "../expanders/neighbors";
import { CheapestArcs, turns } from "../expanders/turns";
import { Distance } from "../heuristics/open-ground";
import { Engine, Tuning } from "../search/engine";
import { Progress, Search } from "../search/search";
import { NEAR_TIE, TURN_SHARE } from "../view/precision";
import { Budget, Outcome } from "./budget";

/** In the last search a step costs 1, and a turn more than any number of steps: 2²⁷. */
const TURN: f64 = 134217728;

const blind = new Tuning();
blind.distance = Distance.Zero;

/**
 * The stage that looks among the cheapest paths for one with the fewest turns. A* from the target's side first finds
 * the cost of the rest from every place that lies on one. Only those places, which are few, are then searched by
 * bearing. The engine's route stays as it is unless that ends in a path.
 */
export class FewestTurns {
  /** Set while the first search runs. */
  private backward: Search | null = null;
  private arcs: CheapestArcs | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly tuning: Tuning,
  ) {}

  begin(): void {
    const engine = this.engine;
    const cost = engine.route.price(engine.turnCost);
    engine.maxCost = cost;
    this.backward = null;
    if (engine.turnCost > 0) {
      // The search is by bearing anyway, and making each turn a sliver dearer breaks its ties.
      const search = engine.aim(turns, this.tuning, false);
      search.turnCost += cost * search.pace.perCost * TURN_SHARE;
      search.limit = Infinity;
      search.hWeight = 1;
      engine.startForward();
      return;
    }
    engine.conclude(false, 0);
    const backward = engine.aimBackward(neighbors, this.tuning, false);
    engine.seedBackward(backward);
    backward.begin(true);
    this.backward = backward;
  }

  advance(budget: Budget): Outcome {
    const engine = this.engine;
    for (let backward = this.backward; backward !== null; backward = this.backward) {
      const progress = budget.spendOn(backward, engine);
      if (progress === Progress.Paused) return budget.pause(engine);
      if (progress === Progress.Found) {
        // Now the least cost is known, and the search goes on through all that ties with it.
        backward.limit = backward.nodes.g[backward.next] * (1 + NEAR_TIE);
        backward.begin(false);
      } else {
        this.searchByBearing(backward);
      }
    }
    return budget.spend(engine, budget.expansions) === Progress.Paused ? budget.pause(engine) : Outcome.Arrived;
  }

  private searchByBearing(backward: Search): void {
    if (this.arcs === null) this.arcs = new CheapestArcs(backward);
    const search = this.engine.aim(this.arcs as CheapestArcs, blind, false);
    search.turnCost = TURN;
    search.limit = Infinity;
    this.engine.startForward();
    this.backward = null;
  }
}
