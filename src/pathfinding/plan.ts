import type { DiagonalMovement } from "./diagonal-movement.js";
import type { HeuristicFunction } from "./heuristic.js";

/** What a finder asks of a search, whichever route runs it. */
export interface Plan {
  algorithm: "astar" | "best-first" | "dijkstra";
  diagonalMovement: DiagonalMovement;
  /** The default is √2. */
  diagonalCost?: number;
  /** Undefined where the algorithm has no use for one. */
  heuristic?: HeuristicFunction;
  weight?: number;
  /** In seconds. */
  timeLimit?: number;
}
