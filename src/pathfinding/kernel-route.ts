// Searches in the kernel, for grids and heuristics that hold none of the user's code.
import { MAX_COST } from "../base/limits.js";
import type { Point } from "../base/point.js";
import { ruleOf } from "./diagonal-movement.js";
import { nameOfHeuristic } from "./heuristic.js";
import type { Plan } from "./plan.js";
import { expandPath } from "./util.js";
import type { KernelOptions, Walls } from "./walls.js";

/** The options of the `Pathfinder` that carries out a plan: jump point search wherever it promises a shortest path. */
function kernelOptions({
  algorithm,
  diagonalMovement,
  diagonalCost,
  heuristic: estimate,
  weight = 1,
}: Plan): KernelOptions {
  const { diagonals } = ruleOf(diagonalMovement);
  const heuristic = estimate && nameOfHeuristic(estimate);
  if (algorithm === "best-first") return { algorithm, diagonals, heuristic };
  const overestimates = weight > 1 || (weight === 1 && heuristic === "manhattan" && diagonals !== "never");
  if (!overestimates) return { algorithm: "jps", diagonals, diagonalCost };
  return { algorithm: "astar", diagonals, heuristic, weight: Math.min(weight, MAX_COST) };
}

export function searchKernel(walls: Walls, start: Point, goal: Point, plan: Plan): number[][] {
  const { waypoints } = walls.finder(kernelOptions(plan)).findPath(start, goal);
  return expandPath(waypoints.map(({ x, y }) => [x, y]));
}
