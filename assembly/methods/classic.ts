// The classic searches. Each is A* (see search.ts) with one part changed.
import { anyAngle } from "../expanders/any-angle";
import { steps } from "../expanders/neighbors";
import { Distance } from "../heuristics/open-ground";
import { countAllocation } from "../platform/arrays";
import { BeamFrontier } from "../search/beam-frontier";
import { Engine, Tuning } from "../search/engine";
import { Frontier, QueueFrontier } from "../search/frontier";
import { Search } from "../search/search";
import { DeepeningFrontier, FringeFrontier } from "../search/threshold-frontier";
import { TIE_SHARE } from "../view/precision";
import { MethodId } from "./method";
import { OneWayMethod } from "./one-way";

const FRONTIER_BYTES: i32 = 128;

const blind = new Tuning();
blind.distance = Distance.Zero;

function plugIn(search: Search, frontier: Frontier): Search {
  countAllocation(FRONTIER_BYTES);
  search.frontier = frontier;
  return search;
}

/** Dijkstra, 1959: no estimate. */
export class Dijkstra extends OneWayMethod {
  constructor() {
    super(MethodId.Dijkstra);
  }

  override aim(engine: Engine, _tuning: Tuning): Search {
    return super.aim(engine, blind);
  }
}

/** Moore, "The Shortest Path Through a Maze", 1959: the fewest steps, whatever they cost. */
export class BreadthFirst extends OneWayMethod {
  constructor() {
    super(MethodId.BreadthFirst);
    this.isExact = false;
  }

  override aim(engine: Engine, _tuning: Tuning): Search {
    const search = engine.aim(steps, blind, true);
    search.limit = Infinity;
    return plugIn(search, new QueueFrontier(search.nodes));
  }
}

/** Doran and Michie, "Experiments with the Graph Traverser Program", 1966: the lowest h first, and g only for ties. */
export class BestFirst extends OneWayMethod {
  constructor() {
    super(MethodId.BestFirst);
    this.isExact = false;
  }

  override aim(engine: Engine, tuning: Tuning): Search {
    const search = super.aim(engine, tuning);
    search.gWeight = TIE_SHARE;
    return search;
  }
}

/** See beam-frontier.ts. */
export class Beam extends OneWayMethod {
  constructor() {
    super(MethodId.Beam);
    this.isExact = false;
  }

  override aim(engine: Engine, tuning: Tuning): Search {
    const search = super.aim(engine, tuning);
    const frontier = new BeamFrontier(search.nodes);
    frontier.width = tuning.beamWidth;
    return plugIn(search, frontier);
  }
}

/** IDA* and Fringe search: see threshold-frontier.ts. */
export class Thresholds extends OneWayMethod {
  override aim(engine: Engine, tuning: Tuning): Search {
    const search = super.aim(engine, tuning);
    // Nodes of equal f belong to one pass, so nothing may tell them apart.
    search.hWeight = tuning.weight;
    search.reopens = true;
    return plugIn(
      search,
      this.id === MethodId.Ida ? new DeepeningFrontier(search.nodes) : new FringeFrontier(search.nodes),
    );
  }
}

/** See any-angle.ts. */
export class Theta extends OneWayMethod {
  constructor() {
    super(MethodId.Theta);
    this.isExact = false;
    this.isAnyAngle = true;
  }

  override aim(engine: Engine, tuning: Tuning): Search {
    return engine.aim(anyAngle, tuning, true);
  }
}
