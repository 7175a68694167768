import { pack, xOf, yOf } from "../../assembly/grid/point.js";
import { show } from "../base/show.js";
import { checkPoint, type Point, type Size } from "../base/point.js";

/** Checks a point and puts it in the kernel's form. */
export function packPoint(point: Point, size: Size, role: string): number {
  checkPoint(point, size, role);
  return pack(point.x, point.y);
}

/** The same for a list of points. */
export function packPoints(points: readonly Point[], size: Size, role: string): number[] {
  if (!Array.isArray(points)) throw new TypeError(`${role} is ${show(points)}. Give an array of points.`);
  return Array.from(points, (point: Point, i) => packPoint(point, size, `${role}[${i}]`));
}

/** The same for one goal or several. */
export function packGoals(goal: Point | readonly Point[], size: Size): number[] {
  return Array.isArray(goal) ? packPoints(goal as Point[], size, "goal") : [packPoint(goal as Point, size, "goal")];
}

export function unpackPoint(point: number): Point {
  return { x: xOf(point), y: yOf(point) };
}
