// Every name of the npm package `pathfinding` 0.4.18, and of `@types/pathfinding`.
import { backtrace, biBacktrace, compressPath, expandPath, interpolate, pathLength, smoothenPath } from "./util.js";

export { default as Heap } from "heap";
export type { Finder } from "./define-finder.js";
export { DiagonalMovement } from "./diagonal-movement.js";
export type * from "./finder-options.js";
export * from "./finders.js";
export { Grid, type GridLike } from "./grid.js";
export { Heuristic, type HeuristicFunction } from "./heuristic.js";
export { Node } from "./node.js";

/** Functions on paths, which are arrays of `[x, y]`. */
export const Util = { backtrace, biBacktrace, pathLength, interpolate, expandPath, smoothenPath, compressPath };
