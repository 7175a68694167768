import type { Point, Size } from "../base/point.js";
import { packPoint } from "../grid/packed.js";

/** `findPath` takes a goal that has a size for a rectangle, so one must not pass here for its corner. */
export function packGoal(goal: Point, size: Size, role: string): number {
  const point = packPoint(goal, size, role);
  const { width = 1, height = 1 } = goal as Partial<Size>;
  if (width === 1 && height === 1) return point;
  throw new RangeError(`${role} is a rectangle of ${width} × ${height}, but a unit heads for one cell. Give { x, y }.`);
}
