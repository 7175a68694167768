import { Engine, Tuning } from "../search/engine";

/** What a result says has run. The wrapper's table of algorithms has their names. */
export enum MethodId {
  Auto,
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
  /** Whichever index the query was given. */
  Indexed,
}

/** An algorithm: the parts that it plugs into the loop, and what can be said of its answers. */
export abstract class Method {
  /** Whether it finds a cheapest path, given a safe estimate. If not, it may miss a path that is within a limit. */
  isExact: bool = true;
  /** Whether, with no limit, it finds a path wherever there is one. */
  isComplete: bool = true;
  isAnyAngle: bool = false;
  /** Whether its paths have detours that are worth taking out. */
  wantsTightening: bool = false;

  constructor(readonly id: MethodId) {}

  /** Starts the engine on its query. */
  abstract launch(engine: Engine, tuning: Tuning): void;

  /** The method that runs in its place for the engine's query. */
  resolve(_engine: Engine): Method {
    return this;
  }
}
