// The npm packages `pathfinding` and `easystarjs`, set to move as gridleap does by default.
import EasyStar from "easystarjs";
import PF from "pathfinding";
import { timeOnce } from "./measure.js";

export const pathfindingAStar = () => new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });

/** Its searches write into the grid, so each needs a copy. Making that is left out of its time. */
export function pathfindingSolver(matrix) {
  const grid = new PF.Grid(matrix);
  const finder = pathfindingAStar();
  return ({ start, goal }) => {
    const copy = grid.clone();
    return { overriddenDuration: timeOnce(() => finder.findPath(start.x, start.y, goal.x, goal.y, copy)) };
  };
}

/** `costs` has the cost of each value in the matrix that can be walked on. */
export function easystarSolver(matrix, costs = { 0: 1 }) {
  const easystar = new EasyStar.js();
  easystar.setGrid(matrix);
  easystar.setAcceptableTiles(Object.keys(costs).map(Number));
  for (const [tile, cost] of Object.entries(costs)) easystar.setTileCost(Number(tile), cost);
  easystar.enableDiagonals();
  easystar.disableCornerCutting();
  easystar.enableSync();
  return ({ start, goal }) => {
    easystar.findPath(start.x, start.y, goal.x, goal.y, () => {});
    easystar.calculate();
  };
}
