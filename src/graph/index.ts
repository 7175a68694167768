export type { GraphAlgorithm } from "./algorithms.js";
export type { Problem } from "./problem.js";
export type { SearchResult, SearchStats } from "./run.js";
export { search, type SearchOptions } from "./search.js";
