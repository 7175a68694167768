import type { Algorithm } from "./algorithms.js";

/** When a unit may step diagonally: if both cells beside the step are free, if one is, always or never. */
export type Diagonals = "no-corner-cutting" | "one-side-free" | "always" | "never";

/** An estimate of the distance to the goal. */
export type Heuristic = "octile" | "manhattan" | "euclidean" | "chebyshev";

/** The settings of a `Pathfinder`. */
export interface PathfinderOptions {
  /** `"auto"`, the default, gives a cheapest path by the fastest method that fits the grid as it is now. */
  algorithm?: Algorithm;
  /** The default is `"no-corner-cutting"`. */
  diagonals?: Diagonals;
  /** The length of a diagonal step, from 1 to 2. The default is √2. */
  diagonalCost?: number;
  /** The side of a square unit, which is placed by its top-left cell and pays for the dearest cell under it. The default is 1. */
  agentSize?: number;
  /** What this finder multiplies the cost of each kind of cell by; 1 for a kind not listed. `Infinity` blocks it. */
  costs?: Readonly<Record<string, number>>;
  /** Makes the cells within `radius` of a blocked one dearer: by `cost` beside it, and less with distance. */
  keepAway?: { readonly radius: number; readonly cost: number };
  /** What each change of direction adds to a path's cost. */
  turnCost?: number;
  /** Among the cheapest paths, find one with the fewest turns. */
  fewestTurns?: boolean;
  /** The default is the tightest one that is safe for the movement rule. */
  heuristic?: Heuristic;
  /** Above 1, the default, the search is greedier, and its path costs at most this many times the best. */
  weight?: number;
  /** Which of two equally promising nodes goes first. The default is `"high-g"`. */
  tieBreak?: "high-g" | "low-g";
  /** Goal bounding, for `"astar"` and `"jps+"`. */
  bounds?: "plain" | "canonical";
  /** The most open nodes that `"beam"` keeps. The default is 256. */
  beamWidth?: number;
  /** The side of the clusters of `"hpa"`, from 2 to 256. The default is 16. */
  clusterSize?: number;
  /** Bytes from `saveIndex()`. They carry the settings that they were made with. */
  index?: ArrayBufferView | ArrayBuffer;
}
