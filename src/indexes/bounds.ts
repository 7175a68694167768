import { dxOf, dyOf } from "../kernel/geometry.js";
import { unpackPoint } from "../grid/packed.js";
import type { Point, Rectangle } from "../base/point.js";

/** The box around every cell that is reached optimally by leaving a cell in one direction. */
export interface GoalBox extends Rectangle {
  /** The step, such as `{ x: 1, y: -1 }` for up and to the right. */
  direction: Point;
}

/** The boxes that are not empty, from the kernel's corners. */
export function readBoxes(corners: ArrayLike<number>): GoalBox[] {
  return Array.from({ length: corners.length / 2 }, (_, direction): GoalBox => {
    const first = unpackPoint(corners[2 * direction]);
    const last = unpackPoint(corners[2 * direction + 1]);
    const size = { width: last.x - first.x + 1, height: last.y - first.y + 1 };
    return { direction: { x: dxOf(direction), y: dyOf(direction) }, ...first, ...size };
  }).filter((box) => box.width > 0);
}
