import type { Point, Rectangle } from "../base/point.js";

/** A cell to go to, or a rectangle of which any cell will do. */
export type Goal = Point | Rectangle;

/** What a cell costs more, for one query. */
export interface Penalty extends Point {
  cost: number;
}

/** Options of one query. They all combine. */
export interface QueryOptions {
  /** If the goal is blocked, cut off or dearer than `maxCost`, give a `"partial"` path to the nearest cell in reach. */
  closest?: boolean;
  /** Arrive as soon as the unit is at most this many steps from the goal, walls ignored. */
  within?: number;
  /** Cells that are blocked for this query alone. */
  avoid?: readonly Point[];
  /** Costs that are added to cells for this query alone. Repeats add up. */
  penalties?: readonly Penalty[];
  /** Give `"none"` if every path costs more. */
  maxCost?: number;
  /** Give `"stopped"`, with the best path so far, after this many expansions. */
  maxExpansions?: number;
  /** Pull the path straight, into lines at any angle. */
  smooth?: boolean;
}

/** Options of `findPathAsync`. */
export interface AsyncQueryOptions extends QueryOptions {
  /** Rejects the promise with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** Options of `reachable`. */
export type ReachOptions = Pick<QueryOptions, "maxCost" | "avoid" | "penalties">;

/** Options of `range`. */
export interface RangeOptions extends ReachOptions {
  /** Cells that a unit may enter and not go on from, as in a zone of control. The start is exempt. */
  stopAt?: readonly Point[];
}

/** Options of `flowField`. */
export type FlowFieldOptions = Pick<QueryOptions, "avoid" | "within" | "penalties">;
