// The names that `gridleap` and `gridleap/pure` share.
export { parseScenario, type Scenario } from "./formats/text/scenario.js";
export type { GridOptions, Link, RowOptions, ValueOptions } from "./grid/grid.js";
export type { GridLayout, GridWrap } from "./grid/outline.js";
export type { ParsedMap } from "./formats/text/parsed-map.js";
export type { Point, Rectangle, Size } from "./base/point.js";
export type { GoalBox } from "./indexes/bounds.js";
export { algorithms, type Algorithm, type AlgorithmInfo } from "./settings/algorithms.js";
export type { Diagonals, Heuristic, PathfinderOptions } from "./settings/finder-options.js";
export type { FlowField } from "./finder/flow-field.js";
export type { Path, PathLink, PathStatus, SearchStats } from "./finder/path.js";
export { Pathfinder, type PrepareOptions } from "./finder/pathfinder.js";
export type { Range, ReachableCell } from "./finder/range.js";
export type { StoredPath } from "./finder/walkability.js";
export type {
  AsyncQueryOptions,
  FlowFieldOptions,
  Goal,
  Penalty,
  QueryOptions,
  RangeOptions,
  ReachOptions,
} from "./finder/query-options.js";
export type { Search, SearchNode } from "./finder/search.js";
