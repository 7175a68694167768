// Searches that call the user's code, which the kernel cannot do. A state is a cell's number, row after row.
import { search } from "../graph/search.js";
import { checkPoint, type Point } from "../base/point.js";
import { show } from "../base/show.js";
import { mapNeighbors } from "./diagonal-movement.js";
import { hasUsualNeighbors, type Grid } from "./grid.js";
import type { Node } from "./node.js";
import type { Plan } from "./plan.js";

type Step = [cell: number, cost: number];
type LinkedNode = Node & { parent?: Node };

export function searchGraph(grid: Grid, start: Point, goal: Point, plan: Plan): number[][] {
  const { algorithm, diagonalMovement, diagonalCost = Math.SQRT2, heuristic, weight = 1, timeLimit = Infinity } = plan;
  const { width } = grid;
  const deadline = performance.now() + 1000 * timeLimit;
  const linked = new Set<LinkedNode>();
  const expanded = new Set<number>();
  const xOf = (cell: number): number => cell % width;
  const yOf = (cell: number): number => Math.floor(cell / width);

  function successors(cell: number, parent: number | undefined): Step[] {
    if (deadline < Infinity && performance.now() > deadline) return [];
    // Under a heuristic that overestimates, as dx² + dy² does, `search` would expand cells again and again.
    expanded.add(cell);
    return stepsFrom(cell, parent).filter(([next]) => !expanded.has(next));
  }

  function stepsFrom(cell: number, parent: number | undefined): Step[] {
    const [fromX, fromY] = [xOf(cell), yOf(cell)];
    // A step to a far cell, through a portal or around the edge, costs the same as one to the next.
    const stepTo = (x: number, y: number): Step => [y * width + x, x === fromX || y === fromY ? 1 : diagonalCost];
    if (hasUsualNeighbors(grid)) return mapNeighbors(grid, fromX, fromY, diagonalMovement, stepTo);

    const node: LinkedNode = grid.getNodeAt(fromX, fromY);
    if (parent !== undefined) {
      // An override reads `parent` to learn which way the unit is heading.
      node.parent = grid.getNodeAt(xOf(parent), yOf(parent));
      linked.add(node);
    }
    const neighbors = grid.getNeighbors(node, diagonalMovement);
    if (!Array.isArray(neighbors)) {
      throw new TypeError(
        `getNeighbors returned ${show(neighbors)} at (${fromX}, ${fromY}). Return an array of nodes.`,
      );
    }
    return neighbors.map((neighbor) => {
      checkPoint(neighbor, grid, "a node from getNeighbors");
      return stepTo(neighbor.x, neighbor.y);
    });
  }

  function estimate(cell: number): number {
    const [dx, dy] = [Math.abs(xOf(cell) - goal.x), Math.abs(yOf(cell) - goal.y)];
    const distance = heuristic!(dx, dy);
    if (typeof distance !== "number" || Number.isNaN(distance)) {
      throw new TypeError(`heuristic(${dx}, ${dy}) returned ${show(distance)}. Return a number.`);
    }
    // To `search`, Infinity would mean that the cell is a dead end, where here it only means "try it last".
    return distance > 0 ? Math.min(weight * distance, Number.MAX_SAFE_INTEGER) : 0;
  }

  try {
    const target = goal.y * width + goal.x;
    const { states } = search({
      start: start.y * width + start.x,
      isGoal: (cell) => cell === target,
      successors,
      heuristic: heuristic && estimate,
      algorithm,
    });
    return states.map((cell) => [xOf(cell), yOf(cell)]);
  } finally {
    for (const node of linked) delete node.parent;
  }
}
