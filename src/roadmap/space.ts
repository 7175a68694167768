import { show } from "../base/show.js";
import { checkVector, showVector, type Vector } from "./vector.js";

/** A box with sides along the axes. */
export interface Bounds {
  /** The corner that is lowest on every axis. */
  min: Vector;
  /** The corner that is highest on every axis. */
  max: Vector;
}

/** Where a roadmap plans: a box in 2D or 3D, and two collision tests whose answers may change over time. */
export interface Space extends Readonly<Bounds> {
  /** Whether the point is outside every obstacle. */
  isFree(point: Vector): boolean;
  /** Whether the whole straight line from `a` to `b` is. */
  isSegmentFree(a: Vector, b: Vector): boolean;
  /** Called before each query, to throw if an edit has left the space unfit for its tests. */
  validate?(): void;
}

/** Whether `point` is inside the bounds or on their surface. */
export function contains({ min, max }: Bounds, point: Vector): boolean {
  for (let axis = 0; axis < min.length; axis++) {
    if (!(point[axis] >= min[axis] && point[axis] <= max[axis])) return false;
  }
  return true;
}

/** Throws unless `bounds` is a box with room inside, in one of these numbers of `dimensions`. */
export function checkBounds(bounds: Bounds, dimensions: readonly number[], role: string): void {
  if (typeof bounds !== "object" || bounds === null) {
    throw new TypeError(`${role} is ${show(bounds)}. Give an object with min and max.`);
  }
  const { min, max } = bounds;
  checkVector(min, dimensions, `the min of ${role}`);
  checkVector(max, [min.length], `the max of ${role}`);
  if (min.some((low, axis) => low >= max[axis])) {
    throw new RangeError(
      `${role} runs from ${showVector(min)} to ${showVector(max)}. Its max must be above its min on every axis.`,
    );
  }
}

/** Throws unless `space` has everything that a roadmap asks of it. */
export function checkSpace(space: Space): void {
  checkBounds(space, [2, 3], "the space");
  for (const name of ["isFree", "isSegmentFree"] as const) {
    if (typeof space[name] !== "function") throw new TypeError(`the space has no function ${name}.`);
  }
}

/** Throws unless `point` is a point of the space; `role` names it in the message. */
export function checkInside(point: Vector, bounds: Bounds, role: string): void {
  checkVector(point, [bounds.min.length], role);
  if (contains(bounds, point)) return;
  throw new RangeError(
    `${role} ${showVector(point)} is outside the space, which runs from ${showVector(bounds.min)} to ${showVector(bounds.max)}.`,
  );
}
