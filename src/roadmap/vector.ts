import { show } from "../base/show.js";

/** A point: 2 or 3 numbers. */
export type Vector = readonly number[];

export function distance(a: Vector, b: Vector): number {
  let sum = 0;
  for (let axis = 0; axis < a.length; axis++) sum += (a[axis] - b[axis]) * (a[axis] - b[axis]);
  return Math.sqrt(sum);
}

/** The point that is `share` of the way from `a` to `b`. */
export function between(a: Vector, b: Vector, share: number): number[] {
  return a.map((from, axis) => from + (b[axis] - from) * share);
}

/** How far from `a` to `b` the point of that segment nearest to `point` is, from 0 to 1. */
export function nearestShare(a: Vector, b: Vector, point: Vector): number {
  let along = 0;
  let squared = 0;
  for (let axis = 0; axis < a.length; axis++) {
    const delta = b[axis] - a[axis];
    along += delta * (point[axis] - a[axis]);
    squared += delta * delta;
  }
  return along <= 0 ? 0 : Math.min(1, along / squared);
}

/** The length of the straight lines that join `points`. */
export function lengthOf(points: readonly Vector[]): number {
  let length = 0;
  for (let i = 1; i < points.length; i++) length += distance(points[i - 1], points[i]);
  return length;
}

/** A point as an error message names it. */
export function showVector(point: Vector): string {
  return `[${point.map(show).join(", ")}]`;
}

/** Throws unless `point` is an array of finite numbers whose length is one of `lengths`. */
export function checkVector(point: unknown, lengths: readonly number[], role: string): asserts point is Vector {
  if (Array.isArray(point) && lengths.includes(point.length) && Array.from(point).every(Number.isFinite)) return;
  const shown = Array.isArray(point) && point.length <= 4 ? showVector(point as Vector) : show(point);
  throw new TypeError(`${role} is ${shown}. Give an array of ${lengths.join(" or ")} finite numbers.`);
}
