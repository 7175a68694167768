import type { Point } from "../base/point.js";
import { packPoint, unpackPoint } from "../grid/packed.js";
import { NOWHERE, isLeap, xOf, yOf } from "../kernel/geometry.js";
import type { MapOutline } from "../kernel/kernel-map.js";
import type { KernelView } from "../kernel/kernel-view.js";
import { COST_FIELDS, Out, RANGE_FIELDS, Status, type Rule } from "../kernel/names.js";
import { listOf, writeQuestion, type Question } from "../kernel/records.js";
import { makePath, type Path, type PathLink } from "./path.js";
import { withWorkspace } from "./workspace.js";

/** A cell in a unit's range. */
export interface ReachableCell extends Point {
  /** The cost of the cheapest way to it. */
  cost: number;
}

/** Where a unit can get to, and how. Later edits leave it alone. Iterating gives the cells, cheapest first. */
export interface Range extends Iterable<ReachableCell> {
  /** How many cells it has, the start included. */
  readonly size: number;
  /** `Infinity` outside it. */
  costAt(point: Point): number;
  /** A cheapest path from the start; `"none"` outside it. */
  pathTo(point: Point): Path;
}

/** The fields of a listed place. */
const [POINT, COST, PARENT, BEARING] = [0, 1, 2, 3];

/** An object for each of this many cells takes some hundred megabytes. */
const MOST_REACHABLE = 2 ** 22;

/** Floods, and hands the kernel's list to `read`; undefined if it would have more than `most` places. */
function flood<Result>(
  view: KernelView,
  question: Question,
  stops: readonly number[],
  most: number,
  fields: number,
  read: (list: Float64Array) => Result,
): Result | undefined {
  return withWorkspace(view, ({ instance, handle }) => {
    writeQuestion(instance, question, stops);
    const result = instance.doubles(instance.kernel.listRange(handle, view.handle, most, fields));
    return result[Out.Status] === Number(Status.Stopped) ? undefined : read(listOf(result));
  });
}

function cellAt(list: Float64Array, at: number): ReachableCell {
  const point = list[at + POINT] | 0;
  return { x: xOf(point), y: yOf(point), cost: list[at + COST] };
}

export function listReachable(view: KernelView, question: Question): ReachableCell[] {
  const cells = flood(view, question, [], MOST_REACHABLE, COST_FIELDS, (list) => {
    const read = new Array<ReachableCell>(list.length / COST_FIELDS);
    for (let i = 0; i < read.length; i++) read[i] = cellAt(list, i * COST_FIELDS);
    return read;
  });
  if (cells !== undefined) return cells;
  throw new RangeError(
    `more than ${MOST_REACHABLE} cells are in reach, which is the limit of reachable. Give a lower maxCost, or use range.`,
  );
}

export function findRange(view: KernelView, question: Question, stops: readonly number[]): Range {
  const { outline } = view.map;
  const list = flood(view, question, stops, outline.width * outline.height, RANGE_FIELDS, (places) => places.slice())!;
  return new ListedRange(list, outline, view.movement.rule);
}

class ListedRange implements Range {
  readonly size: number;
  /** For each cell of the box around the range, its position in the list plus 1. It is made at the first question. */
  private box: { left: number; top: number; width: number; positions: Int32Array } | undefined;

  constructor(
    private readonly list: Float64Array,
    private readonly outline: MapOutline,
    private readonly rule: Rule,
  ) {
    this.size = list.length / RANGE_FIELDS;
  }

  *[Symbol.iterator](): Iterator<ReachableCell> {
    for (let at = 0; at < this.list.length; at += RANGE_FIELDS) yield cellAt(this.list, at);
  }

  costAt(point: Point): number {
    const at = this.find(packPoint(point, this.outline, "point"));
    return at < 0 ? Infinity : this.list[at + COST];
  }

  pathTo(point: Point): Path {
    const { list } = this;
    const end = this.find(packPoint(point, this.outline, "point"));
    const waypoints: Point[] = [];
    const links: PathLink[] = [];
    // From the end back to the start. A cell is a waypoint unless the steps on either side of it have one bearing.
    for (let at = end, onward = NOWHERE; at >= 0; at = this.find(list[at + PARENT])) {
      const bearing = list[at + BEARING];
      if (bearing !== onward || bearing === NOWHERE) waypoints.push(unpackPoint(list[at + POINT]));
      if (isLeap(bearing)) links.push({ from: unpackPoint(list[at + PARENT]), to: unpackPoint(list[at + POINT]) });
      onward = isLeap(bearing) ? NOWHERE : bearing;
    }
    return makePath(
      {
        status: end < 0 ? "none" : "found",
        cost: end < 0 ? Infinity : list[end + COST],
        waypoints: waypoints.reverse(),
        links: links.reverse(),
        goalIndex: end < 0 ? -1 : 0,
        anyAngle: false,
        algorithm: "dijkstra",
        stats: { expanded: this.size, generated: this.size, peakNodes: this.size },
      },
      this.outline.shape,
      this.rule,
    );
  }

  /** Where a point's fields begin in the list; below 0 if it is not there. */
  private find(point: number): number {
    if (point < 0 || this.size === 0) return -1;
    const { left, top, width, positions } = (this.box ??= this.makeBox());
    const x = xOf(point) - left;
    return x < 0 || x >= width ? -1 : ((positions[(yOf(point) - top) * width + x] ?? 0) - 1) * RANGE_FIELDS;
  }

  private makeBox(): NonNullable<ListedRange["box"]> {
    const { list } = this;
    let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
    for (let at = 0; at < list.length; at += RANGE_FIELDS) {
      left = Math.min(left, xOf(list[at]));
      top = Math.min(top, yOf(list[at]));
      right = Math.max(right, xOf(list[at]));
      bottom = Math.max(bottom, yOf(list[at]));
    }
    const width = right - left + 1;
    const positions = new Int32Array(width * (bottom - top + 1));
    for (let at = 0; at < list.length; at += RANGE_FIELDS) {
      positions[(yOf(list[at]) - top) * width + xOf(list[at]) - left] = at / RANGE_FIELDS + 1;
    }
    return { left, top, width, positions };
  }
}
