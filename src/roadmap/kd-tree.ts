// A k-d tree (Bentley, "Multidimensional Binary Search Trees Used for Associative Searching", 1975). The median on the
// widest axis splits the points in two, again and again; a search skips a half that lies farther off than the nearest
// points found so far. It assumes few dimensions, and points that never change.
import quickselect from "quickselect";
import type { Vector } from "./vector.js";

/** The nearest points offered so far, nearest first. */
export class Nearest {
  readonly ids: number[] = [];
  private readonly squares: number[] = [];
  /** The squared distance that a point must beat. */
  reach = Infinity;

  constructor(private readonly count: number) {}

  offer(id: number, squared: number): void {
    if (squared >= this.reach) return;
    const { ids, squares } = this;
    let slot = Math.min(ids.length, this.count - 1);
    for (; slot > 0 && squares[slot - 1] > squared; slot--) {
      ids[slot] = ids[slot - 1];
      squares[slot] = squares[slot - 1];
    }
    ids[slot] = id;
    squares[slot] = squared;
    if (ids.length === this.count) this.reach = squares[this.count - 1];
  }
}

/** A k-d tree over fixed points. It is one array: the middle of each range splits the rest along one axis. */
export class KdTree {
  private readonly ids: Int32Array;
  private readonly axes: Uint8Array;
  private readonly coordinates: Float64Array;
  private readonly dimensions: number;

  /** The points are numbered from `firstId`. */
  constructor(points: readonly Vector[], firstId: number) {
    const order = [...points.keys()];
    this.dimensions = points[0]?.length ?? 0;
    this.axes = new Uint8Array(points.length);
    this.split(points, order, 0, points.length);
    this.ids = Int32Array.from(order, (index) => firstId + index);
    this.coordinates = new Float64Array(points.length * this.dimensions);
    order.forEach((index, slot) => this.coordinates.set(points[index], slot * this.dimensions));
  }

  /** Offers `nearest` every point that could be among those nearest to `point`. */
  collect(point: Vector, nearest: Nearest, from = 0, to = this.ids.length): void {
    const { coordinates, dimensions } = this;
    while (from < to) {
      const middle = (from + to) >> 1;
      let squared = 0;
      for (let axis = 0; axis < dimensions; axis++) {
        const delta = point[axis] - coordinates[middle * dimensions + axis];
        squared += delta * delta;
      }
      const side = point[this.axes[middle]] - coordinates[middle * dimensions + this.axes[middle]];
      if (side < 0) {
        this.collect(point, nearest, from, middle);
        from = middle + 1;
      } else {
        this.collect(point, nearest, middle + 1, to);
        to = middle;
      }
      nearest.offer(this.ids[middle], squared);
      if (side * side >= nearest.reach) return;
    }
  }

  private split(points: readonly Vector[], order: number[], from: number, to: number): void {
    if (to - from < 2) return;
    const axis = widestAxis(points, order.slice(from, to));
    const middle = (from + to) >> 1;
    quickselect(order, middle, from, to - 1, (a, b) => points[a][axis] - points[b][axis]);
    this.axes[middle] = axis;
    this.split(points, order, from, middle);
    this.split(points, order, middle + 1, to);
  }
}

function widestAxis(points: readonly Vector[], indices: readonly number[]): number {
  const spreads = points[0].map((_, axis) => {
    let low = Infinity;
    let high = -Infinity;
    for (const index of indices) {
      low = Math.min(low, points[index][axis]);
      high = Math.max(high, points[index][axis]);
    }
    return high - low;
  });
  return spreads.indexOf(Math.max(...spreads));
}
