import type { Point } from "../base/point.js";
import type { Path } from "./path.js";

/** A node of a search. */
export interface SearchNode extends Point {
  /** The cost of the best known way to it. */
  g: number;
  /** The estimate of the rest. */
  h: number;
  /** Where that way comes from; `undefined` where the search began. */
  parent: Point | undefined;
}

/** A search to drive by hand. It answers for the grid as it was when the search began. */
export interface Search {
  /** `undefined` until the search is done; then the same as `findPath` gives. */
  readonly path: Path | undefined;
  /** Expands up to this many nodes, 1 by default. Returns true once the search is done. */
  step(expansions?: number): boolean;
  /** The nodes that wait to be expanded, with the next one first. */
  open(): SearchNode[];
  /** The nodes that have been expanded. */
  closed(): SearchNode[];
  /** Frees the search's memory now; `path` stays. Searches that are just dropped are freed too. */
  dispose(): void;
}
