import { MAX_COST, MAX_SIDE } from "../base/limits.js";
import { checkFlag, checkNumber, checkOptionNames, checkWholeNumber } from "../base/options.js";
import type { Point, Rectangle, Size } from "../base/point.js";
import { checkArray, packLastCorner, packListed, packPoint, packPoints } from "../grid/packed.js";
import type { Conditions, Question } from "../kernel/records.js";
import type { Goal, Penalty, QueryOptions } from "./query-options.js";

const QUERY_OPTIONS: readonly (keyof QueryOptions)[] = [
  "closest",
  "within",
  "avoid",
  "penalties",
  "maxCost",
  "maxExpansions",
  "smooth",
];

const NONE: readonly never[] = [];

/** Checks the options of a query, which may have only these `names`. */
export function readConditions(size: Size, options: QueryOptions, names: readonly string[], owner: string): Conditions {
  checkOptionNames(options, names, owner);
  const {
    avoid,
    penalties,
    within,
    closest = false,
    smooth = false,
    maxCost = Infinity,
    maxExpansions = Infinity,
  } = options;
  if (within !== undefined) checkNumber(within, 0, Infinity, "within");
  checkFlag(closest, "closest");
  checkFlag(smooth, "smooth");
  checkNumber(maxCost, 0, Infinity, "maxCost");
  checkWholeNumber(maxExpansions, 0, Infinity, "maxExpansions");
  return {
    avoid: avoid === undefined ? NONE : packPoints(avoid, size, "avoid"),
    penalties: penalties === undefined ? NONE : packPenalties(penalties, size),
    within: within === undefined ? -1 : Math.floor(Math.min(within, 2 * MAX_SIDE)),
    closest,
    smooth,
    maxCost,
    maxExpansions,
  };
}

export const NO_CONDITIONS = readConditions({ width: 0, height: 0 }, {}, [], "");

export function readQuestion(size: Size, start: Point, goal: Goal | readonly Goal[], options?: QueryOptions): Question {
  return {
    start: packPoint(start, size, "start"),
    goals: packGoals(goal, size),
    conditions: options === undefined ? NO_CONDITIONS : readConditions(size, options, QUERY_OPTIONS, "a query"),
  };
}

/** One goal or several, as two corners each. */
export function packGoals(goal: Goal | readonly Goal[], size: Size): number[] {
  if (!Array.isArray(goal)) {
    const first = packPoint(goal as Point, size, "goal");
    return [first, isRectangle(goal as Goal) ? packLastCorner(goal as Rectangle, size, "a goal", 1) : first];
  }
  const corners: number[] = [];
  for (let i = 0; i < goal.length; i++) {
    const each = goal[i] as Goal;
    const first = packListed(each, size, "goal", i);
    corners.push(first, isRectangle(each) ? packLastCorner(each, size, `goal[${i}]`, 1) : first);
  }
  return corners;
}

function isRectangle(goal: Goal): goal is Rectangle {
  return (goal as Rectangle).width !== undefined || (goal as Rectangle).height !== undefined;
}

function packPenalties(penalties: readonly Penalty[], size: Size): number[] {
  checkArray(penalties, "penalties", "{ x, y, cost }");
  const packed: number[] = [];
  for (let i = 0; i < penalties.length; i++) {
    const point = packListed(penalties[i], size, "penalties", i);
    const { cost } = penalties[i];
    if (!(typeof cost === "number" && cost >= 0 && cost <= MAX_COST))
      checkNumber(cost, 0, MAX_COST, `penalties[${i}].cost`);
    if (cost > 0) packed.push(point, cost);
  }
  return packed;
}
