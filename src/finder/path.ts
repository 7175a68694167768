import { dxOf, dyOf, isDiagonal } from "../../assembly/grid/direction.js";
import { LineWalk } from "../../assembly/path/line-walk.js";
import { MAX_SIDE } from "../base/limits.js";
import type { Point } from "../base/point.js";
import type { Algorithm } from "./algorithms.js";

/**
 * `"found"`; `"none"`: proved that there is none; `"partial"`: as near as one can get, when `closest` asked for
 * that; `"stopped"`: the search gave up at a limit, and the path is its best so far.
 */
export type PathStatus = "found" | "none" | "partial" | "stopped";

/** How much work a search did. */
export interface SearchStats {
  /** Nodes taken from the open list. */
  expanded: number;
  /** Nodes put on it. */
  generated: number;
  /** The most nodes held at once. */
  peakNodes: number;
}

/** The answer to a query. It is plain data, which later edits and queries leave alone. */
export interface Path {
  status: PathStatus;
  /** `Infinity` for none. */
  cost: number;
  /** The start, each turn and the end; empty for none. */
  waypoints: Point[];
  /** Whether the lines between waypoints may run at any angle, as they do after `smooth` or Theta*. */
  anyAngle: boolean;
  /** The algorithm that really ran. */
  algorithm: Algorithm;
  stats: SearchStats;
  /** Every cell along `waypoints`, both ends included. */
  cells(): Point[];
}

/** A path without its method, as it comes out of JSON or a worker. */
export type PathData = Omit<Path, "cells">;

class LinePath implements Path {
  status: PathStatus;
  cost: number;
  waypoints: Point[];
  anyAngle: boolean;
  algorithm: Algorithm;
  stats: SearchStats;

  constructor(data: PathData) {
    this.status = data.status;
    this.cost = data.cost;
    this.waypoints = data.waypoints;
    this.anyAngle = data.anyAngle;
    this.algorithm = data.algorithm;
    this.stats = data.stats;
  }

  cells(): Point[] {
    return walkLines(this.waypoints, false);
  }
}

/** Where a unit that has no diagonal steps follows a line through a corner, it goes around by a side. */
class SidestepPath extends LinePath {
  override cells(): Point[] {
    return walkLines(this.waypoints, true);
  }
}

export function makePath(data: PathData, hasDiagonals: boolean): Path {
  return data.anyAngle && !hasDiagonals ? new SidestepPath(data) : new LinePath(data);
}

function isCoordinate(value: number): boolean {
  return Number.isInteger(value) && Math.abs(value) <= MAX_SIDE;
}

function walkLines(waypoints: readonly Point[], sidesteps: boolean): Point[] {
  if (waypoints.length === 0) return [];
  // A line to a fraction of a cell would never end.
  const stray = waypoints.find(({ x, y }) => !isCoordinate(x) || !isCoordinate(y));
  if (stray !== undefined) {
    throw new RangeError(`waypoint (${stray.x}, ${stray.y}) is not a cell. To convert waypoints, copy them first.`);
  }
  let { x, y } = waypoints[0];
  const cells: Point[] = [{ x, y }];
  const walk = new LineWalk();
  for (const end of waypoints) {
    walk.start(end.x - x, end.y - y);
    for (let direction = walk.step(); direction >= 0; direction = walk.step()) {
      x += dxOf(direction);
      if (sidesteps && isDiagonal(direction)) cells.push({ x, y });
      y += dyOf(direction);
      cells.push({ x, y });
    }
  }
  return cells;
}
