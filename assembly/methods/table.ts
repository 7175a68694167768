import { Engine, Tuning } from "../search/engine";
import { Bidirectional } from "./bidirectional";
import { Beam, BestFirst, BreadthFirst, Dijkstra, Theta, Thresholds } from "./classic";
import { JumpPoints } from "./jump-points";
import { Method, MethodId } from "./method";
import { OneWayMethod } from "./one-way";

export const aStar: OneWayMethod = new OneWayMethod(MethodId.AStar);
export const dijkstra: OneWayMethod = new Dijkstra();
const jumpPoints: OneWayMethod = new JumpPoints();

/** The fastest exact method with no index. Jumps need square cells, and paths whose turns are free. */
export function fastestExact(engine: Engine): OneWayMethod {
  return engine.view.layout.isHex || engine.turnCost > 0 ? aStar : jumpPoints;
}

class Automatic extends Method {
  launch(engine: Engine, tuning: Tuning): void {
    fastestExact(engine).launch(engine, tuning);
  }

  override resolve(engine: Engine): Method {
    return fastestExact(engine);
  }
}

/** Every online method, in the order of `MethodId`. */
export const methods: Method[] = [
  new Automatic(MethodId.Auto),
  jumpPoints,
  aStar,
  dijkstra,
  new BreadthFirst(),
  new BestFirst(),
  new Beam(),
  new Bidirectional(),
  new Thresholds(MethodId.Ida),
  new Thresholds(MethodId.Fringe),
  new Theta(),
];
