import { neighbors } from "../expanders/neighbors";
import { turns } from "../expanders/turns";
import { Engine, Tuning } from "../search/engine";
import { Search } from "../search/search";
import { Method } from "./method";

/** A method that is one search from the start. Unless a subclass says otherwise, that is A* over every arc. */
export class OneWayMethod extends Method {
  launch(engine: Engine, tuning: Tuning): void {
    this.aim(engine, tuning);
    engine.startForward();
  }

  /** Sets the search up, and leaves it to be started. */
  aim(engine: Engine, tuning: Tuning): Search {
    return engine.aim(engine.turnCost > 0 ? turns : neighbors, tuning, true);
  }
}
