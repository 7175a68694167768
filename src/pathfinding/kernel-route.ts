// Searches in the kernel, for grids and heuristics that hold none of the user's code.
import type { Grid as KernelGrid } from "../grid/grid.js";
import { MAX_COST } from "../base/limits.js";
import type { Point } from "../base/point.js";
import type { PathfinderOptions } from "../finder/finder-options.js";
import { Pathfinder } from "../finder/pathfinder.js";
import { ruleOf } from "./diagonal-movement.js";
import { nameOfHeuristic } from "./heuristic.js";
import type { Plan } from "./plan.js";
import { expandPath } from "./util.js";

/** The options of the `Pathfinder` that carries out a plan: jump point search wherever it promises a shortest path. */
function kernelOptions({
  algorithm,
  diagonalMovement,
  diagonalCost,
  heuristic: estimate,
  weight = 1,
}: Plan): PathfinderOptions {
  const { diagonals } = ruleOf(diagonalMovement);
  const heuristic = estimate && nameOfHeuristic(estimate);
  if (algorithm === "best-first") return { algorithm, diagonals, heuristic };
  const overestimates = weight > 1 || (weight === 1 && heuristic === "manhattan" && diagonals !== "never");
  if (!overestimates) return { algorithm: "jps", diagonals, diagonalCost };
  return { algorithm: "astar", diagonals, heuristic, weight: Math.min(weight, MAX_COST) };
}

export function searchKernel(cells: KernelGrid, start: Point, goal: Point, plan: Plan): number[][] {
  const { waypoints } = new Pathfinder(cells, kernelOptions(plan)).findPath(start, goal);
  return expandPath(waypoints.map(({ x, y }) => [x, y]));
}
