import type { Point } from "../base/point.js";
import type { Goal } from "./query-options.js";

/** The way to the nearest goal from every cell, for any number of units. It follows the grid's edits. */
export interface FlowField {
  /** The cost from a point to the cheapest goal; `Infinity` with no path. */
  costAt(point: Point): number;
  /** The cell to step to next; `undefined` at a goal or with no path. */
  next(point: Point): Point | undefined;
  /** Moves the goals. The field is worked out again only as far as it is then asked about. */
  retarget(goals: Goal | readonly Goal[]): void;
  /** Frees the field's memory now, and ends its use. Fields that are just dropped are freed too. */
  dispose(): void;
}
