import { show } from "../base/show.js";
import { contains, type Space } from "./space.js";
import type { Vector } from "./vector.js";

/** How far a point is nudged along each axis, as a share of its extent. They differ so that no diagonal is special. */
const NUDGE = [1e-9, 0.618e-9, 0.271e-9];

/** Times `NUDGE`, the least nudge as a share of a coordinate: about 1e-14, which is dozens of its rounding steps. */
const FAR_NUDGE = 1e-5;

/**
 * A user's space as the planner asks it: never outside its bounds, and with its answers checked.
 *
 * Surfaces are free, so two obstacles that touch leave a seam of no width, and a line between round numbers can run
 * along it through a solid wall. Random points never hit a seam. For other points, `hasRoom` and `isPassable` also
 * test a copy that is nudged a little to each side, and need one of those to be free.
 */
export class CheckedSpace implements Space {
  readonly min: Vector;
  readonly max: Vector;
  private readonly nudges: Vector[];

  constructor(private readonly space: Space) {
    this.min = [...space.min];
    this.max = [...space.max];
    this.nudges = Array.from({ length: 2 ** this.min.length }, (_, signs) =>
      this.min.map((low, axis) => {
        // Far from the origin, a smaller nudge would be rounded away.
        const size = Math.max((this.max[axis] - low) * NUDGE[axis], Math.abs(low) * NUDGE[axis] * FAR_NUDGE);
        return (signs >> axis) & 1 ? -size : size;
      }),
    );
  }

  validate(): void {
    this.space.validate?.();
  }

  isFree(point: Vector): boolean {
    return contains(this, point) && checkAnswer(this.space.isFree(point), "isFree");
  }

  isSegmentFree(a: Vector, b: Vector): boolean {
    return contains(this, a) && contains(this, b) && checkAnswer(this.space.isSegmentFree(a, b), "isSegmentFree");
  }

  /** Whether the point is free, and not in a seam. */
  hasRoom(point: Vector): boolean {
    return this.isFree(point) && this.nudges.some((nudge) => this.isFree(this.nudged(point, nudge)));
  }

  /** Whether the segment is free, and not in a seam. */
  isPassable(a: Vector, b: Vector): boolean {
    return (
      this.isSegmentFree(a, b) &&
      this.nudges.some((nudge) => this.isSegmentFree(this.nudged(a, nudge), this.nudged(b, nudge)))
    );
  }

  /** A nudge that would leave the bounds goes the other way. */
  private nudged(point: Vector, nudge: Vector): Vector {
    return point.map((value, axis) => {
      const moved = value + nudge[axis];
      return moved < this.min[axis] || moved > this.max[axis] ? value - nudge[axis] : moved;
    });
  }
}

function checkAnswer(answer: boolean, name: string): boolean {
  if (typeof answer === "boolean") return answer;
  throw new TypeError(`the space's ${name} returned ${show(answer)}. Return true or false.`);
}
