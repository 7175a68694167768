import { neighbors } from "../expanders/neighbors";
import { Engine, Tuning } from "../search/engine";
import { Method, MethodId } from "./method";

/** A* from both ends. See meeting.ts. */
export class Bidirectional extends Method {
  constructor() {
    super(MethodId.Bidirectional);
  }

  launch(engine: Engine, tuning: Tuning): void {
    engine.aim(neighbors, tuning, true);
    engine.startBoth(tuning, false);
  }
}
