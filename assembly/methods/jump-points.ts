import { jumps } from "../expanders/jumps";
import { Engine, Tuning } from "../search/engine";
import { Search } from "../search/search";
import { MethodId } from "./method";
import { OneWayMethod } from "./one-way";

/** For any search that prunes successors by heading. */
export function heedPruning(search: Search, tuning: Tuning): Search {
  // A weighted search keeps its bound without reopening only if it prunes no successors.
  search.reopens = tuning.weight > 1;
  if (search.view.hasCloseCalls()) search.keepTiedHeadings();
  return search;
}

/** See jumps.ts. */
export class JumpPoints extends OneWayMethod {
  constructor() {
    super(MethodId.Jps);
    // Out of order, a node may be closed with a heading that prunes the only way on.
    this.isComplete = false;
  }

  override aim(engine: Engine, tuning: Tuning): Search {
    return heedPruning(engine.aim(jumps, tuning, true), tuning);
  }
}
