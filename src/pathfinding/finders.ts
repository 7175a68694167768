import { checkCell } from "../base/point.js";
import { checkNumber } from "../base/options.js";
import { show } from "../base/show.js";
import { DiagonalMovement, ruleOf } from "./diagonal-movement.js";
import { searchGraph } from "./graph-route.js";
import { kernelCellsOf, type Grid } from "./grid.js";
import { Heuristic, nameOfHeuristic, type HeuristicFunction } from "./heuristic.js";
import { searchKernel } from "./kernel-route.js";
import { numeric } from "./numeric.js";
import type { Plan } from "./plan.js";

/** The options of every finder. Each ignores those that it has no use for. */
export interface FinderOptions {
  /** When a unit may step diagonally. It overrides the next two. */
  diagonalMovement?: DiagonalMovement;
  /** Allows a diagonal step past at most one obstacle. */
  allowDiagonal?: boolean;
  /** With `allowDiagonal`, allows a diagonal step only past no obstacle. */
  dontCrossCorners?: boolean;
  /** The default is Manhattan distance without diagonals, and octile distance with them. */
  heuristic?: HeuristicFunction;
  /** Multiplies the heuristic. Above 1, the default, paths may be up to that many times too long. */
  weight?: number;
  /** For `IDAStarFinder`: the seconds after which a search that calls your code gives `[]`. */
  timeLimit?: number;
  /** Has no effect, since searches do not write to nodes. */
  trackRecursion?: boolean;
  /** Has no effect, since searches do not write to nodes. */
  trackJumpRecursion?: boolean;
}

/** What all finders are. */
export interface Finder {
  /** Every cell from the start to the end as `[x, y]`, or `[]` if there is no path. The grid stays as it was. */
  findPath(startX: number, startY: number, endX: number, endY: number, grid: Grid): number[][];
}

/** The settings are read at each query, because programs change them on a finder that they have made. */
export abstract class BaseFinder implements Finder {
  /** As it was given; `diagonalMovement` is what counts. */
  allowDiagonal: boolean | undefined;
  /** As it was given; `diagonalMovement` is what counts. */
  dontCrossCorners: boolean | undefined;
  /** When a unit may step diagonally. */
  diagonalMovement: DiagonalMovement;

  // Unknown names are let through, unlike elsewhere: subclasses hand their own options to this constructor.
  constructor(options?: FinderOptions) {
    if (options && typeof options !== "object") {
      throw new TypeError(`the options of a finder are ${show(options)}. Give an object.`);
    }
    this.allowDiagonal = options?.allowDiagonal;
    this.dontCrossCorners = options?.dontCrossCorners;
    this.diagonalMovement = options?.diagonalMovement || movementOf(this.allowDiagonal, this.dontCrossCorners);
  }

  findPath(startX: number, startY: number, endX: number, endY: number, grid: Grid): number[][] {
    if (typeof grid?.getNeighbors !== "function") {
      throw new TypeError(`the grid is ${show(grid)}. Call findPath(startX, startY, endX, endY, new Grid(matrix)).`);
    }
    const start = { x: numeric(startX), y: numeric(startY) };
    const goal = { x: numeric(endX), y: numeric(endY) };
    const plan = this.searchPlan();
    checkPlan(plan);
    checkCell(start.x, start.y, grid, "start");
    // Programs count on `[]` for a click beside the map, though one above or below it has always thrown.
    const isBeside = (goal.x < 0 || goal.x >= grid.width) && goal.y >= 0 && goal.y < grid.height;
    if (isBeside) return [];
    checkCell(goal.x, goal.y, grid, "end");
    const hasOwnHeuristic = plan.heuristic !== undefined && nameOfHeuristic(plan.heuristic) === undefined;
    const cells = hasOwnHeuristic ? undefined : kernelCellsOf(grid);
    return cells ? searchKernel(cells, start, goal, plan) : searchGraph(grid, start, goal, plan);
  }

  /** @internal */
  abstract searchPlan(): Plan;
}

/** A finder that is led by a heuristic. */
export abstract class InformedFinder extends BaseFinder {
  /** Estimates the distance to the goal. */
  heuristic: HeuristicFunction;
  /** Multiplies the heuristic. */
  weight: number;

