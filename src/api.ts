// The names that `gridleap` and `gridleap/pure` share.
export { parseScenario, type Scenario } from "./formats/scenario.js";
export type { GridOptions, RowOptions, ValueOptions } from "./grid/grid.js";
export type { ParsedMap } from "./grid/parsed-map.js";
export type { Point, Rectangle, Size } from "./grid/point.js";
export type { GoalBox } from "./prepared/bounds.js";
export { algorithms, type Algorithm, type AlgorithmInfo } from "./search/algorithms.js";
export type { Diagonals, Heuristic, PathfinderOptions } from "./search/finder-options.js";
export type { FlowField } from "./search/flow-field.js";
export type { Path, PathStatus, SearchStats } from "./search/path.js";
export { Pathfinder, type PrepareOptions, type ReachableCell } from "./search/pathfinder.js";
export type { AsyncQueryOptions, FlowFieldOptions, QueryOptions, ReachOptions } from "./search/query-options.js";
export type { Search, SearchNode } from "./search/search.js";
