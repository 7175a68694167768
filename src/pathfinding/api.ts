// Every public name of the npm package `pathfinding` 0.4.18.
import { callable } from "./callable.js";
import {
  AStarFinder as AStar,
  BestFirstFinder as BestFirst,
  BreadthFirstFinder as BreadthFirst,
  DijkstraFinder as Dijkstra,
  BiAStarFinder as BiAStar,
  BiBestFirstFinder as BiBestFirst,
  BiBreadthFirstFinder as BiBreadthFirst,
  BiDijkstraFinder as BiDijkstra,
  IDAStarFinder as IDAStar,
  JumpPointFinder as JumpPoint,
} from "./finders.js";
import { Grid as GridClass } from "./grid.js";
import { Node as NodeClass } from "./node.js";
import { backtrace, biBacktrace, compressPath, expandPath, interpolate, pathLength, smoothenPath } from "./util.js";

export { DiagonalMovement } from "./diagonal-movement.js";
export type { Finder, FinderOptions } from "./finders.js";
export { Heap } from "./heap.js";
export { Heuristic, type HeuristicFunction } from "./heuristic.js";

/** Functions on paths, which are arrays of `[x, y]`. */
export const Util = { backtrace, biBacktrace, pathLength, interpolate, expandPath, smoothenPath, compressPath };

/** A map of walkable and blocked cells. Searches never change it. */
export const Grid = callable(GridClass);
export type Grid = GridClass;

/** A cell. Writing `walkable` on a node of a grid edits that grid. */
export const Node = callable(NodeClass);
export type Node = NodeClass;

/** Finds a shortest path, unless its weight or heuristic overestimates. */
export const AStarFinder = callable(AStar);
export type AStarFinder = AStar;

/** Heads greedily for the goal. Its paths may be too long. */
export const BestFirstFinder = callable(BestFirst);
export type BestFirstFinder = BestFirst;

/** Finds a path with the fewest steps. */
export const BreadthFirstFinder = callable(BreadthFirst);
export type BreadthFirstFinder = BreadthFirst;

/** Finds a shortest path. */
export const DijkstraFinder = callable(Dijkstra);
export type DijkstraFinder = Dijkstra;

/** Gives the same paths as `AStarFinder`. */
export const BiAStarFinder = callable(BiAStar);
export type BiAStarFinder = BiAStar;

/** Gives the same paths as `BestFirstFinder`. */
export const BiBestFirstFinder = callable(BiBestFirst);
export type BiBestFirstFinder = BiBestFirst;

/** Gives the same paths as `BreadthFirstFinder`. */
export const BiBreadthFirstFinder = callable(BiBreadthFirst);
export type BiBreadthFirstFinder = BiBreadthFirst;

/** Gives the same paths as `DijkstraFinder`. */
export const BiDijkstraFinder = callable(BiDijkstra);
export type BiDijkstraFinder = BiDijkstra;

/** Gives the same paths as `AStarFinder`, and takes a `timeLimit`. */
export const IDAStarFinder = callable(IDAStar);
export type IDAStarFinder = IDAStar;

/** Finds a shortest path. By default it steps diagonally past at most one obstacle. */
export const JumpPointFinder = callable(JumpPoint);
export type JumpPointFinder = JumpPoint;
