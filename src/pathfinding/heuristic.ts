import type { Heuristic as HeuristicName } from "../settings/finder-options.js";

/** Estimates the distance to the goal from how many columns and rows away it is. */
export type HeuristicFunction = (dx: number, dy: number) => number;

/** The option of the finders that are led by an estimate. */
export interface Heuristic {
  /** The default is Manhattan distance without diagonals, and octile distance with them. */
  heuristic?: HeuristicFunction | undefined;
}

/** The ready heuristics. With one of these, a finder runs in the kernel. */
export const Heuristic: Record<HeuristicName, HeuristicFunction> = {
  manhattan: (dx, dy) => dx + dy,
  euclidean: (dx, dy) => Math.sqrt(dx * dx + dy * dy),
  octile: (dx, dy) => Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy),
  chebyshev: (dx, dy) => Math.max(dx, dy),
};

// Taken now, because a program may put a function of its own into `Heuristic`.
const NAMES = new Map(Object.entries(Heuristic).map(([name, heuristic]) => [heuristic, name as HeuristicName]));

/** The kernel's name for a ready heuristic; undefined for a user's own. */
export function nameOfHeuristic(heuristic: HeuristicFunction): HeuristicName | undefined {
  return NAMES.get(heuristic);
}
