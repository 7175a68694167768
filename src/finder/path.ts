import type { Point } from "../base/point.js";
import { Shape, xOf, yOf } from "../kernel/geometry.js";
import { LEAP_FLAG, MethodId, Out, Rule, Status } from "../kernel/names.js";
import { METHOD_NAMES, type Algorithm } from "../settings/algorithms.js";
import { hexLine, sidesteppedLine, squareLine, walkLegs, type LineWalker } from "./path-cells.js";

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

/** A link that a path takes, or a step across an edge that wraps. */
export interface PathLink {
  from: Point;
  to: Point;
}

/** A path without its method, as it comes out of JSON or a spread. */
export type PathData = Omit<Path, "cells">;

/** The answer to a query. It is plain data, which later edits and queries leave alone. */
export class Path {
  status: PathStatus;
  /** `Infinity` for none. */
  cost: number;
  /** The start, each turn, both ends of each link, and the end; empty for none. */
  waypoints: Point[];
  /** The links and wrapped steps that it takes, in order. */
  links: PathLink[];
  /** Which of several goals it reaches; 0 for one goal, and -1 unless it is `"found"`. */
  goalIndex: number;
  /** Whether the lines between waypoints may run at any angle, as they do after `smooth` or Theta*. */
  anyAngle: boolean;
  /** The algorithm that really ran. */
  algorithm: Algorithm;
  stats: SearchStats;

  /** @internal */
  constructor(data: PathData) {
    this.status = data.status;
    this.cost = data.cost;
    this.waypoints = data.waypoints;
    this.links = data.links;
    this.goalIndex = data.goalIndex;
    this.anyAngle = data.anyAngle;
    this.algorithm = data.algorithm;
    this.stats = data.stats;
  }

  /** Every cell along `waypoints`, both ends included. */
  cells(): Point[] {
    return walkLegs(this, squareLine);
  }
}

/** A class for each way of walking a line, so that a path needs no field to say which is its own. */
function pathClass(walker: LineWalker): typeof Path {
  return class extends Path {
    override cells(): Point[] {
      return walkLegs(this, walker);
    }
  };
}

const SidestepPath = pathClass(sidesteppedLine);
const PATH_OF_SHAPE = [
  Path,
  ...[Shape.OddRows, Shape.EvenRows, Shape.OddColumns, Shape.EvenColumns].map((shape) => pathClass(hexLine(shape))),
];

const STATUS_NAMES: Readonly<Record<number, PathStatus>> = {
  [Status.Found]: "found",
  [Status.None]: "none",
  [Status.Partial]: "partial",
  [Status.Stopped]: "stopped",
};

export function makePath(data: PathData, shape: Shape, rule: Rule): Path {
  return data.anyAngle && rule === Rule.Never ? new SidestepPath(data) : new PATH_OF_SHAPE[shape](data);
}

/** Reads the result record that begins at `at`. `indexName` is what to report if an index gave the answer. */
export function readPathData(
  record: Float64Array,
  at: number,
  smooth: boolean,
  indexName: Algorithm | undefined,
): PathData {
  const method: MethodId = record[at + Out.Method];
  const waypoints = new Array<Point>(record[at + Out.Count] | 0);
  const links: PathLink[] = [];
  for (let i = 0; i < waypoints.length; i++) {
    const point = record[at + Out.List + i] | 0;
    waypoints[i] = { x: xOf(point & ~LEAP_FLAG), y: yOf(point) };
    if ((point & LEAP_FLAG) !== 0) links.push({ from: { ...waypoints[i - 1] }, to: { ...waypoints[i] } });
  }
  return {
    status: STATUS_NAMES[record[at + Out.Status] | 0],
    cost: record[at + Out.Cost],
    waypoints,
    links,
    goalIndex: record[at + Out.GoalIndex] | 0,
    anyAngle: smooth || method === MethodId.Theta,
    algorithm: method === MethodId.Indexed ? indexName! : METHOD_NAMES[method | 0],
    stats: {
      expanded: record[at + Out.Expanded],
      generated: record[at + Out.Generated],
      peakNodes: record[at + Out.PeakNodes] | 0,
    },
  };
}