  constructor(options?: FinderOptions) {
    super(options);
    this.heuristic = options?.heuristic || safeHeuristic(this.diagonalMovement);
    this.weight = options?.weight || 1;
  }

  /** @internal */
  searchPlan(): Plan {
    const { diagonalMovement, heuristic } = this;
    return { algorithm: "astar", diagonalMovement, heuristic, weight: numeric(this.weight) };
  }
}

export class AStarFinder extends InformedFinder {}

export class BestFirstFinder extends AStarFinder {
  /** @internal */
  override searchPlan(): Plan {
    return { ...super.searchPlan(), algorithm: "best-first" };
  }
}

export class DijkstraFinder extends AStarFinder {
  /** @internal */
  override searchPlan(): Plan {
    return { algorithm: "dijkstra", diagonalMovement: this.diagonalMovement };
  }
}

// A diagonal that costs barely more than a straight step gives the fewest steps, and the shortest such path.
const ONE_STEP = 1 + 2 ** -18;

export class BreadthFirstFinder extends BaseFinder {
  /** @internal */
  searchPlan(): Plan {
    return { algorithm: "dijkstra", diagonalMovement: this.diagonalMovement, diagonalCost: ONE_STEP };
  }
}

// Searching from both ends was a way to save time. Jump point search saves more, and a search from one end is the
// only right one when `getNeighbors` has one-way steps.
export class BiAStarFinder extends AStarFinder {}
export class BiBestFirstFinder extends BestFirstFinder {}
export class BiDijkstraFinder extends DijkstraFinder {}
export class BiBreadthFirstFinder extends BreadthFirstFinder {}

export class IDAStarFinder extends InformedFinder {
  /** The seconds after which a search that calls your code gives `[]`. */
  timeLimit: number;
  /** Has no effect. */
  trackRecursion: boolean;

  constructor(options?: FinderOptions) {
    super(options);
    this.timeLimit = options?.timeLimit || Infinity;
    this.trackRecursion = options?.trackRecursion ?? false;
  }

  /** @internal A* keeps the same promise, and IDA* takes exponential time on a grid. */
  override searchPlan(): Plan {
    return { ...super.searchPlan(), timeLimit: this.timeLimit > 0 ? this.timeLimit : Infinity };
  }
}

export class JumpPointFinder extends BaseFinder {
  /** Estimates the distance to the goal. Only a function of your own changes the search. */
  heuristic: HeuristicFunction;
  /** Has no effect. */
  trackJumpRecursion: boolean;

  constructor(options?: FinderOptions) {
    super(options);
    // This finder alone takes diagonals unless it is told not to.
    this.diagonalMovement = options?.diagonalMovement || movementOf(this.allowDiagonal ?? true, this.dontCrossCorners);
    this.heuristic = options?.heuristic || safeHeuristic(this.diagonalMovement);
    this.trackJumpRecursion = options?.trackJumpRecursion ?? false;
  }

  /** @internal */
  searchPlan(): Plan {
    const { diagonalMovement } = this;
    const heuristic = nameOfHeuristic(this.heuristic) ? safeHeuristic(diagonalMovement) : this.heuristic;
    return { algorithm: "astar", diagonalMovement, heuristic };
  }
}

function movementOf(allowDiagonal: boolean | undefined, dontCrossCorners: boolean | undefined): DiagonalMovement {
  if (!allowDiagonal) return DiagonalMovement.Never;
  return dontCrossCorners ? DiagonalMovement.OnlyWhenNoObstacles : DiagonalMovement.IfAtMostOneObstacle;
}

function safeHeuristic(movement: DiagonalMovement): HeuristicFunction {
  return movement === DiagonalMovement.Never ? Heuristic.manhattan : Heuristic.octile;
}

function checkPlan({ diagonalMovement, heuristic, weight = 1 }: Plan): void {
  ruleOf(diagonalMovement);
  checkNumber(weight, 0, Infinity, "weight");
  if (heuristic !== undefined && typeof heuristic !== "function") {
    throw new TypeError(`heuristic is ${show(heuristic)}. Give a function, such as Heuristic.octile.`);
  }
}
