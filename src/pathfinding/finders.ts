import { defineFinder, type FinderKind, type ReadyFinder } from "./define-finder.js";
import { DiagonalMovement } from "./diagonal-movement.js";
import type { FinderOptions } from "./finder-options.js";
import { Heuristic, nameOfHeuristic, type HeuristicFunction } from "./heuristic.js";
import { numeric } from "./numeric.js";

// A diagonal that costs barely more than a straight step gives the fewest steps, and the shortest such path.
const ONE_STEP = 1 + 2 ** -18;

const A_STAR: FinderKind = {
  setUp: setUpInformed,
  plan: ({ diagonalMovement, heuristic, weight }) => ({
    algorithm: "astar",
    diagonalMovement,
    heuristic,
    weight: numeric(weight),
  }),
};

const BEST_FIRST: FinderKind = {
  setUp: setUpInformed,
  plan: ({ diagonalMovement, heuristic, weight }) => ({
    algorithm: "best-first",
    diagonalMovement,
    heuristic,
    weight: numeric(weight),
  }),
};

const DIJKSTRA: FinderKind = {
  setUp: setUpInformed,
  plan: ({ diagonalMovement }) => ({ algorithm: "dijkstra", diagonalMovement }),
};

const BREADTH_FIRST: FinderKind = {
  setUp: setUpMovement,
  plan: ({ diagonalMovement }) => ({ algorithm: "dijkstra", diagonalMovement, diagonalCost: ONE_STEP }),
};

// A* keeps the same promise, and IDA* takes exponential time on a grid.
const IDA_STAR: FinderKind = {
  setUp(finder, options) {
    setUpInformed(finder, options);
    finder.timeLimit = options.timeLimit || Infinity;
    finder.trackRecursion = options.trackRecursion ?? false;
  },
  plan: (finder) => ({ ...A_STAR.plan(finder), timeLimit: finder.timeLimit > 0 ? finder.timeLimit : Infinity }),
};

/** Jump point search, with a movement that is fixed or else comes from the options. */
function jumping(movement?: DiagonalMovement): FinderKind {
  return {
    setUp(finder, options) {
      setUpMovement(finder, options);
      // This finder alone takes diagonals unless it is told not to.
      finder.diagonalMovement = movement ?? movementOf(options, true);
      finder.heuristic = options.heuristic || safeHeuristic(finder.diagonalMovement);
      finder.trackJumpRecursion = options.trackJumpRecursion ?? false;
    },
    plan(finder) {
      if ("_jump" in finder || "_findNeighbors" in finder) {
        throw new TypeError(
          "a finder's own _jump and _findNeighbors are never called. Override the grid's getNeighbors.",
        );
      }
      const diagonalMovement = movement ?? finder.diagonalMovement;
      const heuristic = nameOfHeuristic(finder.heuristic) ? safeHeuristic(diagonalMovement) : finder.heuristic;
      return { algorithm: "astar", diagonalMovement, heuristic };
    },
  };
}

function setUpMovement(finder: ReadyFinder, options: FinderOptions): void {
  finder.allowDiagonal = options.allowDiagonal;
  finder.dontCrossCorners = options.dontCrossCorners;
  finder.diagonalMovement = movementOf(options, false);
}

function setUpInformed(finder: ReadyFinder, options: FinderOptions): void {
  setUpMovement(finder, options);
  finder.heuristic = options.heuristic || safeHeuristic(finder.diagonalMovement);
  finder.weight = options.weight || 1;
}

function movementOf(options: FinderOptions, allowsByDefault: boolean): DiagonalMovement {
  if (options.diagonalMovement) return options.diagonalMovement;
  if (!(options.allowDiagonal ?? allowsByDefault)) return DiagonalMovement.Never;
  return options.dontCrossCorners ? DiagonalMovement.OnlyWhenNoObstacles : DiagonalMovement.IfAtMostOneObstacle;
}

