import type { DiagonalMovement } from "./diagonal-movement.js";
import type { Heuristic } from "./heuristic.js";

/** The options of every finder. Each ignores those that it has no use for. */
export interface FinderOptions extends Heuristic {
  /** When a unit may step diagonally. It overrides the next two. */
  diagonalMovement?: DiagonalMovement | undefined;
  /** Allows a diagonal step past at most one obstacle. */
  allowDiagonal?: boolean | undefined;
  /** With `allowDiagonal`, allows a diagonal step only past no obstacle. */
  dontCrossCorners?: boolean | undefined;
  /** Multiplies the heuristic. Above 1, the default, paths may be up to that many times too long. */
  weight?: number | undefined;
  /** For `IDAStarFinder`: the seconds after which a search that calls your code gives `[]`. */
  timeLimit?: number | undefined;
  /** Has no effect, since searches do not write to nodes. */
  trackRecursion?: boolean | undefined;
  /** Has no effect, since searches do not write to nodes. */
  trackJumpRecursion?: boolean | undefined;
}

/** The options of `IDAStarFinder`. */
export type IDAStarFinderOptions = FinderOptions;
/** The options of `JumpPointFinder`. */
export type JumpPointFinderOptions = Pick<FinderOptions, "heuristic" | "diagonalMovement">;
/** The options of the `JPF` finders. */
export type JumpPointFinderBaseOptions = Pick<FinderOptions, "heuristic" | "trackJumpRecursion">;
/** The options of the finders that use no heuristic. */
export type BiBreadthFirstFinderOptions = Pick<FinderOptions, "diagonalMovement">;
