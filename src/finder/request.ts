import { MAX_SIDE } from "../base/limits.js";
import { packGoals, packPoint, packPoints } from "../grid/packed.js";
import type { Point, Size } from "../base/point.js";
import { checkFlag, checkNumber, checkOptionNames, checkWholeNumber } from "../base/options.js";
import type { QueryOptions } from "./query-options.js";

/** A query's options, checked and in the kernel's terms. */
export interface Terms {
  readonly avoid: readonly number[];
  /** -1 if the unit must be placed on the goal. */
  readonly within: number;
  readonly closest: boolean;
  readonly smooth: boolean;
  readonly maxCost: number;
  readonly maxExpansions: number;
}

/** A whole query in that form. It shares nothing with the caller's objects, so they may change afterward. */
export interface Request {
  readonly start: number;
  readonly goals: readonly number[];
  readonly terms: Terms;
}

const QUERY_OPTIONS: readonly (keyof QueryOptions)[] = [
  "closest",
  "within",
  "avoid",
  "maxCost",
  "maxExpansions",
  "smooth",
];

export function readTerms(size: Size, options: QueryOptions, names: readonly string[], owner: string): Terms {
  checkOptionNames(options, names, owner);
  const { avoid = [], within, closest = false, smooth = false, maxCost = Infinity, maxExpansions = Infinity } = options;
  if (within !== undefined) checkNumber(within, 0, Infinity, "within");
  checkFlag(closest, "closest");
  checkFlag(smooth, "smooth");
  checkNumber(maxCost, 0, Infinity, "maxCost");
  checkWholeNumber(maxExpansions, 0, Infinity, "maxExpansions");
  return {
    avoid: packPoints(avoid, size, "avoid"),
    within: within === undefined ? -1 : Math.floor(Math.min(within, 2 * MAX_SIDE)),
    closest,
    smooth,
    maxCost,
    maxExpansions,
  };
}

const PLAIN_TERMS = readTerms({ width: 0, height: 0 }, {}, [], "");

export function readRequest(size: Size, start: Point, goal: Point | readonly Point[], options?: QueryOptions): Request {
  return {
    start: packPoint(start, size, "start"),
    goals: packGoals(goal, size),
    terms: options === undefined ? PLAIN_TERMS : readTerms(size, options, QUERY_OPTIONS, "a query"),
  };
}