function safeHeuristic(movement: DiagonalMovement): HeuristicFunction {
  return movement === DiagonalMovement.Never ? Heuristic.manhattan : Heuristic.octile;
}

/** Finds a shortest path, unless its weight or heuristic overestimates. */
export const AStarFinder = defineFinder("AStarFinder", A_STAR);
export type AStarFinder = ReadyFinder;

/** Heads greedily for the goal. Its paths may be too long. */
export const BestFirstFinder = defineFinder("BestFirstFinder", BEST_FIRST, AStarFinder);
export type BestFirstFinder = ReadyFinder;

/** Finds a path with the fewest steps. */
export const BreadthFirstFinder = defineFinder("BreadthFirstFinder", BREADTH_FIRST);
export type BreadthFirstFinder = ReadyFinder;

/** Finds a shortest path. */
export const DijkstraFinder = defineFinder("DijkstraFinder", DIJKSTRA, AStarFinder);
export type DijkstraFinder = ReadyFinder;

/** Gives the same paths as `AStarFinder`, and takes a `timeLimit`. */
export const IDAStarFinder = defineFinder("IDAStarFinder", IDA_STAR);
export type IDAStarFinder = ReadyFinder;

// Searching from both ends was a way to save time. Jump point search saves more, and a search from one end is the
// only right one when `getNeighbors` has one-way steps.

/** Gives the same paths as `AStarFinder`. */
export const BiAStarFinder = defineFinder("BiAStarFinder", A_STAR, AStarFinder);
export type BiAStarFinder = ReadyFinder;

/** Gives the same paths as `BestFirstFinder`. */
export const BiBestFirstFinder = defineFinder("BiBestFirstFinder", BEST_FIRST, BestFirstFinder);
export type BiBestFirstFinder = ReadyFinder;

/** Gives the same paths as `BreadthFirstFinder`. */
export const BiBreadthFirstFinder = defineFinder("BiBreadthFirstFinder", BREADTH_FIRST, BreadthFirstFinder);
export type BiBreadthFirstFinder = ReadyFinder;

/** Gives the same paths as `DijkstraFinder`. */
export const BiDijkstraFinder = defineFinder("BiDijkstraFinder", DIJKSTRA, DijkstraFinder);
export type BiDijkstraFinder = ReadyFinder;

/** Finds a shortest path. By default it steps diagonally past at most one obstacle. */
export const JumpPointFinder = defineFinder("JumpPointFinder", jumping());
export type JumpPointFinder = ReadyFinder;

/** A `JumpPointFinder` that may always step diagonally. */
export const JPFAlwaysMoveDiagonally = defineFinder(
  "JPFAlwaysMoveDiagonally",
  jumping(DiagonalMovement.Always),
  JumpPointFinder,
);
export type JPFAlwaysMoveDiagonally = ReadyFinder;

/** A `JumpPointFinder` that steps diagonally past at most one obstacle. */
export const JPFMoveDiagonallyIfAtMostOneObstacle = defineFinder(
  "JPFMoveDiagonallyIfAtMostOneObstacle",
  jumping(DiagonalMovement.IfAtMostOneObstacle),
  JumpPointFinder,
);
export type JPFMoveDiagonallyIfAtMostOneObstacle = ReadyFinder;

/** A `JumpPointFinder` that steps diagonally only past no obstacle. */
export const JPFMoveDiagonallyIfNoObstacles = defineFinder(
  "JPFMoveDiagonallyIfNoObstacles",
  jumping(DiagonalMovement.OnlyWhenNoObstacles),
  JumpPointFinder,
);
export type JPFMoveDiagonallyIfNoObstacles = ReadyFinder;

/** A `JumpPointFinder` that never steps diagonally. */
export const JPFNeverMoveDiagonally = defineFinder(
  "JPFNeverMoveDiagonally",
  jumping(DiagonalMovement.Never),
  JumpPointFinder,
);
export type JPFNeverMoveDiagonally = ReadyFinder;

/** Any of the `JPF` finders. */
export type JumpPointFinderBase = ReadyFinder;
